front:
  frame: {turn: 0}
  battlements: {turn: 0}
  crown: {turn: 0}
  picture: {turn: 0}
  text: {turn: 0}
  note: {turn: 0}
  up: {turn: 0}
  down: {turn: 0}
back:
  panel: {turn: 0}
  tower:
    turn: 0
    boxes:
      crown: {turn: 0}
      wall: {turn: 0}
      battlements: {turn: 0}
      gate: {turn: 0}
  label: {turn: 0}
