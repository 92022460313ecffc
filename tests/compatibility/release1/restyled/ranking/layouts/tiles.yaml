front:
  frame: {turn: 0}
  picture: {turn: 0}
  caption: {turn: 0}
  note: {turn: 0}
back:
  panel: {turn: 0}
  ring: {turn: 0}
  crown: {turn: 0}
