drop: [characters/goethe, characters/beethoven, characters/sisi, characters/loriot, characters/muenchhausen,
  characters/frau-holle, characters/pumuckl, characters/hotzenplotz, characters/sandmaennchen, characters/heidi]
