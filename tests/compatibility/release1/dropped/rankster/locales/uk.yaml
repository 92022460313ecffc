drop: [characters/taras-shevchenko, characters/lesia-ukrainka, characters/skovoroda, characters/prymachenko,
  characters/kotyhoroshko, characters/kozak-mamai, characters/pan-kotskyi, characters/kaidashykha, characters/serduchka,
  characters/pes-patron]
