# Every file in this folder is a deck: YAML, CSV, XLSX, ODS or text, or a folder of photos.
format: 1
characters:
  - text: Your first teacher
    note: Still remembers your handwriting
    picture: 🍎           # an emoji, or a file in pictures/
    tags: [starter]       # printed with --tag starter too
  - text: The neighbour’s cat
    picture: 🐈
    tags: [starter]

questions:
  - Who would win a staring contest with an owl?
  # Put text in "double quotes" when it has a colon.
  - "Be honest: who ate the decorations?"
