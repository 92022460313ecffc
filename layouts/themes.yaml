format: 1
name: Themes
size: mini
colours: {accent: royal, trim: gold}
front:
  frame: {shape: rectangle, inset: 2.4, top: 12, radius: 2.2, stroke: accent, stroke_width: 0.5, with: {photo: {top: 2.4}}}
  battlements: {shape: battlements, unless: photo, start: 2.15, end: 2.15, top: 8.2, height: 6.2, fill: accent}
  crown: {shape: crown, unless: photo, width: 6.6, top: 3.2, height: 5.2, fill: trim}
  picture:
    picture: {field: picture}
    when: picture
    start: 6
    end: 6
    top: 16.5
    height: 15
    with: {photo: {start: 2.65, end: 2.65, top: 2.65, height: 35, radius: 2, fit: photo}}
  text:
    text: {field: text}
    inset: 4.6
    top: 16
    bottom: 10
    size: 16
    weight: 850
    leading: 1.12
    with: {picture: {top: 32.5}, note: {bottom: 20}, photo: {top: 38.6, bottom: 8.2, min_size: 6}}
  note:
    text: {field: note}
    inset: 4.6
    top: 44
    bottom: 9
    size: 9
    weight: 600
    leading: 1.1
    colour: soft
    with: {photo: {top: 55.4, bottom: 3, min_size: 4}}
  up: {shape: up, unless: photo, start: 39.5%, width: 4, bottom: 4.8, height: 4, fill: trim}
  down: {shape: down, unless: photo, end: 39.5%, width: 4, bottom: 4.4, height: 4, fill: accent}
back:
  panel: {shape: rectangle, inset: 3.5, radius: 3, fill: trim, with: {bleed: {inset: 0, radius: 0}}}
  tower:
    width: 20
    top: 11
    height: 32
    with: {own_title: {top: 6}}
    boxes:
      crown: {shape: crown, width: 10, top: 0, height: 7.5, fill: white, with: {low_ink: {stroke: trim}}}
      wall: {shape: rectangle, start: 2.5, end: 2.5, top: 14, fill: accent}
      battlements: {shape: battlements, top: 9.5, height: 6.5, fill: accent}
      gate: {shape: arch, width: 7, bottom: 0, height: 9, fill: trim}
  label: {text: Theme, start: 5, end: 5, top: 45, bottom: 8, size: 15, weight: 900, colour: accent, with: {own_title: {top: 39, bottom: 16}}}
  game-title: {text: {field: game}, when: own_title, start: 5, end: 5, top: 48, bottom: 5, size: 10, min_size: 4, weight: 700, leading: 1.05, colour: accent}
