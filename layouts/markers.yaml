format: 1
name: Score markers
size: 13x13mm
fields: {colour: value, symbol: value}
required: [colour, symbol]
front: &face
  crown: {shape: crown, inset: 1, bottom: 1.4, fill: {field: colour}, stroke_width: 0.4}
  symbol:
    shape: {field: symbol}
    width: 5
    bottom: 2
    height: 5
    fill: white
    solid: true
    with: {low_ink: {fill: {field: colour}}}
back: *face
