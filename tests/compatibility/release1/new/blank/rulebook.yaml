# yaml-language-server: $schema=.schemas/rulebook.json
# The rules, block by block. Each block has a name of your choice.
format: 1
blocks:
  cover:
    wide: true
    size: 180x24mm
    figure:
      title: {text: {field: game}, size: 44, weight: 900, colour: brand, align: start}

  goal-heading: {heading: The idea}
  goal: {paragraph: Act out what your card says. The first to guess it wins the card.}
  contents: {contents: true}    # counts what is really printed

  play-heading: {heading: How to play}
  shuffle: {step: Shuffle the cards into a face-down deck.}
  act: {step: Take turns to draw a card and act it out without words.}
  end: {callout: "When the deck is empty, the most points win. A card with no number is worth 1."}
  credits: {credits: true}
