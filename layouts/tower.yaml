# Two parts that meet edge to edge. Each slot has a lane for its row of 39 mm tiles. The floors are
# rows of bricks, since a plain line would be cut along.
format: 1
name: Tower parts
size: 127x176mm
sheet: together
sheet_group: boards
required: [part]
fields: {part: value}
colours:
  slot-0: "#e4e1ee"
  slot-1: "#dfe8f6"
  slot-2: "#d9eef0"
  slot-3: "#dff1dc"
  slot-4: "#f3f3cf"
  slot-5: "#fdeab8"
  slot-6: "#fbd97a"
shapes:
  bricks: M0 20H14M7 20V0M86 20H100M93 20V42M0 42H12M88 42H100M0 64H14M6 64V42M86 64H100
  pillars: M0 0H4V100H0ZM96 0H100V100H96Z
  ledge: M0 0H100V100H0ZM0 50H100M4 50v50M8 0v50M12 50v50M16 0v50M20 50v50M24 0v50M28 50v50M32 0v50M36 50v50M40 0v50M44 50v50M48 0v50M52 50v50M56 0v50M60 50v50M64 0v50M68 50v50M72 0v50M76 50v50M80 0v50M84 50v50M88 0v50M92 50v50M96 0v50
  lane: M0 0H88L100 50L88 100H0Z
front:
  upper:
    when: {field: part, is: top}
    top: 48.5
    each:
      - {slot: 6, wall: slot-6, text: Fits best}
      - {slot: 5, wall: slot-5}
      - {slot: 4, wall: slot-4}
    boxes: &storey
      lane: {shape: lane, start: 44, end: 4, top: 0, bottom: 3.2, fill: {field: wall}, tint: 0.6}
      wall: {shape: rectangle, start: 6, width: 38, fill: {field: wall}}
      bricks: {shape: bricks, start: 6, width: 38, stroke: royal, stroke_width: 0.2, unless: low_ink}
      pillars: {shape: pillars, start: 4.8, width: 40.4, fill: royal}
      floor: {shape: ledge, start: 4.8, end: 13, bottom: 0.2, height: 3, fill: royal, tint: 0.35, stroke: royal, stroke_width: 0.25}
      window: {shape: arch, start: 13, width: 24, top: 3.5, height: 26, fill: white, stroke: royal, stroke_width: 0.6}
      number: {text: {field: slot}, start: 14, width: 22, top: 7.5, height: 21.5, size: 54, weight: 900, colour: royal}
      label: {text: {field: text}, start: 10, width: 30, top: 30.2, bottom: 3.6, size: 11, min_size: 7, weight: 850, leading: 1}
  roof:
    when: {field: part, is: top}
    top: 0
    height: 48.5
    boxes:
      crown: {shape: crown, start: 12, width: 26, top: 7, height: 18.5, fill: gold, stroke: royal, stroke_width: 0.6}
      battlements: {shape: battlements, start: 3.5, width: 43, top: 28.5, height: 13, fill: royal}
      band: {shape: rectangle, start: 3.5, width: 43, top: 38, bottom: 0, radius: 1.5, fill: royal}
      title: {text: {field: game}, start: 51, end: 6, top: 8, bottom: 6, size: 46, min_size: 6, weight: 950, leading: 1, colour: royal}
  lower:
    when: {field: part, is: bottom}
    bottom: 6
    each:
      - {slot: 3, wall: slot-3, text: Start here}
      - {slot: 2, wall: slot-2}
      - {slot: 1, wall: slot-1}
      - {slot: 0, wall: slot-0, text: Fits worst}
    boxes: *storey
  ground:
    when: {field: part, is: bottom}
    shape: rectangle
    start: 3.5
    width: 43
    top: 170
    bottom: 3
    radius: 1.5
    fill: royal
