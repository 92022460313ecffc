format: 1
name: Fireflies
size: 22x22mm
round: true
required: []
front: &face
  glow: {shape: ellipse, fill: glow}
  halo: {shape: ellipse, inset: 2.2, fill: night}
  firefly:
    inset: 3
    boxes:
      tail: {shape: ellipse, top: 42%, width: 36%, height: 52%, fill: glow, solid: true}
      wings: {shape: wings, top: 24%, width: 80%, height: 48%, fill: moon, stroke: night}
      feelers: {shape: feelers, top: 7%, width: 34%, height: 15%, stroke: glow}
      head: {shape: ellipse, top: 18%, width: 24%, height: 21%, fill: treat, stroke: night}
back: *face
