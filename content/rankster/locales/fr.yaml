# Characters for French-speaking tables. Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/marie-kondo
  - characters/bowser
  - characters/scrooge
  - characters/wicked-witch
  - characters/pippi
  - characters/elvis
  - characters/queen-victoria
  - characters/henry-viii
  - characters/serena-williams
  - characters/grinch
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/nightingale
  - characters/jane-austen
  - characters/tooth-fairy
characters:
  - {id: moliere, text: "Molière", note: "Auteur et comédien qui se moque de tout le monde, surtout des pédants", picture: moliere.svg, keepsake: 🖋️}
  - {id: edith-piaf, text: "Édith Piaf", note: "Petite robe noire, voix immense et aucun regret", picture: edith-piaf.svg, keepsake: 🎙️}
  - {id: louis-de-funes, text: "Louis de Funès", note: "Acteur comique, colérique à l’écran et amoureux de ses rosiers", picture: louis-de-funes.svg, keepsake: 🎬}
  - {id: zidane, text: "Zinédine Zidane", note: "Footballeur calme et discret, jusqu’à ce qu’on le provoque", picture: zidane.svg, keepsake: 🏆, tags: [kids]}
  - {id: d-artagnan, text: "D’Artagnan", note: "Quatrième des trois mousquetaires ; trois duels prévus dès son arrivée", picture: d-artagnan.svg, keepsake: 🤺, tags: [kids]}
  - {id: arsene-lupin, text: "Arsène Lupin", note: "Gentleman cambrioleur qui prévient avant de passer", picture: arsene-lupin.svg, keepsake: 🎩}
  - {id: petit-prince, text: "Le Petit Prince", note: "Possède une rose et trois volcans, mais voudrait un mouton", picture: petit-prince.svg, keepsake: 🌹, tags: [kids]}
  - {id: obelix, text: "Obélix", note: "Livreur de menhirs, tombé dans la marmite quand il était petit", picture: obelix.svg, keepsake: 🍖, tags: [kids, starter]}
  - {id: haddock, text: "Le capitaine Haddock", note: "Ami de Tintin, jamais à court de jurons, mille sabords !", picture: haddock.svg, keepsake: ⚓, tags: [kids]}
  - {id: petite-souris, text: "La Petite Souris", note: "Rachète les dents de lait et n’a jamais dit pour quoi faire", picture: petite-souris.svg, keepsake: 🦷, tags: [kids, starter]}
