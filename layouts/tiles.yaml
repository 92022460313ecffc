format: 1
name: Picture tiles
size: 39x39mm
sheet: own
required: [picture]
colours: {accent: royal, trim: gold}
front:
  frame:
    shape: rectangle
    unless: [low_ink, photo]
    inset: 3.2
    bottom: 9.8
    radius: 2.4
    stroke: trim
    stroke_width: 0.4
    with: {note: {bottom: 13}, bilingual: {bottom: 15}}
    without: {text: {bottom: 3.2}}
  picture:
    picture: {field: picture}
    inset: 4.5
    bottom: 11.1
    radius: 2.2
    # A drawing makes room for more words. A photo keeps two fifths of the tile.
    with:
      note: {bottom: 13.5}
      bilingual: {bottom: 15.5}
      photo: {inset: 3.2, bottom: 10.2, radius: 2.4, fit: photo}
    without: {text: {bottom: 4.5}}
  caption:
    text: {field: text}
    inset: 3
    top: 29.6
    size: 13
    min_size: 6
    weight: 850
    leading: 1
    with: {note: {top: 26.4, bottom: 5.6}, bilingual: {top: 24.3}, photo: {top: 29.1, min_size: 5}}
  note: {text: {field: note}, inset: 3, top: 33.4, size: 7, min_size: 6, weight: 600, leading: 1, colour: soft}
back:
  panel: {shape: rectangle, inset: 3.5, radius: 3.5, fill: accent, with: {bleed: {inset: 0, radius: 0}}}
  ring: {shape: ellipse, unless: own_title, inset: 8, stroke: trim, stroke_width: 0.5}
  crown: {shape: crown, width: 13, top: 14, height: 9.5, fill: trim, with: {own_title: {top: 7.5}}}
  game-title: {text: {field: game}, when: own_title, start: 5, end: 5, top: 18.5, bottom: 5.5, size: 13, min_size: 4, weight: 850, leading: 1.05, colour: white}
