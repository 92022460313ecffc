format: 1
name: Wares
size: poker
# No box shows "text", so the title stands in for it and gives each card its id.
fields: {title: text, body: text, cost: value, stars: value, stall: value, at_once: value}
required: [title, body, cost, stars, stall, picture]

front:
  paper: {shape: rectangle, inset: 3, radius: 1, fill: moon, tint: 0.55}
  sky: {shape: rectangle, start: 3, end: 3, top: 8, height: 42, fill: night}
  hills: {shape: hills, start: 3, end: 3, top: 39, height: 11, fill: dusk, unless: low_ink}
  sparkles:
    unless: low_ink
    boxes:
      sparkle-1: &sparkle {shape: sparkle, fill: glow, start: 6.5, top: 26, width: 3.4, height: 3.4}
      sparkle-2: {<<: *sparkle, start: 10, top: 35.5, width: 2, height: 2}
      sparkle-3: {<<: *sparkle, start: 53.5, top: 19, width: 3.6, height: 3.6}
      sparkle-4: {<<: *sparkle, start: 51.5, top: 33, width: 2, height: 2}
  halo: {shape: ellipse, top: 14.5, width: 34, height: 34, fill: dusk, unless: low_ink}
  moon: {shape: ellipse, top: 16.3, width: 30.4, height: 30.4, fill: moon, with: {low_ink: {stroke: night}}}
  picture: {picture: {field: picture}, top: 21, width: 21, height: 21}
  awning:
    start: 3
    end: 3
    top: 3
    height: 10.5
    columns: 7
    each: [{tint: 1}, {tint: 0.16}, {tint: 1}, {tint: 0.16}, {tint: 1}, {tint: 0.16}, {tint: 1}]
    boxes:
      stripe: {shape: flap, fill: {field: stall}, tint: {field: tint}}
  price:
    start: 4.6
    top: 4.6
    width: 12.6
    height: 12.6
    boxes:
      disc: {shape: ellipse, fill: glow, solid: true, stroke: night, stroke_width: 0.6}
      cost: {text: {field: cost}, size: 22, weight: 900, colour: night}
  banner:
    start: 3
    end: 3
    top: 49.8
    height: 10
    boxes:
      cloth: {shape: rectangle, fill: {field: stall}}
      title: {text: {field: title}, start: 2, end: 2, size: 15, weight: 900, leading: 1, colour: white}
  body:
    text: {field: body}
    inset: 6
    top: 61
    bottom: 12.5
    size: 10.5
    min_size: 7
    weight: 650
    leading: 1.14
  foot:
    start: 6
    end: 6
    bottom: 4.6
    height: 7.4
    colour: {field: stall}
    weight: 900
    align: start
    boxes:
      symbol: {shape: {field: stall}, start: 0, width: 4.6, height: 4.6, fill: {field: stall}, solid: true, mirror: false}
      treat: &stall {text: Treat, when: {field: stall, is: treat}, start: 5.8, width: 13, size: 9.5, min_size: 6}
      tune: {<<: *stall, text: Tune, when: {field: stall, is: tune}}
      charm: {<<: *stall, text: Charm, when: {field: stall, is: charm}}
      at-once:
        when: at_once
        start: 19.5
        width: 19
        height: 5.4
        boxes:
          pill: {shape: rectangle, radius: 2.7, fill: night}
          bolt: {shape: bolt, start: 1.8, width: 2.6, height: 3.6, fill: glow, solid: true}
          label: {text: At once, start: 4.6, end: 1.4, size: 8.5, min_size: 5, colour: white, align: center}
      star: {shape: star, end: 0, width: 6, height: 6, fill: glow, stroke: night, stroke_width: 0.35}
      stars: {text: {field: stars}, end: 6.6, width: 6, size: 16, colour: night, align: end}
  frame: {shape: rectangle, inset: 3, radius: 1, stroke: night, stroke_width: 0.7}

back:
  night: {shape: rectangle, inset: 4, radius: 1, fill: night, with: {bleed: {inset: 0, radius: 0}}}
  hills: {shape: hills, start: 4, end: 4, bottom: 4, height: 18, fill: dusk, with: {bleed: {start: -5, end: -5, bottom: -5, height: 27}}}
  moon: {shape: crescent, end: 9, top: 9, width: 10, height: 11.5, fill: moon, with: {low_ink: {stroke: night}}}
  sparkle-1: {<<: *sparkle, start: 9, top: 11, width: 4.4, height: 4.4}
  sparkle-2: {<<: *sparkle, start: 24, top: 8.5, width: 2.2, height: 2.2}
  sparkle-3: {<<: *sparkle, start: 8, top: 35, width: 2.4, height: 2.4}
  sparkle-4: {<<: *sparkle, start: 52, top: 36, width: 3, height: 3}
  sparkle-5: {<<: *sparkle, start: 11, top: 76, width: 2.6, height: 2.6}
  sparkle-6: {<<: *sparkle, start: 30, top: 79, width: 2, height: 2}
  sparkle-7: {<<: *sparkle, start: 48, top: 74, width: 3.2, height: 3.2}
  firefly:
    top: 18
    width: 30
    height: 30
    turn: 18
    boxes:
      halo: {shape: ellipse, fill: dusk, unless: low_ink}
      tail: {shape: ellipse, top: 40%, width: 32%, height: 48%, fill: glow, solid: true}
      wings: {shape: wings, top: 25%, width: 70%, height: 44%, fill: moon, stroke: night, stroke_width: 0.5}
      feelers: {shape: feelers, top: 9%, width: 30%, height: 14%, stroke: glow, stroke_width: 0.5}
      head: {shape: ellipse, top: 20%, width: 20%, height: 18%, fill: treat, stroke: night, stroke_width: 0.5}
  title: {text: {field: game}, inset: 12, top: 49, bottom: 21, size: 23, weight: 900, leading: 1, colour: glow}
  frame: {shape: rectangle, inset: 4, radius: 1, stroke: night, stroke_width: 0.7, unless: bleed}
