# Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/blackbeard
  - characters/marie-kondo
  - characters/bowser
  - characters/goldilocks
  - characters/wicked-witch
  - characters/elvis
  - characters/queen-of-hearts
  - characters/queen-victoria
  - characters/henry-viii
  - characters/serena-williams
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/nightingale
  - characters/jane-goodall
characters:
  - {id: taras-shevchenko, text: "Тарас Шевченко", note: "Кобзар: палкий, волелюбний і не змовчить нікому", picture: taras-shevchenko.svg, keepsake: ✍️, tags: [kids, starter]}
  - {id: lesia-ukrainka, text: "Леся Українка", note: "Поетеса із залізною волею: сподівається й без надії", picture: lesia-ukrainka.svg, keepsake: 🌿, tags: [kids]}
  - {id: skovoroda, text: "Григорій Сковорода", note: "Мандрівний філософ, якого світ ловив, та не спіймав", picture: skovoroda.svg, keepsake: 🎒}
  - {id: prymachenko, text: "Марія Примаченко", note: "Малювала звірів, яких не знайде жоден зоолог", picture: prymachenko.svg, keepsake: 🎨}
  - {id: kotyhoroshko, text: "Котигорошко", note: "Казковий силач із булавою: ось що буває від горошку", picture: kotyhoroshko.svg, keepsake: 🫛, tags: [kids, starter]}
  - {id: kozak-mamai, text: "Козак Мамай", note: "Легендарний воїн, що майже на всіх картинах сидить і грає", picture: kozak-mamai.svg, keepsake: 🪕, tags: [kids]}
  - {id: pan-kotskyi, text: "Пан Коцький", note: "Старий кіт із казки, що з переляку нажахав увесь ліс", picture: pan-kotskyi.svg, keepsake: 🌲, tags: [kids]}
  - {id: kaidashykha, text: "Кайдашиха", note: "Найвідоміша свекруха нашої літератури; мотовила не віддасть", picture: kaidashykha.svg, keepsake: 🍐}
  - {id: serduchka, text: "Вєрка Сердючка", note: "Провідниця, що доїхала до Євробачення із зіркою на голові", picture: serduchka.svg, keepsake: 🪩}
  - {id: pes-patron, text: "Пес Патрон", note: "Маленький сапер із медаллю; понад усе любить сир", picture: pes-patron.svg, keepsake: 🧀, tags: [kids]}
