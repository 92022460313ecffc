# Everything in the box that is not a deck. Each colour has a symbol, so the game works in grey.
format: 1
players:
  - {id: red, text: Red, colour: red, symbol: heart}
  - {id: blue, text: Blue, colour: blue, symbol: square}
  - {id: green, text: Green, colour: green, symbol: triangle}
  - {id: yellow, text: Yellow, colour: yellow, symbol: star}
  - {id: purple, text: Purple, colour: purple, symbol: circle}
score-card:
  - {id: score-card, text: Scan to keep score}
stones:
  - {id: red, colour: red, symbol: heart, count: 4}
  - {id: blue, colour: blue, symbol: square, count: 4}
  - {id: green, colour: green, symbol: triangle, count: 4}
  - {id: yellow, colour: yellow, symbol: star, count: 4}
  - {id: purple, colour: purple, symbol: circle, count: 4}
markers:
  - {id: red, colour: red, symbol: heart}
  - {id: blue, colour: blue, symbol: square}
  - {id: green, colour: green, symbol: triangle}
  - {id: yellow, colour: yellow, symbol: star}
  - {id: purple, colour: purple, symbol: circle}
tower:
  - {id: top, part: top}
  - {id: bottom, part: bottom}
track:
  - {id: track, text: Score track, part: upper}
  - {id: lower, part: lower}
