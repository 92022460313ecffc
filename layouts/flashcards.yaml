# The two sides differ in colour and in the end that their band is at, so that a stack is easily
# turned one way.
format: 1
name: Flashcards
size: poker
font: Rubik
fields: {answer: text}
required: [answer]
colours: {accent: blue, trim: green}
front:
  frame: {shape: rectangle, inset: 3.5, radius: 4, stroke: accent, stroke_width: 0.6}
  band: {shape: rectangle, start: 6, end: 6, top: 6, height: 9, radius: 2.2, fill: accent, tint: 0.14}
  # A hole can be punched here, to keep the cards on a ring.
  hole: {shape: ellipse, top: 8, width: 5, height: 5, fill: white, stroke: accent, stroke_width: 0.5}
  picture:
    picture: {field: picture}
    when: picture
    inset: 8
    top: 18
    bottom: 38
    radius: 2
    without: {text: {bottom: 18}}
  text:
    text: {field: text}
    inset: 7
    top: 17
    bottom: 12
    size: 24
    min_size: 7
    weight: 700
    leading: 1.15
    with: {picture: {top: 52, bottom: 7, size: 18}, note: {bottom: 19}}
  note: {text: {field: note}, inset: 7, top: 70, bottom: 6, font: Nunito, size: 10, min_size: 6, weight: 600, colour: soft}
back:
  frame: {shape: rectangle, inset: 3.5, radius: 4, stroke: trim, stroke_width: 0.6}
  band: {shape: rectangle, start: 6, end: 6, bottom: 6, height: 9, radius: 2.2, fill: trim, tint: 0.14}
  tick: {shape: tick, bottom: 8.3, width: 4.8, height: 4.4, fill: trim, mirror: false}
  answer: {text: {field: answer}, inset: 7, top: 14, bottom: 17, size: 21, min_size: 7, weight: 500, leading: 1.2}
