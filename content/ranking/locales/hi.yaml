# Tiles and themes for Hindi-speaking tables. Model-written, and not checked by native speakers.
format: 1
drop:
  # Many of the themes would give offence when said of these two.
  - tiles/cow
  - tiles/pig
  # Little known.
  - tiles/sloth
  - tiles/skunk
  - tiles/baguette
  - tiles/plunger
  - tiles/pinata
  - tiles/accordion
  - tiles/troll
  # Wearing an elder, a teacher or books on the feet would give offence.
  - themes/shoes
tiles:
  - {id: buffalo, text: "भैंस", picture: 🐃, tags: [kids, starter]}
  - {id: camel, text: "ऊँट", picture: 🐪, tags: [kids]}
  - {id: mosquito, text: "मच्छर", picture: 🦟, tags: [kids]}
  - {id: mango, text: "आम", picture: 🥭, tags: [kids]}
  - {id: flip-flop, text: "चप्पल", picture: 🩴, tags: [kids, starter]}
  - {id: kite, text: "पतंग", picture: 🪁, tags: [kids]}
  - {id: drum, text: "ढोल", picture: 🪘, tags: [kids]}
  - {id: cricket-bat, text: "बैट-बॉल", picture: 🏏, tags: [kids]}
  - {id: auto-rickshaw, text: "ऑटो रिक्शा", picture: 🛺, tags: [kids]}
themes:
  - {id: save-seat, text: "भरी ट्रेन में सीट रोकने का सबसे पक्का जुगाड़", tags: [kids, starter]}
