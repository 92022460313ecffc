front:
  disc: {turn: 0}
  symbol: {turn: 0}
back:
  disc: {turn: 0}
  symbol: {turn: 0}
