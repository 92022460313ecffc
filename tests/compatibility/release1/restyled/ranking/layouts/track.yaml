front:
  frame: {turn: 0}
  left-wall: {turn: 0}
  right-wall: {turn: 0}
  band: {turn: 0}
  crown: {turn: 0}
  title: {turn: 0}
  road: {turn: 0}
  spaces:
    turn: 0
    boxes:
      space: {turn: 0}
      crown: {turn: 0}
      number: {turn: 0}
      label: {turn: 0}
