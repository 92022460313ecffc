format: 1
name: Glades
size: 52x60mm
cut: hexagon
fields: {title: text, body: rich, stall: value}
required: [title, body, picture]

front:
  ground: {shape: hexagon, fill: night, unless: low_ink}
  panel: {shape: lower-half, inset: 2.6, top: 30, bottom: 3, fill: moon}
  scene: {picture: grove.svg, inset: 2.6, top: 3, height: 27, unless: low_ink}
  picture: {picture: {field: picture}, top: 10.6, width: 14, height: 14}
  frame: {shape: hexagon, inset: 2.6, top: 3, bottom: 3, stroke: glow, stroke_width: 0.5}
  ribbon: {shape: ribbon, inset: 1.4, top: 27.4, height: 7, fill: dusk, stroke: night, stroke_width: 0.4, with: {stall: {fill: {field: stall}}}}
  title: {text: {field: title}, inset: 6, top: 27.8, height: 6.2, font: Rubik, size: 12, weight: 650, colour: white}
  body: {text: {field: body}, inset: 9, top: 35.6, height: 11.4, size: 10, min_size: 7, weight: 600, leading: 1.14}
  emblem: {picture: "emblems/{stall}.svg", top: 47.6, width: 6.4, height: 6.4}

back:
  ground: {shape: hexagon, fill: night, unless: low_ink}
  frame: {shape: hexagon, inset: 2.6, top: 3, bottom: 3, fill: dusk, stroke: glow, stroke_width: 0.5}
  halo: {shape: ellipse, width: 34, height: 34, fill: mist, opacity: 0.2, unless: low_ink}
  firefly: {picture: firefly.svg, width: 24, height: 24, turn: 16}

shapes:
  lower-half: M0 0H100V50L50 100L0 50Z
