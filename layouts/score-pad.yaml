# The paper pad of a game that has "scoring". The build repeats the groups "goal", "lines" and
# "seats" as that pad needs; their "each" here only shows which fields they get.
format: 1
name: Score pad
size: 132x190mm
required: []
front:
  frame: {shape: rectangle, inset: 2.4, radius: 3.5, stroke: brand, stroke_width: 0.6}
  logo: {shape: logo, start: 7.5, width: 11, top: 9.5, height: 8, fill: highlight, mirror: false}
  title: {text: {field: game}, start: 21.5, end: 45, top: 6, height: 15.5, size: 20, min_size: 6, weight: 900, leading: 1, colour: brand, align: start}
  goal:
    end: 7
    width: 36
    top: 7.5
    height: 12
    weight: 700
    colour: soft
    align: end
    each: [{target: 50, lowest: no}]
    boxes:
      end: {text: "The game ends at {target}", when: target, top: 0, height: 6, size: 8.5, min_size: 5, leading: 1}
      highest: {text: Highest total wins, unless: lowest, height: 6, size: 8.5, min_size: 5, leading: 1, with: {target: {top: 6}}}
      lowest: {text: Lowest total wins, when: lowest, height: 6, size: 8.5, min_size: 5, leading: 1, with: {target: {top: 6}}}
  lines:
    inset: 7
    top: 24
    align: start
    each:
      - {line: names}
      - {line: count, column: 1, worth: 2}
      - {line: round, round: 1}
      - {line: sum, round: 1}
      - {line: gap}
      - {line: total}
    boxes:
      names:
        when: {field: line, is: names}
        boxes:
          band: {shape: rectangle, radius: 1.8, fill: brand, tint: 0.14}
          label: {text: Players, start: 2.5, width: 33, size: 10, min_size: 6, weight: 850, colour: brand}
      count:
        when: {field: line, is: count}
        boxes:
          label: {text: {field: column}, start: 2.5, width: 33.5, size: 10, min_size: 4, leading: 0.95, weight: 700, with: {worth: {width: 25.5}}}
          points: {text: Points, unless: column, start: 2.5, width: 25.5, size: 10, min_size: 6, weight: 700}
          rule: &rule {shape: line, bottom: 0, height: 0, stroke: rule, stroke_width: 0.2}
      round:
        when: {field: line, is: round}
        boxes:
          number: {text: {field: round}, start: 0, width: 4.4, size: 9, min_size: 6, weight: 850, colour: brand, align: center}
          label: {text: {field: column}, start: 4.8, width: 31.2, size: 9, min_size: 4, leading: 0.95, weight: 600, colour: soft, with: {worth: {width: 24.4}}}
          rule: *rule
      sum:
        when: {field: line, is: sum}
        boxes:
          band: {shape: rectangle, fill: brand, tint: 0.07}
          label: {text: {text: Round, note: "Before the number of a round, on the line that adds it up."}, start: 2.5, width: 24, size: 10, min_size: 6, weight: 850, colour: brand}
          number: {text: {field: round}, start: 27, width: 8.5, size: 10, min_size: 6, weight: 850, colour: brand, align: end}
          rule: {shape: line, bottom: 0, height: 0, stroke: brand, stroke_width: 0.35}
      total:
        when: {field: line, is: total}
        boxes:
          band: {shape: rectangle, radius: 1.8, fill: highlight, tint: 0.22, stroke: brand, stroke_width: 0.5}
          label: {text: Total, start: 2.5, width: 33, size: 12, min_size: 6, weight: 900, colour: brand}
      worth: {text: {field: worth}, start: 29.2, width: 7, size: 9, min_size: 4, lines: 1, weight: 850, colour: brand, align: end}
      seats:
        unless: {field: line, is: gap}
        start: 37
        each: [{seat: 1}]
        boxes:
          rule: {shape: line, start: 0, width: 0, stroke: rule, stroke_width: 0.2}
