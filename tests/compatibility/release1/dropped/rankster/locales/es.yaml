drop: [characters/raton-perez, characters/mafalda, characters/el-chavo, characters/el-zorro, characters/sancho-panza,
  characters/dali, characters/garcia-marquez, characters/celia-cruz, characters/rafa-nadal, characters/rosalia]
