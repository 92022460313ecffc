drop: [characters/moliere, characters/edith-piaf, characters/louis-de-funes, characters/zidane, characters/d-artagnan,
  characters/arsene-lupin, characters/petit-prince, characters/obelix, characters/haddock, characters/petite-souris]
