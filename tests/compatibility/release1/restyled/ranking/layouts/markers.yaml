front:
  crown: {turn: 0}
  symbol: {turn: 0}
back:
  crown: {turn: 0}
  symbol: {turn: 0}
