// A plain question card: a band with a word in it, an outline, and the question as large as fits.
// It is less than Rankprint draws, which makes it the harder yardstick.
#let deck = yaml(sys.inputs.deck)
#let (width, height) = (63.5mm, 88.9mm)
#let (column, room) = (width - 10mm, height - 22mm)
#let (largest, smallest, step) = (20pt, 8pt, 0.5pt)

#set text(font: sys.inputs.font, lang: deck.language, hyphenate: false)
#set text(top-edge: 0.95em, bottom-edge: -0.3em)
#set par(leading: 0pt, linebreaks: "simple")

#let band = place(rect(
  width: width, height: 12mm, inset: 0pt, fill: rgb("#296bb3"),
  align(center + horizon, text(font: "Noto Sans", size: 9pt, fill: white, "QUESTION")),
))

// The largest size first, and then a binary search.
#let fitted(words) = {
  let sized(steps) = text(size: largest - steps * step, words)
  let fits(steps) = measure(sized(steps), width: column).height <= room
  let (low, high) = if fits(0) { (0, 0) } else { (1, int((largest - smallest) / step)) }
  while low < high {
    let middle = calc.quo(low + high, 2)
    if fits(middle) { high = middle } else { low = middle + 1 }
  }
  sized(low)
}

#let card(words) = block(width: width, height: height, stroke: 0.25pt + gray, {
  band
  let question = align(center + horizon, fitted(words))
  place(dx: 5mm, dy: 17mm, block(width: column, height: room, question))
})

// Images show one card each, and a PDF has 3 × 3 on A4.
#let (side, paper) = if sys.inputs.format == "png" { (1, (width, height)) } else { (3, (210mm, 297mm)) }
#let (left, top) = ((paper.at(0) - side * width) / 2, (paper.at(1) - side * height) / 2)
#set page(width: paper.at(0), height: paper.at(1), margin: 0pt)
#for sheet in deck.questions.chunks(side * side) {
  page(context for (n, words) in sheet.enumerate() {
    place(dx: left + calc.rem(n, side) * width, dy: top + calc.quo(n, side) * height, card(words))
  })
}
