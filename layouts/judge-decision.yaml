# The three lie face down, so nothing heavy may tell them apart against the light: they differ only
# in one thin word, which the weave hides when it is blurred by the card.
format: 1
name: Decision cards
size: poker
sheet: row
font: Rubik
fields: {place: value}
colours: {accent: ink, trim: gold}
shapes:
  weave: M0 50Q12.5 -50 25 50T50 50T75 50T100 50M0 50Q12.5 150 25 50T50 50T75 50T100 50
front:
  frame: {shape: rectangle, inset: 2.4, radius: 3.5, stroke: accent, stroke_width: 0.7}
  label: {text: Judge’s decision, start: 5, end: 5, top: 5, height: 10, size: 14, min_size: 6, weight: 700}
  emblem:
    width: 42
    top: 17
    height: 47
    boxes:
      shield: {shape: shield, fill: trim, tint: 0.12, stroke: accent, stroke_width: 1.6}
      weave:
        inset: 5
        top: 8
        bottom: 15
        each: [1, 2, 3, 4, 5, 6]
        boxes: {wave: {shape: weave, stroke: trim, stroke_width: 0.35, with: {low_ink: {stroke: "#f9d98c"}}}}
      place: {text: {field: text}, inset: 4, bottom: 10, size: 36, lines: 1, weight: 350, colour: soft}
  podium:
    width: 30
    bottom: 6.5
    height: 13
    mirror: false
    boxes:
      steps: {shape: podium, fill: rule, tint: 0.5, with: {low_ink: {stroke: rule}}}
      first: {shape: rectangle, start: 34.5%, width: 31%, fill: accent}
      second: {shape: rectangle, start: 0, width: 31%, top: 38%, fill: accent}
      third: {shape: rectangle, end: 0, width: 31%, top: 60%, fill: accent}
back:
  panel: {shape: rectangle, inset: 4, radius: 3.5, fill: accent, with: {bleed: {inset: 0, radius: 0}}}
  shield: {shape: shield, width: 32, top: 18, height: 36, fill: trim}
  podium: {shape: podium, width: 17, top: 29, height: 11, fill: accent, mirror: false}
  label: {text: Judge’s decision, start: 7, end: 7, bottom: 12, height: 18, size: 18, weight: 800, colour: white}
  game-title: {text: {field: game}, when: own_title, start: 7, end: 7, top: 6, height: 10.5, size: 13, min_size: 4, weight: 700, leading: 1.05, colour: white}
