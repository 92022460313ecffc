format: 1
name: Fireflies
size: 22x22mm
round: true
required: []
front: &face
  glow: {shape: ellipse, fill: glow}
  halo: {shape: ellipse, inset: 2, fill: dusk}
  firefly: {picture: firefly.svg, inset: 4.2}
back: *face
