front:
  frame: {turn: 0}
  badge:
    turn: 0
    boxes:
      disc: {turn: 0}
      symbol: {turn: 0}
  name: {turn: 0}
  round:
    turn: 0
    boxes:
      disc: {turn: 0}
      number: {turn: 0}
      text: {turn: 0}
back:
  frame: {turn: 0}
  badge:
    turn: 0
    boxes:
      disc: {turn: 0}
      symbol: {turn: 0}
