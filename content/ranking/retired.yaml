# Cards that have left the decks. Their ids stay valid, and `keep` and `--card` print them.
format: 1
tiles:
  - {id: koala, text: "Koala", picture: 🐨, tags: [kids]}
  - {id: watermelon, text: "Watermelon", picture: 🍉, tags: [kids]}
  - {id: avocado, text: "Avocado", picture: 🥑}
  - {id: honey, text: "Honey", picture: 🍯, tags: [kids]}
  - {id: lemon, text: "Lemon", picture: 🍋, tags: [kids]}
  - {id: wool, text: "Ball of wool", picture: 🧶, tags: [kids]}
  - {id: light-bulb, text: "Light bulb", picture: 💡, tags: [kids]}
  - {id: tent, text: "Tent", picture: ⛺, tags: [kids]}
  - {id: slide, text: "Slide", picture: 🛝, tags: [kids]}
  - {id: moped, text: "Moped", picture: 🛵, tags: [kids]}
  - {id: sailing-boat, text: "Sailing boat", picture: ⛵, tags: [kids]}
  - {id: taxi, text: "Taxi", picture: 🚕, tags: [kids]}
themes:
  - {id: hiccups, text: "Would cure your hiccups", tags: [kids]}
  - {id: diary, text: "Has a diary that you would love to read", tags: [kids]}
  - {id: secret, text: "Could never keep a secret", tags: [kids]}
  - {id: apology, text: "Owes the world an apology"}
  - {id: dark, text: "Is secretly afraid of the dark", tags: [kids]}
  - {id: airport, text: "Would be hard to explain at airport security", tags: [starter]}
  - {id: moustache, text: "Would look distinguished with a moustache", tags: [kids]}
  - {id: report, text: "Would get “must try harder” on its school report", tags: [kids]}
  - {id: statue, text: "Deserves a statue in the town square"}
  - {id: inherit, text: "Would be a puzzling thing to inherit from a rich aunt"}
  - {id: band-name, text: "Would be a great name for a rock band", tags: [kids]}
  - {id: modern-art, text: "Would sell for millions as modern art", tags: [starter]}
  - {id: public-holiday, text: "Should be celebrated with a day off every year", tags: [kids]}
  - {id: dance, text: "Deserves to have a dance named after it", tags: [kids]}
  - {id: tragic-past, text: "Has a tragic past that it doesn’t like to talk about"}
  - {id: school-subject, text: "Should be a subject at school", tags: [kids]}
  - {id: flavour, text: "Should be the next flavour of toothpaste", tags: [kids]}
  - {id: second-hand, text: "Should never be bought second-hand"}
  - {id: overrated, text: "Is wildly overrated", tags: [starter]}
  - {id: trouble, text: "Is more trouble than it’s worth"}
  - {id: archaeologists, text: "Will baffle archaeologists in 5,000 years"}
  - {id: aliens, text: "Is the first thing we should show to aliens", tags: [kids]}
  - {id: olympics, text: "Deserves its own Olympic sport"}
