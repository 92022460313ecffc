# Bold and round where the judge's cards are thin and pointed, so they differ in grey too.
format: 1
extends: judge-decision
name: Guess cards
colours: {accent: gold, trim: ink}
front:
  label: {text: Our guess}
  emblem:
    width: 46
    boxes:
      shield: {shape: ellipse, bottom: 3, fill: accent, tint: 0.22, stroke_width: 1}
      weave: none
      place: {top: 4, bottom: 7, size: 46, weight: 800, colour: trim}
      tail: {shape: tail, start: 5, width: 8, top: 39.5, height: 8, turn: 22, fill: accent}
  podium:
    boxes:
      first: {when: {field: place, is: 1}, solid: true}
      second: {when: {field: place, is: 2}, solid: true}
      third: {when: {field: place, is: 3}, solid: true}
back:
  panel: {tint: 0.3, with: {low_ink: {stroke: accent}}}
  shield: {shape: ellipse, width: 36, fill: white, stroke: accent, stroke_width: 1}
  label: {text: Our guess, colour: ink}
  game-title: {colour: ink}
