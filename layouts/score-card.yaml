format: 1
name: Score card
size: poker
required: []
front:
  frame: {shape: rectangle, inset: 2.4, radius: 3.5, stroke: brand, stroke_width: 0.7}
  title: {text: {field: game}, start: 5, end: 5, top: 4.6, height: 8.5, size: 20, min_size: 6, weight: 900, colour: brand}
  invitation: {text: {field: text}, start: 5, end: 5, top: 13, height: 5.5, size: 11, min_size: 6, weight: 700, unless: small}
  usual-invitation:
    unless: small
    boxes:
      words: {text: Scan to keep score, unless: text, start: 5, end: 5, top: 13, height: 5.5, size: 11, min_size: 6, weight: 700}
  code: {qr: {field: scorer_url}, width: 42, top: 18.5, height: 42, with: {small: {top: 12.6, width: 47, height: 47}}}
  address: {text: {field: scorer_short_url}, unless: small, start: 4.3, end: 4.3, top: 60, height: 8.5, font: Nunito, size: 7.5, min_size: 6, weight: 700, leading: 1.05, colour: brand}
  short-address: {text: {field: scorer_address}, when: small, start: 4.3, end: 4.3, top: 59, height: 8, font: Nunito, size: 7.5, min_size: 6, weight: 700, leading: 1.05, colour: brand}
  needs:
    inset: 4.5
    top: 68.5
    with: {small: {top: 67}}
    font: Nunito
    weight: 600
    boxes:
      computer:
        text: Works while “rankprint serve” runs on a computer on the same Wi-Fi as your phone.
        unless: scorer_hosted
        size: 9
        min_size: 6
        leading: 1.1
      internet:
        text: Needs an internet connection the first time. No app, no account.
        when: scorer_hosted
        size: 9
        min_size: 6
        leading: 1.1
back:
  panel: {shape: rectangle, inset: 4, radius: 3.5, fill: brand, with: {bleed: {inset: 0, radius: 0}}}
  logo: {shape: logo, width: 24, top: 26, height: 17, fill: highlight}
  title: {text: {field: game}, start: 7, end: 7, top: 46, height: 16, size: 26, min_size: 6, weight: 900, colour: white}
