format: 1
name: Questions
size: poker
font: Rubik
colours: {accent: coral}
shapes:
  notch: M0 0L10 100L100 0
front:
  bubble: {shape: rectangle, inset: 3, top: 9, bottom: 14, radius: 6, stroke: accent, stroke_width: 0.9, with: {photo: {top: 3, bottom: 9}}}
  gap: {shape: rectangle, start: 11.3, width: 10, bottom: 13, height: 2, fill: white, with: {photo: {bottom: 8}}}
  tail: {shape: notch, start: 11, width: 11, bottom: 5.5, height: 8.5, stroke: accent, stroke_width: 0.9, with: {photo: {bottom: 3.5, height: 5.5}}}
  badge:
    unless: photo
    width: 12
    top: 3.2
    height: 12
    boxes:
      disc: {shape: ellipse, fill: accent, stroke_width: 0.9}
      mark: {text: {text: "?", note: A question mark.}, size: 22, min_size: 4, weight: 800, colour: white}
  picture:
    picture: {field: picture}
    when: picture
    start: 8
    end: 8
    top: 17
    height: 21
    with: {photo: {start: 4, end: 4, top: 4, height: 49.4, radius: 5, fit: photo}}
  text:
    text: {field: text}
    inset: 6.5
    top: 16.5
    bottom: 18
    size: 18
    weight: 650
    leading: 1.16
    with: {picture: {top: 39.5}, note: {bottom: 30}, photo: {top: 54.6, bottom: 15, min_size: 6}}
  note:
    text: {field: note}
    start: 6.5
    end: 6.5
    bottom: 16.5
    height: 12.5
    font: Nunito
    size: 10
    weight: 650
    leading: 1.12
    colour: soft
    with: {photo: {bottom: 9.7, height: 5.2, min_size: 4}}
  logo: {shape: podium, end: 6, width: 9, bottom: 5, height: 5.4, fill: accent, mirror: false, unless: low_ink, with: {photo: {width: 6.5, bottom: 3.5, height: 3.9}}}
back:
  panel: {shape: rectangle, inset: 4, radius: 3.5, fill: accent, with: {bleed: {inset: 0, radius: 0}}}
  ring: {shape: ellipse, width: 36, top: 18, height: 36, fill: white, with: {low_ink: {stroke: accent}}}
  mark: {text: {text: "?", note: A question mark.}, width: 30, top: 21, height: 30, size: 72, weight: 800, colour: accent}
  label: {text: Question, start: 7, end: 7, bottom: 21, height: 11, size: 20, weight: 800, colour: white}
  logo: {shape: podium, width: 10, bottom: 10, height: 6, fill: white, mirror: false, with: {low_ink: {stroke: accent}}}
  game-title: {text: {field: game}, when: own_title, start: 7, end: 7, top: 6, height: 10.5, size: 13, min_size: 4, weight: 700, leading: 1.05, colour: white}
