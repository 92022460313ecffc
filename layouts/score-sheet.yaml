# Twenty rounds are the most that a team game can have: ten players against two.
format: 1
name: Score sheet
size: 190x132mm
font: Rubik
# Teams are marked by shapes, which need no translation.
shapes:
  diamond: M50 0L100 50L50 100L0 50Z
  hexagon: M50 2L92 26V74L50 98L8 74V26Z
front:
  frame: {shape: rectangle, inset: 2.4, radius: 3.5, stroke: ink, stroke_width: 0.5}
  logo: {shape: podium, start: 7, width: 11, top: 8, height: 7, fill: coral, mirror: false}
  title: {text: {field: text}, start: 20.5, width: 46, top: 6, height: 11.5, size: 15, weight: 800, align: start}
  teams:
    start: 71
    end: 7
    top: 7
    height: 10
    columns: 2
    gap: 4
    each: &teams [{team: diamond, side: teal}, {team: hexagon, side: coral}]
    boxes:
      mark: {shape: {field: team}, start: 0.5, width: 7, height: 7, fill: {field: side}}
      line: {shape: line, start: 10, bottom: 1, height: 0, stroke: {field: side}}
  how:
    text: Before you start, fill in the judges in seat order, team by team. A smaller team starts again from its first player. Stop when everyone in the larger team has judged and both teams have been Home equally often.
    start: 7
    width: 59
    top: 20
    height: 29
    font: Nunito
    size: 9
    min_size: 6
    weight: 600
    align: start
    valign: top
    balance: false
  points:
    start: 7
    width: 59
    top: 51
    bottom: 7
    font: Nunito
    align: start
    boxes:
      band: {shape: rectangle, top: 0, height: 7, radius: 1.2, fill: ink, tint: 0.1}
      what: {text: Points, start: 1.5, end: 27, top: 0, height: 7, size: 9, min_size: 6, weight: 850}
      home: {text: Home, end: 13.8, width: 13, top: 0, height: 7, size: 9, min_size: 6, weight: 850, align: center}
      rival: {text: Rival, end: 0, width: 13, top: 0, height: 7, size: 9, min_size: 6, weight: 850, align: center}
      rows:
        top: 7
        each:
          - {text: Home matches. Rival said “right”., home: 2, rival: 1}
          - {text: Home matches. Rival said “wrong”., home: 2, rival: 0}
          - {text: Home misses. Rival said “right”., home: 0, rival: 0}
          - {text: Home misses. Rival’s own ranking matches., home: 0, rival: 1}
          - {text: Home misses. Rival’s own ranking misses too., home: 0, rival: 0}
        boxes:
          case: {text: {field: text}, start: 1.5, end: 27, top: 0.6, bottom: 0.6, size: 8.5, min_size: 6, weight: 600, leading: 1.1}
          home: {text: {field: home}, end: 13.8, width: 13, size: 13, weight: 850, align: center}
          rival: {text: {field: rival}, end: 0, width: 13, size: 13, weight: 850, align: center}
          line: {shape: line, bottom: 0, height: 0, stroke: rule, stroke_width: 0.2}
  headings:
    start: 71
    end: 7
    top: 20
    height: 7
    columns: 2
    gap: 4
    each: [1, 2]
    boxes:
      band: {shape: rectangle, radius: 1.2, fill: ink, tint: 0.1}
      judge: {text: Round and judge, start: 1.5, end: 19, font: Nunito, size: 9, min_size: 6, weight: 850, align: start}
      first: {shape: diamond, end: 11.5, width: 4, height: 4, fill: teal}
      second: {shape: hexagon, end: 2.5, width: 4, height: 4, fill: coral}
  first-rounds:
    start: 71
    width: 54
    top: 27
    height: 84
    each:
      - {round: 1, team: diamond, side: teal}
      - {round: 2, team: hexagon, side: coral}
      - {round: 3, team: diamond, side: teal}
      - {round: 4, team: hexagon, side: coral}
      - {round: 5, team: diamond, side: teal}
      - {round: 6, team: hexagon, side: coral}
      - {round: 7, team: diamond, side: teal}
      - {round: 8, team: hexagon, side: coral}
      - {round: 9, team: diamond, side: teal}
      - {round: 10, team: hexagon, side: coral}
    boxes: &round
      number: {text: {field: round}, start: 0, width: 6, size: 9, weight: 600, colour: soft}
      mark: {shape: {field: team}, start: 7, width: 3.4, height: 3.4, fill: {field: side}}
      a: {shape: line, end: 18, width: 0, stroke: rule, stroke_width: 0.2}
      b: {shape: line, end: 9, width: 0, stroke: rule, stroke_width: 0.2}
      line: {shape: line, bottom: 0, height: 0, stroke: rule, stroke_width: 0.2}
  later-rounds:
    end: 7
    width: 54
    top: 27
    height: 84
    each:
      - {round: 11, team: diamond, side: teal}
      - {round: 12, team: hexagon, side: coral}
      - {round: 13, team: diamond, side: teal}
      - {round: 14, team: hexagon, side: coral}
      - {round: 15, team: diamond, side: teal}
      - {round: 16, team: hexagon, side: coral}
      - {round: 17, team: diamond, side: teal}
      - {round: 18, team: hexagon, side: coral}
      - {round: 19, team: diamond, side: teal}
      - {round: 20, team: hexagon, side: coral}
    boxes: *round
  total: {text: Total, start: 71, width: 54, bottom: 7, height: 10.5, size: 14, weight: 800, align: end}
  totals:
    end: 7
    width: 54
    bottom: 7
    height: 10.5
    columns: 2
    gap: 3
    each: *teams
    boxes:
      box: {shape: rectangle, radius: 2, stroke: {field: side}, stroke_width: 0.6}
      mark: {shape: {field: team}, start: 2, width: 5, height: 5, fill: {field: side}}
