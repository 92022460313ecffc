# Cards that have left the decks. Their ids stay valid, and `keep` and `--card` print them.
format: 1
characters:
  - {id: tutankhamun, text: "Tutankhamun", note: "Boy pharaoh, buried with a gold mask and lots of spare underwear", picture: 👑, tags: [kids]}
  - {id: mansa-musa, text: "Mansa Musa", note: "Emperor of Mali, said to have given away gold until its price fell", picture: 💰}
  - {id: marco-polo, text: "Marco Polo", note: "Left Venice for Asia and came home 24 years later", picture: 🧭}
  - {id: amelia-earhart, text: "Amelia Earhart", note: "First woman to fly the Atlantic alone; landed in a pasture", picture: 🛩️, tags: [starter]}
  - {id: neil-armstrong, text: "Neil Armstrong", note: "First person on the Moon, and not one to make a fuss about it", picture: 🌙, tags: [kids]}
  - {id: steve-irwin, text: "Steve Irwin", note: "Australian TV zookeeper, delighted by anything that bites", picture: 🐊}
  - {id: newton, text: "Isaac Newton", note: "Saw an apple fall and would not let the matter drop", picture: 🍏, tags: [kids]}
  - {id: darwin, text: "Charles Darwin", note: "Naturalist who explained evolution, and ate some of the evidence", picture: 🐢}
  - {id: nightingale, text: "Florence Nightingale", note: "Nurse who reformed hospitals, and once kept an owl in her pocket", picture: 🩺}
  - {id: jane-goodall, text: "Jane Goodall", note: "Went to watch wild chimpanzees and caught them making tools", picture: 🌳}
  - {id: van-gogh, text: "Vincent van Gogh", note: "Dutch painter whose sunflowers sold rather too late", picture: 🌻, tags: [kids]}
  - {id: agatha-christie, text: "Agatha Christie", note: "Crime writer who once vanished for eleven days herself", picture: 🚂}
  - {id: jane-austen, text: "Jane Austen", note: "English novelist who married off her heroines and stayed single", picture: 💌}
  - {id: marilyn-monroe, text: "Marilyn Monroe", note: "Hollywood star who owned more than 400 books", picture: 💎}
  - {id: shakira, text: "Shakira", note: "Colombian pop star, told at school that she sang like a goat", picture: 🎤, tags: [kids]}
  - {id: houdini, text: "Harry Houdini", note: "Escape artist who took every lock personally", picture: 🔓}
  - {id: mona-lisa, text: "Mona Lisa", note: "Famous portrait; has kept the joke to herself for 500 years", picture: 🖼️, tags: [kids]}
  - {id: king-arthur, text: "King Arthur", note: "King of legend who got the job by pulling a sword from a stone", picture: 🗡️, tags: [kids]}
  - {id: sinbad, text: "Sinbad the Sailor", note: "Hero of legend: seven voyages, seven disasters", picture: ⛵, tags: [kids]}
  - {id: tooth-fairy, text: "The Tooth Fairy", note: "Pays cash for used teeth and has never said why", picture: 🦷, tags: [kids, starter]}
  - {id: yeti, text: "The Yeti", note: "Himalayan legend; leaves footprints, gives no interviews", picture: 👣, tags: [kids, starter]}
  - {id: nessie, text: "The Loch Ness Monster", note: "Scottish legend who has never sat still for a photo", picture: 🦕, tags: [kids]}
  - {id: sleeping-beauty, text: "Sleeping Beauty", note: "Fairy-tale princess who overslept by a hundred years", picture: ⏰, tags: [kids]}
  - {id: snow-queen, text: "The Snow Queen", note: "Andersen’s icy monarch, whose palace has no heating", picture: ❄️, tags: [kids]}
  - {id: shere-khan, text: "Shere Khan", note: "Jungle Book tiger with a long grudge and a fear of fire", picture: 🐅, tags: [kids]}
  - {id: nelson-mandela, text: "Nelson Mandela", note: "South African leader: patient, forgiving and impossible to budge", picture: 🕊️}
  - {id: anansi, text: "Anansi", note: "Trickster spider of West African tales; lets others do the work", picture: 🕸️}
questions:
  - {id: lunchbox, text: "Who would you swap lunchboxes with, without looking inside?", tags: [kids]}
  - {id: customs, text: "“Anything to declare?” Who keeps the customs officers busy all day?"}
  - {id: sleepover, text: "Who would want to go home halfway through a sleepover?", tags: [kids]}
  - {id: desert-island, text: "Shipwrecked! Who eats all the supplies on the first night?", tags: [kids]}
