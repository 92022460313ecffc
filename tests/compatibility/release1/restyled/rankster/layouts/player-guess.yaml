front:
  frame: {turn: 0}
  label: {turn: 0}
  emblem:
    turn: 0
    boxes:
      shield: {turn: 0}
      place: {turn: 0}
      tail: {turn: 0}
  podium:
    turn: 0
    boxes:
      steps: {turn: 0}
      first: {turn: 0}
      second: {turn: 0}
      third: {turn: 0}
back:
  panel: {turn: 0}
  shield: {turn: 0}
  podium: {turn: 0}
  label: {turn: 0}
