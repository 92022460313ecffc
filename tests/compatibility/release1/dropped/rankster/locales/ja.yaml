drop: [characters/murasaki-shikibu, characters/hokusai, characters/musashi, characters/momotaro, characters/kaguya-hime,
  characters/urashima-taro, characters/kappa, characters/sazae-san, characters/doraemon, characters/anpanman]
