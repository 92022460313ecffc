format: 1
tiles:
  # Animals
  - {id: octopus, text: "Octopus", picture: 🐙, tags: [kids, starter]}
  - {id: penguin, text: "Penguin", picture: 🐧, tags: [kids, starter]}
  - {id: sloth, text: "Sloth", picture: 🦥, tags: [kids, starter]}
  - {id: shark, text: "Shark", picture: 🦈, tags: [kids, starter]}
  - {id: elephant, text: "Elephant", picture: 🐘, tags: [kids, starter]}
  - {id: cat, text: "Cat", picture: 🐈, tags: [kids, starter]}
  - {id: goat, text: "Goat", picture: 🐐, tags: [kids, starter]}
  - {id: snail, text: "Snail", picture: 🐌, tags: [kids, starter]}
  - {id: rooster, text: "Rooster", picture: 🐓, tags: [kids, starter]}
  - {id: t-rex, text: "T. rex", picture: 🦖, tags: [kids, starter]}
  - {id: skunk, text: "Skunk", picture: 🦨, tags: [kids]}
  - {id: dog, text: "Dog", picture: 🐕, tags: [kids, starter]}
  - {id: hedgehog, text: "Hedgehog", picture: 🦔, tags: [kids, starter]}
  - {id: flamingo, text: "Flamingo", picture: 🦩, tags: [kids]}
  - {id: giraffe, text: "Giraffe", picture: 🦒, tags: [kids]}
  - {id: crocodile, text: "Crocodile", picture: 🐊, tags: [kids, starter]}
  - {id: pig, text: "Pig", picture: 🐖, tags: [kids]}
  - {id: cow, text: "Cow", picture: 🐄, tags: [kids]}
  - {id: frog, text: "Frog", picture: 🐸, tags: [kids]}
  - {id: bee, text: "Bee", picture: 🐝, tags: [kids]}
  - {id: worm, text: "Worm", picture: 🪱, tags: [kids]}
  - {id: lion, text: "Lion", picture: 🦁, tags: [kids]}
  - {id: parrot, text: "Parrot", picture: 🦜, tags: [kids]}
  - {id: whale, text: "Whale", picture: 🐳, tags: [kids]}
  - {id: duck, text: "Duck", picture: 🦆, tags: [kids]}
  - {id: peacock, text: "Peacock", picture: 🦚, tags: [kids]}
  - {id: crab, text: "Crab", picture: 🦀, tags: [kids]}

  # Food
  - {id: banana, text: "Banana", picture: 🍌, tags: [kids, starter]}
  - {id: pizza, text: "Pizza", picture: 🍕, tags: [kids, starter]}
  - {id: broccoli, text: "Broccoli", picture: 🥦, tags: [kids, starter]}
  - {id: cheese, text: "Cheese", picture: 🧀, tags: [kids, starter]}
  - {id: birthday-cake, text: "Birthday cake", picture: 🎂, tags: [kids, starter]}
  - {id: spaghetti, text: "Spaghetti", picture: 🍝, tags: [kids, starter]}
  - {id: potato, text: "Potato", picture: 🥔, tags: [kids, starter]}
  - {id: ice-cream, text: "Ice cream", picture: 🍦, tags: [kids, starter]}
  - {id: chilli, text: "Chilli", picture: 🌶️, tags: [kids]}
  - {id: pineapple, text: "Pineapple", picture: 🍍, tags: [kids]}
  - {id: popcorn, text: "Popcorn", picture: 🍿, tags: [kids]}
  - {id: lollipop, text: "Lollipop", picture: 🍭, tags: [kids]}
  - {id: baguette, text: "Baguette", picture: 🥖}
  - {id: doughnut, text: "Doughnut", picture: 🍩, tags: [kids]}
  - {id: chocolate, text: "Chocolate", picture: 🍫, tags: [kids]}
  - {id: onion, text: "Onion", picture: 🧅, tags: [kids]}
  - {id: burger, text: "Burger", picture: 🍔, tags: [kids]}

  # Things
  - {id: sock, text: "Socks", picture: 🧦, tags: [kids, starter]}
  - {id: teddy-bear, text: "Teddy bear", picture: 🧸, tags: [kids, starter]}
  - {id: toilet, text: "Toilet", picture: 🚽, tags: [kids, starter]}
  - {id: megaphone, text: "Megaphone", picture: 📣, tags: [kids, starter]}
  - {id: umbrella, text: "Umbrella", picture: ☂️, tags: [kids, starter]}
  - {id: balloon, text: "Balloon", picture: 🎈, tags: [kids, starter]}
  - {id: trumpet, text: "Trumpet", picture: 🎺, tags: [kids, starter]}
  - {id: sofa, text: "Sofa", picture: 🛋️, tags: [kids, starter]}
  - {id: crown, text: "Crown", picture: 👑, tags: [kids, starter]}
  - {id: plunger, text: "Plunger", picture: 🪠, tags: [starter]}
  - {id: underpants, text: "Underpants", picture: 🩲, tags: [kids, starter]}
  - {id: pinata, text: "Piñata", picture: 🪅, tags: [kids]}
  - {id: boxing-glove, text: "Boxing glove", picture: 🥊, tags: [kids]}
  - {id: accordion, text: "Accordion", picture: 🪗}
  - {id: bed, text: "Bed", picture: 🛏️, tags: [kids]}
  - {id: soap, text: "Soap", picture: 🧼, tags: [kids]}
  - {id: broom, text: "Broom", picture: 🧹, tags: [kids]}
  - {id: dynamite, text: "Dynamite", picture: 🧨, tags: [kids, starter]}
  - {id: magnet, text: "Magnet", picture: 🧲, tags: [kids]}
  - {id: suitcase, text: "Suitcase", picture: 🧳, tags: [kids]}
  - {id: diamond, text: "Diamond", picture: 💎, tags: [kids]}
  - {id: telephone, text: "Telephone", picture: ☎️, tags: [kids]}
  - {id: books, text: "Books", picture: 📚, tags: [kids]}
  - {id: present, text: "Present", picture: 🎁, tags: [kids]}
  - {id: football, text: "Football", picture: ⚽, tags: [kids]}
  - {id: boomerang, text: "Boomerang", picture: 🪃, tags: [kids]}
  - {id: sunglasses, text: "Sunglasses", picture: 🕶️, tags: [kids]}
  - {id: high-heel, text: "High heel", picture: 👠, tags: [kids]}
  - {id: disco-ball, text: "Disco ball", picture: 🪩, tags: [kids]}
  - {id: brick, text: "Bricks", picture: 🧱, tags: [kids]}
  - {id: money, text: "Bag of money", picture: 💰, tags: [kids]}

  # Places
  - {id: volcano, text: "Volcano", picture: 🌋, tags: [kids, starter]}
  - {id: desert-island, text: "Desert island", picture: 🏝️, tags: [kids, starter]}
  - {id: castle, text: "Castle", picture: 🏰, tags: [kids, starter]}
  - {id: school, text: "School", picture: 🏫, tags: [kids]}
  - {id: big-wheel, text: "Big wheel", picture: 🎡, tags: [kids]}
  - {id: circus, text: "Circus", picture: 🎪, tags: [kids]}
  - {id: moon, text: "Moon", picture: 🌙, tags: [kids]}

  # Vehicles
  - {id: rocket, text: "Rocket", picture: 🚀, tags: [kids, starter]}
  - {id: tractor, text: "Tractor", picture: 🚜, tags: [kids, starter]}
  - {id: roller-skate, text: "Roller skate", picture: 🛼, tags: [kids, starter]}
  - {id: helicopter, text: "Helicopter", picture: 🚁, tags: [kids, starter]}
  - {id: steam-train, text: "Steam train", picture: 🚂, tags: [kids]}
  - {id: flying-saucer, text: "Flying saucer", picture: 🛸, tags: [kids]}

  # Weather and nature
  - {id: cactus, text: "Cactus", picture: 🌵, tags: [kids, starter]}
  - {id: rainbow, text: "Rainbow", picture: 🌈, tags: [kids, starter]}
  - {id: snowman, text: "Snowman", picture: ⛄, tags: [kids, starter]}
  - {id: ice-cube, text: "Ice cube", picture: 🧊, tags: [kids]}
  - {id: sun, text: "Sun", picture: ☀️, tags: [kids]}
  - {id: thunderstorm, text: "Thunderstorm", picture: ⛈️, tags: [kids, starter]}
  - {id: fire, text: "Fire", picture: 🔥, tags: [kids]}
  - {id: toadstool, text: "Toadstool", picture: 🍄, tags: [kids]}

  # Fantasy, and other odd company
  - {id: dragon, text: "Dragon", picture: 🐉, tags: [kids, starter]}
  - {id: unicorn, text: "Unicorn", picture: 🦄, tags: [kids, starter]}
  - {id: ghost, text: "Ghost", picture: 👻, tags: [kids, starter]}
  - {id: robot, text: "Robot", picture: 🤖, tags: [kids, starter]}
  - {id: pumpkin, text: "Pumpkin", picture: 🎃, tags: [kids]}
  - {id: troll, text: "Troll", picture: 🧌, tags: [kids]}
  - {id: wizard, text: "Wizard", picture: 🧙‍♂️, tags: [kids, starter]}
  - {id: vampire, text: "Vampire", picture: 🧛, tags: [kids, starter]}
  - {id: brain, text: "Brain", picture: 🧠, tags: [kids]}
  - {id: mermaid, text: "Mermaid", picture: 🧜‍♀️, tags: [kids]}
  - {id: clown, text: "Clown", picture: 🤡, tags: [kids, starter]}
  - {id: poo, text: "Poo", picture: 💩, tags: [kids]}

  # People
  - {id: baby, text: "Baby", picture: 👶, tags: [kids, starter]}
  - {id: granny, text: "Granny", picture: 👵, tags: [kids, starter]}
  - {id: teacher, text: "Teacher", picture: 👩‍🏫, tags: [kids, starter]}
  - {id: chef, text: "Chef", picture: 👨‍🍳, tags: [kids, starter]}
  - {id: astronaut, text: "Astronaut", picture: 👩‍🚀, tags: [kids, starter]}
  - {id: ninja, text: "Ninja", picture: 🥷, tags: [kids, starter]}
  - {id: pop-star, text: "Pop star", picture: 👩‍🎤, tags: [kids, starter]}
  - {id: firefighter, text: "Firefighter", picture: 👨‍🚒, tags: [kids, starter]}
  - {id: superhero, text: "Superhero", picture: 🦸‍♂️, tags: [kids, starter]}
  - {id: detective, text: "Detective", picture: 🕵️‍♂️, tags: [kids]}
  - {id: princess, text: "Princess", picture: 👸, tags: [kids]}
  - {id: farmer, text: "Farmer", picture: 👨‍🌾, tags: [kids]}
