front:
  frame: {turn: 0}
  portrait:
    turn: 0
    boxes:
      halo: {turn: 0}
      picture: {turn: 0}
  badge:
    turn: 0
    boxes:
      disc: {turn: 0}
      person: {turn: 0}
  text: {turn: 0}
  rule: {turn: 0}
  note: {turn: 0}
  logo: {turn: 0}
back:
  panel: {turn: 0}
  ring: {turn: 0}
  person: {turn: 0}
  label: {turn: 0}
  logo: {turn: 0}
