# yaml-language-server: $schema=../.schemas/deck.json
# Every file in this folder is a deck. "cards" is the kind: layouts/cards.yaml draws it.
format: 1
cards:
  # The shortest card is its text.
  - Waiting for a very late bus

  # A picture is an emoji, or a file in pictures/. A note is a smaller second line.
  - text: A penguin on a hot beach
    picture: 🐧
    note: No sounds!

  # "points" and "colour" are fields that the layout adds.
  - text: Carrying a wedding cake upstairs
    picture: 🎂
    points: 2
    colour: coral

  - text: An octopus getting dressed
    picture: 🐙
    points: 3
    colour: royal
    tags: [hard]          # leave it out with --skip-tag hard

  # Put text in "double quotes" when it has a colon.
  - text: "Your choice: any animal"
    picture: 🎲
    count: 2              # copies
