# Two parts that meet edge to edge. A space holds all five 13 mm markers, in two rows.
format: 1
name: Track parts
size: 176x127mm
sheet: together
sheet_group: boards
fields: {part: value}
required: []
colours: {below: "#e4e1ee", plain: white, begin: "#dff1dc", goal: "#fdeab8"}
shapes:
  # Through the middle of each space, and across the join.
  road: M87.5 100V83.33H12.5V50H87.5V16.67H12.5
  lower-road: M87.5 87.5H12.5V62.5H87.5V37.5H12.5V12.5H87.5V0
front:
  frame: {shape: rectangle, unless: {field: part, is: lower}, start: 4, end: 4, top: 27, height: 2, fill: gold}
  left-wall: {shape: battlements, unless: {field: part, is: lower}, start: 4, width: 50, top: 7, height: 11, fill: royal}
  right-wall: {shape: battlements, unless: {field: part, is: lower}, end: 4, width: 50, top: 7, height: 11, fill: royal}
  band: {shape: rectangle, unless: {field: part, is: lower}, start: 4, end: 4, top: 13, height: 14, fill: royal}
  crown: {shape: crown, unless: {field: part, is: lower}, width: 11, top: 4, height: 8, fill: gold}
  title: {text: {field: text}, start: 10, end: 10, top: 14, height: 12, size: 24, weight: 900, colour: white}
  road: {shape: road, when: {field: part, is: upper}, inset: 3, top: 33, bottom: 0, stroke: gold, stroke_width: 5, with: {low_ink: {stroke_width: 0.8}}}
  lower-road: {shape: lower-road, when: {field: part, is: lower}, inset: 3, top: 0, stroke: gold, stroke_width: 5, with: {low_ink: {stroke_width: 0.8}}}
  spaces:
    when: {field: part, is: upper}
    inset: 3
    top: 33
    bottom: 1
    columns: 4
    each:
      - {points: 23, space: goal, label: false}
      - {points: 22, space: goal}
      - {points: 21, space: goal}
      - {points: 20, space: goal}
      - {points: 16, space: goal}
      - {points: 17, space: goal}
      - {points: 18, space: goal}
      - {points: 19, space: goal}
      - {points: 15, space: gold, crowned: true}
      - {points: 14, space: plain}
      - {points: 13, space: plain}
      - {points: 12, space: plain}
    boxes: &space
      space: {shape: rectangle, start: 0.8, end: 0.8, top: 1.3, bottom: 1.3, radius: 3, fill: {field: space}, stroke: royal, stroke_width: 0.5}
      crown: {shape: crown, when: crowned, width: 8, top: 4, height: 5.5, fill: royal, solid: true}
      number:
        text: {field: points}
        inset: 4
        size: 36
        weight: 900
        colour: royal
        with: {crowned: {top: 10}, label: {bottom: 10}}
      label: {text: {field: text}, when: label, start: 3, end: 3, bottom: 4, height: 6, size: 12, min_size: 6, weight: 850}
  lower-spaces:
    when: {field: part, is: lower}
    inset: 3
    top: 1
    columns: 4
    each:
      - {points: 8, space: plain, crowned: false}
      - {points: 9, space: plain}
      - {points: 10, space: plain}
      - {points: 11, space: plain}
      - {points: 7, space: plain}
      - {points: 6, space: plain}
      - {points: 5, space: plain}
      - {points: 4, space: plain}
      - {points: 0, space: begin, label: true, text: Start}
      - {points: 1, space: plain}
      - {points: 2, space: plain}
      - {points: 3, space: plain}
      - {points: −1, space: below}
      - {points: −2, space: below}
      - {points: −3, space: below}
      - {points: −4, space: below}
    boxes: *space
  # A track that names no part is whole, with smaller spaces.
  all-spaces:
    unless: part
    inset: 3
    top: 31
    columns: 7
    each:
      - {points: 17, space: goal}
      - {points: 18, space: goal}
      - {points: 19, space: goal}
      - {points: 20, space: goal}
      - {points: 21, space: goal}
      - {points: 22, space: goal}
      - {points: 23, space: goal}
      - {points: 10, space: plain}
      - {points: 11, space: plain}
      - {points: 12, space: plain}
      - {points: 13, space: plain}
      - {points: 14, space: plain}
      - {points: 15, space: gold}
      - {points: 16, space: goal}
      - {points: 3, space: plain}
      - {points: 4, space: plain}
      - {points: 5, space: plain}
      - {points: 6, space: plain}
      - {points: 7, space: plain}
      - {points: 8, space: plain}
      - {points: 9, space: plain}
      - {points: −4, space: below}
      - {points: −3, space: below}
      - {points: −2, space: below}
      - {points: −1, space: below}
      - {points: 0, space: begin}
      - {points: 1, space: plain}
      - {points: 2, space: plain}
    boxes:
      space: {shape: rectangle, inset: 1, radius: 3, fill: {field: space}, stroke: royal, stroke_width: 0.5}
      number: {text: {field: points}, inset: 3, size: 25, weight: 900, colour: royal}
