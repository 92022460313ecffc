front:
  frame: {turn: 0}
  emblem:
    turn: 0
    boxes:
      disc: {turn: 0}
      symbol: {turn: 0}
  text: {turn: 0}
  note: {turn: 0}
