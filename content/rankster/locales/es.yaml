# Characters for Spain and Latin America. Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/queen-victoria
  - characters/bowser
  - characters/pippi
  - characters/mary-poppins
  - characters/elvis
  - characters/henry-viii
  - characters/blackbeard
  - characters/marie-kondo
  - characters/scrooge
  - characters/wicked-witch
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/nightingale
  - characters/jane-goodall
  - characters/tooth-fairy
  - characters/snow-queen
  - characters/shere-khan
characters:
  - {id: raton-perez, text: "El Ratón Pérez", note: "Discreto y cumplidor: trabaja de noche y siempre paga", picture: raton-perez.svg, keepsake: 🦷, tags: [kids, starter]}
  - {id: mafalda, text: "Mafalda", note: "Niña preguntona que critica a los adultos y se rebela contra la sopa", picture: mafalda.svg, keepsake: 🍲, tags: [kids, starter]}
  - {id: el-chavo, text: "El Chavo del 8", note: "Niño de vecindad que todo lo hace «sin querer queriendo»", picture: el-chavo.svg, keepsake: 🛢️, tags: [kids, starter]}
  - {id: el-zorro, text: "El Zorro", note: "Justiciero enmascarado que oculta su nombre, pero lo firma todo", picture: el-zorro.svg, keepsake: 🤺, tags: [kids]}
  - {id: sancho-panza, text: "Sancho Panza", note: "Escudero leal, comilón y miedoso, con un refrán para todo", picture: sancho-panza.svg, keepsake: 🧀}
  - {id: dali, text: "Salvador Dalí", note: "Pintor excéntrico que hace lo que sea por llamar la atención", picture: dali.svg, keepsake: 🎨}
  - {id: garcia-marquez, text: "Gabriel García Márquez", note: "Nobel colombiano, supersticioso, que exagera sin pestañear", picture: garcia-marquez.svg, keepsake: 📖}
  - {id: celia-cruz, text: "Celia Cruz", note: "Reina cubana de la salsa: alegre, incansable y el alma de la fiesta", picture: celia-cruz.svg, keepsake: 🎤}
  - {id: rafa-nadal, text: "Rafa Nadal", note: "Tenista humilde, lleno de manías, que no da una bola por perdida", picture: rafa-nadal.svg, keepsake: 🏆, tags: [kids]}
  - {id: rosalia, text: "Rosalía", note: "Cantante perfeccionista que lo mezcla todo sin pedir permiso", picture: rosalia.svg, keepsake: 🏍️}
