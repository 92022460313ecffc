format: 1
name: Wares
size: poker
# No box shows "text", so the title stands in for it and gives each card its id.
fields: {title: text, body: rich, flavour: text, cost: value, stars: value, stall: value, at_once: value}
required: [title, body, cost, stars, stall, picture]

front:
  ground: {shape: rectangle, fill: night, unless: low_ink}
  scene: {picture: "stalls/{stall}.svg", inset: 3, top: 13, height: 39, fit: cover, radius: 1.5, unless: low_ink}
  picture: {picture: {field: picture}, top: 24.2, width: 21, height: 21}
  panel: {shape: rectangle, inset: 3, top: 52, bottom: 7.4, radius: 1.5, fill: moon}
  gilding: {shape: rectangle, inset: 3, top: 13, bottom: 7.4, radius: 1.5, stroke: glow, stroke_width: 0.7, when: {field: cost, at_least: 4}}
  title: {text: {field: title}, start: 16, end: 4, top: 3.4, height: 8.6, font: Rubik, size: 13.5, weight: 650, lines: 1, colour: moon, align: start}
  worth:
    start: 2.6
    top: 2.4
    width: 13
    height: 12.4
    boxes:
      star: {shape: star, fill: glow, stroke: night, stroke_width: 0.6, solid: true}
      stars: {text: {field: stars}, top: 3.4, height: 6.6, font: Rubik, size: 14, weight: 750}
  ribbon: {shape: ribbon, inset: 1.6, top: 48.6, height: 7.6, fill: {field: stall}, stroke: night, stroke_width: 0.4}
  price:
    each: {field: cost}
    columns: 5
    gap: 0.5
    start: 5
    width: 31
    top: 49.5
    height: 5.8
    boxes:
      disc: {shape: ellipse, fill: night, stroke: glow, stroke_width: 0.25}
      firefly: {picture: firefly.svg, inset: 0.5}
  labels:
    start: 6
    end: 16
    top: 49.5
    height: 5.8
    font: Rubik
    weight: 600
    colour: white
    boxes:
      free: {text: Free, when: {field: cost, is: 0}, size: 9.5, align: start}
      treat: &stall {text: Treat, when: {field: stall, is: treat}, end: 0, width: 15, size: 9.5, min_size: 6, align: end}
      tune: {<<: *stall, text: Tune, when: {field: stall, is: tune}}
      charm: {<<: *stall, text: Charm, when: {field: stall, is: charm}}
      critter: {<<: *stall, text: Critter, when: {field: stall, is: critter}}
  emblem: {picture: "emblems/{stall}.svg", end: 4.2, top: 47, width: 10.8, height: 10.8}
  body:
    text: [{field: body}, {field: flavour, italic: true, weight: 500, size: 8, colour: soft}]
    inset: 5.5
    top: 58.4
    bottom: 8.8
    size: 10.5
    min_size: 7
    weight: 600
    leading: 1.14
  game: {text: {field: game}, start: 4.5, width: 30, bottom: 3.2, height: 3.6, size: 6, min_size: 4, weight: 700, colour: mist, align: start}
  at-once: {shape: bolt, when: at_once, width: 2.6, bottom: 3.2, height: 3.4, fill: glow, solid: true}
  number: {text: "{number}/{total}", translate: false, end: 4.5, width: 14, bottom: 3.2, height: 3.6, size: 6.5, min_size: 4, weight: 700, colour: mist, align: end}

back:
  ground: {shape: rectangle, fill: night, unless: low_ink}
  scene: {picture: back.svg, inset: 3, fit: cover, radius: 1.5, unless: low_ink}
  firefly: {picture: firefly.svg, top: 18, width: 23, height: 23, when: low_ink}
  frame: {shape: rectangle, inset: 3, radius: 1.5, stroke: glow, stroke_width: 0.4}
  title: {text: {field: game}, inset: 12, top: 43.5, height: 19, font: Rubik, size: 25, weight: 750, leading: 0.95, colour: glow, without: {low_ink: {outline: night, outline_width: 0.5}}}
