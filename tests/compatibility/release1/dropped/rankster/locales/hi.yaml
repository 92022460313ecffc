drop: [characters/birbal, characters/tenali-raman, characters/ghalib, characters/lata-mangeshkar, characters/shakuntala-devi,
  characters/sachin-tendulkar, characters/gabbar-singh, characters/chacha-chaudhary, characters/shaktimaan,
  characters/motu]
