front:
  bubble: {turn: 0}
  gap: {turn: 0}
  tail: {turn: 0}
  badge:
    turn: 0
    boxes:
      disc: {turn: 0}
      mark: {turn: 0}
  picture: {turn: 0}
  text: {turn: 0}
  note: {turn: 0}
  logo: {turn: 0}
back:
  panel: {turn: 0}
  ring: {turn: 0}
  mark: {turn: 0}
  label: {turn: 0}
  logo: {turn: 0}
