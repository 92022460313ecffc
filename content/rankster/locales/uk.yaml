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
  - {id: skovoroda, text: "Григорій Сковорода", note: "Мандрівний філософ: цінує волю, не дбає про гроші й чини", picture: skovoroda.svg, keepsake: 🎒}
  - {id: prymachenko, text: "Марія Примаченко", note: "Скромна, працьовита художниця, яка все вигадує по-своєму", picture: prymachenko.svg, keepsake: 🎨}
  - {id: kotyhoroshko, text: "Котигорошко", note: "Казковий силач: безстрашний, довірливий і горою за своїх", picture: kotyhoroshko.svg, keepsake: 🫛, tags: [kids, starter]}
  - {id: kozak-mamai, text: "Козак Мамай", note: "Незворушний козак: ніколи не метушиться, але скривдити себе не дасть", picture: kozak-mamai.svg, keepsake: 🪕, tags: [kids]}
  - {id: pan-kotskyi, text: "Пан Коцький", note: "Старий лякливий кіт із грізною славою, що живе на всьому готовому", picture: pan-kotskyi.svg, keepsake: 🌲, tags: [kids]}
  - {id: kaidashykha, text: "Кайдашиха", note: "Свекруха: на людях солодка, а вдома командує й свариться за дрібниці", picture: kaidashykha.svg, keepsake: 🍐}
  - {id: serduchka, text: "Вєрка Сердючка", note: "Галаслива провідниця: гостра на язик і з усього робить свято", picture: serduchka.svg, keepsake: 🪩}
  - {id: pes-patron, text: "Пес Патрон", note: "Маленький сапер: сміливий, непосидючий і на все готовий заради сиру", picture: pes-patron.svg, keepsake: 🧀, tags: [kids]}
