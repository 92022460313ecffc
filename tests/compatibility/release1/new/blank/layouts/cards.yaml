# yaml-language-server: $schema=../.schemas/layout.json
# How the kind "cards" looks. Lengths are in mm and type sizes in points.
# "rankprint build . --proof" draws each box with its name.
format: 1
name: Cards
size: poker               # or bridge, mini, tarot, 50x80mm
colours: {accent: teal}   # a name, or a code in quotes: "#1f6fc5"

# Every card has text, note and picture. These are this kind's own fields.
fields: {points: value, colour: value}

# Boxes are drawn in order, each over the ones before it.
front:
  frame:
    shape: rectangle
    inset: 3
    radius: 3.5
    stroke: accent
    stroke_width: 0.8
    with: {colour: {stroke: {field: colour}}}   # when the card has a colour, use it
  halo: {shape: ellipse, when: picture, top: 9, width: 36, height: 36, fill: highlight, tint: 0.2}
  picture: {picture: {field: picture}, top: 14, width: 26, height: 26}
  text:
    text: {field: text}
    inset: 6
    top: 47
    bottom: 16
    size: 19              # shrinks to fit; text that cannot fit is an error
    weight: 800
    leading: 1.1
    without: {picture: {top: 16}}
  note: {text: {field: note}, start: 6, end: 6, bottom: 6, height: 10, size: 10, colour: soft}
  badge:
    when: points          # only on cards that have points
    end: 5
    top: 5
    width: 10
    height: 10
    boxes:
      disc: {shape: ellipse, fill: highlight}
      number: {text: {field: points}, size: 16, weight: 900}

# Printed with --backs duplex or --backs fold.
back:
  panel: {shape: rectangle, inset: 4, radius: 3.5, fill: accent, with: {bleed: {inset: 0, radius: 0}}}
  star: {shape: star, top: 24, width: 22, height: 22, fill: highlight}
  title: {text: {field: game}, inset: 8, top: 49, bottom: 22, size: 20, weight: 900, colour: white}
