front:
  frame: {turn: 0}
  title: {turn: 0}
  invitation: {turn: 0}
  code: {turn: 0}
  address: {turn: 0}
  short-address: {turn: 0}
  needs:
    turn: 0
    boxes:
      computer: {turn: 0}
      internet: {turn: 0}
back:
  panel: {turn: 0}
  logo: {turn: 0}
  title: {turn: 0}
