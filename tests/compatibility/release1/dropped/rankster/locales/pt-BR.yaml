drop: [characters/saci, characters/monica, characters/pele, characters/emilia, characters/chaves, characters/ayrton-senna,
  characters/santos-dumont, characters/carmen-miranda, characters/xuxa, characters/rebeca-andrade]
