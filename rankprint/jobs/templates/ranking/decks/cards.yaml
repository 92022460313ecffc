# Every file in this folder is a deck: YAML, CSV, XLSX, ODS or text, or a folder of photos.
format: 1
tiles:
  - text: Our front door
    picture: 🚪           # an emoji, or a file in pictures/
    tags: [starter]       # printed with --tag starter too
  - text: Sunday pancakes
    picture: 🥞
    tags: [starter]

themes:
  - What would our family miss the most?
  # Put text in "double quotes" when it has a colon.
  - "Quick: what do you hide before the guests arrive?"
