format: 1
themes:
  # Uses that nobody intended
  - {id: burglar, text: "Would scare off a burglar", tags: [kids, starter]}
  - {id: hat, text: "Would make a magnificent hat", tags: [kids, starter]}
  - {id: pillow, text: "Would do as a pillow in an emergency", tags: [kids, starter]}
  - {id: zombies, text: "Would come in handy when the zombies arrive", tags: [starter]}
  - {id: prison-break, text: "Would help you break out of prison", tags: [starter]}
  - {id: goalkeeper, text: "Would make a decent goalkeeper", tags: [kids, starter]}
  - {id: duel, text: "Is the weapon to choose for a duel", tags: [kids]}
  - {id: shoes, text: "Would get you furthest if you wore a pair as shoes", tags: [kids, starter]}
  - {id: monster-bait, text: "Is the right bait for a sea monster", tags: [kids]}
  - {id: teenager, text: "Would get a teenager out of bed"}
  - {id: meeting, text: "Would get you out of a boring meeting"}
  - {id: stone-age, text: "Would make you chief of a Stone Age village"}
  - {id: witch, text: "Is what a witch should turn your teacher into", tags: [kids, starter]}
  - {id: pocket-money, text: "Is the safest place to hide your pocket money", tags: [kids, starter]}
  - {id: hotel, text: "Is worth paying extra for in a hotel room"}
  - {id: far-away, text: "Is best enjoyed from a long way off"}
  - {id: street-act, text: "Would earn you the most coins in a street show", tags: [kids]}

  # Secret lives
  - {id: million, text: "Could take over the world if there were a million of them", tags: [kids]}
  - {id: cardboard, text: "Could be swapped for a cardboard copy and nobody would know", tags: [kids]}
  - {id: disguise, text: "Would be the perfect disguise for a spy", tags: [kids]}
  - {id: guests, text: "Would get rid of guests who won’t go home"}
  - {id: sheep, text: "Could hide in a flock of sheep without being spotted", tags: [kids]}
  - {id: track-down, text: "Would be the easiest culprit for a detective to track down"}
  - {id: hug, text: "Badly needs a hug", tags: [kids]}
  - {id: dull-party, text: "Would rescue a dull party"}
  - {id: pirate-fear, text: "Is an embarrassing thing for a pirate to be afraid of", tags: [kids]}
  - {id: dangerous, text: "Is more dangerous than it looks", tags: [kids]}
  - {id: strike, text: "Has the best reason to go on strike"}

  # In the wrong place
  - {id: in-bed, text: "Is the last thing you want to find in your bed", tags: [kids, starter]}
  - {id: wedding, text: "Would ruin a wedding"}
  - {id: lift, text: "Is bad company in a broken lift", tags: [starter]}
  - {id: library, text: "Would get you thrown out of a library", tags: [kids]}
  - {id: blame, text: "Is the one to blame when a vase gets broken", tags: [kids, starter]}
  - {id: bath, text: "Would make bath time much more exciting", tags: [kids]}
  - {id: compare-yourself, text: "Is a good thing to compare yourself to in a job interview"}
  - {id: school-bag, text: "Would smell the worst after a week in your school bag", tags: [kids]}
  - {id: glued, text: "Would be the worst thing to have glued to your hand", tags: [kids, starter]}
  - {id: tummy-ache, text: "Would give a greedy giant a terrible tummy ache", tags: [kids, starter]}
  - {id: secret-guest, text: "Would be hard to hide from your parents for a week", tags: [kids]}
  - {id: car-wash, text: "Would come out of a car wash better than it went in", tags: [kids]}
  - {id: get-rid, text: "Is hard to get rid of once you’re tired of it"}
  - {id: new-school, text: "Would win you friends on your first day at a new school", tags: [kids]}

  # Fame and glory
  - {id: superhero, text: "Would inspire the world’s most useless superhero", tags: [kids]}
  - {id: horror-film, text: "Deserves its own horror film", tags: [starter]}
  - {id: flag, text: "Belongs on our family’s flag", tags: [kids, starter]}
  - {id: road-sign, text: "Would make drivers slow down if it were on a road sign", tags: [kids]}
  - {id: thank-you-letter, text: "Deserves a thank-you letter from the whole human race"}
  - {id: manual, text: "Needs the thickest instruction book"}
  - {id: bank-logo, text: "Would be a worrying logo for a bank"}
  - {id: dull-museum, text: "Would be the subject of the world’s dullest museum", tags: [kids]}
  - {id: only-one, text: "Would make you rich if you owned the only one in the world"}
  - {id: remote-control, text: "Would be great fun if it came with a remote control", tags: [kids, starter]}

  # Presents and other gestures
  - {id: grandma, text: "Is just what Grandma wants for her birthday", tags: [kids, starter]}
  - {id: borrowed, text: "Is best borrowed for a weekend and then given back"}
  - {id: tattoo, text: "Would make a tattoo you’d never regret", tags: [starter]}
  - {id: pet, text: "Would make a surprisingly good pet", tags: [kids, starter]}
  - {id: perfume, text: "Would be a bestseller as a perfume", tags: [starter]}
  - {id: insult, text: "Makes a fine insult if you shout it loudly enough", tags: [kids]}
  - {id: stairs-race, text: "Would win a race down the stairs", tags: [kids]}
  - {id: costume, text: "Would win first prize as a costume", tags: [kids]}
  - {id: share, text: "Would start a quarrel if two children had to share it", tags: [kids]}
  - {id: clumsy-friend, text: "Should never be left with your clumsiest friend", tags: [kids]}

  # Big questions
  - {id: dancing, text: "Sums up the way you dance"}
  - {id: giant, text: "Would be terrifying at a hundred times the size", tags: [kids, starter]}
  - {id: wings, text: "Would be much improved by wings", tags: [kids]}
  - {id: for-a-day, text: "Would be fun to be for a day", tags: [kids]}
  - {id: missed, text: "Could vanish for a year before anyone noticed"}
  - {id: broken-leg, text: "Would be an embarrassing way to break your leg", tags: [starter]}
  - {id: charades, text: "Would take ages to guess if you had to mime it", tags: [kids]}
  - {id: oldest-player, text: "Has a lot in common with the oldest player", tags: [kids]}
  - {id: turned-invisible, text: "Would cause chaos if it turned invisible", tags: [kids]}
  - {id: jelly, text: "Would be more fun if it were made of jelly", tags: [kids]}
  - {id: allergic, text: "Would be a rotten thing to be allergic to", tags: [kids]}
  - {id: pilot, text: "Is the last word you want to hear your pilot shout"}
  - {id: fire-brigade, text: "Is why the fire brigade is at our house again"}

  # Put to the test
  - {id: neighbour, text: "Would be unbearable if the neighbours had twenty of them", tags: [kids]}
  - {id: toddler, text: "Would keep a toddler busy all afternoon", tags: [kids]}
  - {id: gift-wrap, text: "Would be a nightmare to gift-wrap", tags: [kids, starter]}
  - {id: park-bench, text: "Would be gone first if you left it on a park bench", tags: [kids, starter]}
  - {id: step-on, text: "Is the worst thing to step on in the dark", tags: [kids]}
  - {id: toothbrush, text: "Would be the worst thing to have to clean with a toothbrush", tags: [kids, starter]}
  - {id: trampoline, text: "Should never be allowed on a trampoline", tags: [kids, starter]}
  - {id: fair-prize, text: "Would be a dreadful prize to win at the fair", tags: [kids]}
  - {id: chased, text: "Would slow down anyone who was chasing you", tags: [kids, starter]}
  - {id: queue, text: "Would get you to the front of any queue"}
  - {id: stack, text: "Could be stacked ten high without toppling over", tags: [kids]}
  - {id: dragon-gold, text: "Would distract a dragon while you grab its gold", tags: [kids]}
  - {id: sit-on, text: "Makes the funniest noise when you sit on it", tags: [kids]}
  - {id: horrify, text: "Delights children and horrifies their parents", tags: [kids]}
  - {id: thief, text: "Would be brought back by the thief the very next day", tags: [kids]}
  - {id: eyes-shut, text: "Is easy to recognise with your eyes shut", tags: [kids]}
  - {id: foot-drawing, text: "Could still be recognised if you drew it with your foot", tags: [kids]}
