drop: [characters/sindibad, characters/juha, characters/ashab, characters/ali-baba, characters/antara,
  characters/ibn-battuta, characters/ibn-firnas, characters/umm-kulthum, characters/fairuz, characters/mohamed-salah,
  characters/captain-majid, characters/grendizer, questions/payday]
