# Characters for Brazil. Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/queen-victoria
  - characters/bowser
  - characters/pippi
  - characters/scrooge
  - characters/mary-poppins
  - characters/elvis
  - characters/henry-viii
  - characters/marie-kondo
  - characters/scheherazade
  - characters/blackbeard
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/nightingale
  - characters/jane-goodall
  - characters/snow-queen
characters:
  - {id: saci, text: "Saci-Pererê", note: "Travesso do folclore: chega num redemoinho e some com as suas coisas", picture: saci.svg, keepsake: 🌪️, tags: [kids, starter]}
  - {id: monica, text: "Mônica", note: "Dona da rua; responde a planos infalíveis com coelhadas", picture: monica.svg, keepsake: 🧸, tags: [kids, starter]}
  - {id: pele, text: "Pelé", note: "Rei do futebol: sorridente, confiante e fã número um do Pelé", picture: pele.svg, keepsake: 🏆, tags: [kids, starter]}
  - {id: emilia, text: "Emília", note: "Boneca de pano tagarela, mandona e cheia de ideias malucas", picture: emilia.svg, keepsake: 🧵, tags: [kids]}
  - {id: chaves, text: "Chaves", note: "Menino da vila que faz tudo “sem querer querendo”", picture: el-chavo.svg, keepsake: 🛢️, tags: [kids]}
  - {id: ayrton-senna, text: "Ayrton Senna", note: "Piloto intenso, para quem o segundo lugar é uma derrota", picture: ayrton-senna.svg, keepsake: 🏎️}
  - {id: santos-dumont, text: "Santos Dumont", note: "Inventor elegante e supersticioso que testa tudo em si mesmo", picture: santos-dumont.svg, keepsake: 🛩️}
  - {id: carmen-miranda, text: "Carmen Miranda", note: "Cantora exuberante e brincalhona, que nunca passa despercebida", picture: carmen-miranda.svg, keepsake: 🍍}
  - {id: xuxa, text: "Xuxa", note: "Rainha dos Baixinhos: animada, franca e louca por bichos", picture: xuxa.svg, keepsake: 🛸}
  - {id: rebeca-andrade, text: "Rebeca Andrade", note: "Ginasta tranquila e sorridente, que sempre dá a volta por cima", picture: rebeca-andrade.svg, keepsake: 🥇, tags: [kids]}
