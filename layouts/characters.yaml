format: 1
name: Characters
size: poker
font: Rubik
colours: {accent: teal}
fields: {keepsake: picture}
front:
  frame: {shape: rectangle, inset: 2.4, radius: 3.5, stroke: accent, stroke_width: 0.7}
  portrait:
    when: picture
    start: 5
    end: 5
    top: 5
    height: 47
    with: {bilingual: {height: 43}, small: {height: 43}, photo: {start: 4, end: 4, top: 4, height: 49.4}}
    boxes:
      halo: {shape: arch, unless: photo, width: 45, top: 1, bottom: 0.5, fill: accent, tint: 0.16}
      # A portrait with a keepsake stands on the ledge. Any other drawing floats in the arch.
      picture:
        picture: {field: picture}
        inset: 9
        bottom: 4
        radius: 2
        with: {keepsake: {inset: 0, bottom: 0}, photo: {inset: 0, fit: photo}}
      ledge: {shape: line, unless: photo, start: 1, end: 1, bottom: 0.5, height: 0, stroke: accent, stroke_width: 0.9}
      medallion:
        when: keepsake
        end: 0
        width: 13
        top: 0
        height: 13
        boxes:
          disc: {shape: ellipse, fill: white, stroke: accent, stroke_width: 0.4}
          keepsake: {picture: {field: keepsake}, inset: 2.3}
  badge:
    unless: picture
    width: 13
    top: 7
    height: 13
    boxes:
      disc: {shape: ellipse, fill: accent, tint: 0.14}
      person: {shape: person, inset: 3, fill: accent}
  text:
    text: {field: text}
    inset: 5
    top: 53.4
    bottom: 22.7
    size: 21
    min_size: 6
    weight: 800
    leading: 1
    with: {bilingual: {top: 49}, small: {top: 48.8, bottom: 25.4}, photo: {top: 54.2}}
    without: {picture: {top: 22, size: 26}, note: {bottom: 6}}
  rule: {shape: line, when: note, width: 10, bottom: 21.1, height: 0, stroke: accent, stroke_width: 0.5, with: {small: {bottom: 24.8}}}
  note:
    text: {field: note}
    inset: 5.5
    top: 68.6
    bottom: 4.4
    font: Nunito
    size: 10.5
    weight: 650
    leading: 1.14
    with: {small: {start: 4.3, end: 4.3, top: 64.6}}
  logo: {shape: podium, unless: photo, start: 5.4, width: 5.4, top: 5.4, height: 3.2, fill: accent, mirror: false, with: {low_ink: {fill: white}}}
back:
  panel: {shape: rectangle, inset: 4, radius: 3.5, fill: accent, with: {bleed: {inset: 0, radius: 0}}}
  ring: {shape: ellipse, width: 36, top: 18, height: 36, fill: white, with: {low_ink: {stroke: accent}}}
  person: {shape: person, width: 19, top: 25.5, height: 20, fill: accent}
  label: {text: Character, start: 7, end: 7, bottom: 21, height: 11, size: 20, weight: 800, colour: white}
  logo: {shape: podium, width: 10, bottom: 10, height: 6, fill: white, mirror: false, with: {low_ink: {stroke: accent}}}
  game-title: {text: {field: game}, when: own_title, start: 7, end: 7, top: 6, height: 10.5, size: 13, min_size: 4, weight: 700, leading: 1.05, colour: white}
