front:
  frame: {turn: 0}
  logo: {turn: 0}
  sketch: {turn: 0}
  name-line: {turn: 0}
  name: {turn: 0}
  note-line: {turn: 0}
  about: {turn: 0}
back:
  panel: {turn: 0}
  ring: {turn: 0}
  person: {turn: 0}
  label: {turn: 0}
  logo: {turn: 0}
