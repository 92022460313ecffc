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
  - {id: edith-piaf, text: "Édith Piaf", note: "Chanteuse passionnée qui donne tout, dépense tout et ne regrette rien", picture: edith-piaf.svg, keepsake: 🎙️}
  - {id: louis-de-funes, text: "Louis de Funès", note: "Acteur comique, colérique à l’écran et amoureux de ses rosiers", picture: louis-de-funes.svg, keepsake: 🎬}
  - {id: zidane, text: "Zinédine Zidane", note: "Footballeur calme et discret, jusqu’à ce qu’on le provoque", picture: zidane.svg, keepsake: 🏆, tags: [kids]}
  - {id: d-artagnan, text: "D’Artagnan", note: "Mousquetaire fougueux et loyal, qui se bat en duel pour un rien", picture: d-artagnan.svg, keepsake: 🤺, tags: [kids]}
  - {id: arsene-lupin, text: "Arsène Lupin", note: "Gentleman cambrioleur qui prévient avant de passer", picture: arsene-lupin.svg, keepsake: 🎩}
  - {id: petit-prince, text: "Le Petit Prince", note: "Enfant rêveur et sensible, qui insiste jusqu’à avoir sa réponse", picture: petit-prince.svg, keepsake: 🌹, tags: [kids]}
  - {id: obelix, text: "Obélix", note: "Gaulois susceptible et toujours affamé, qui ne sent pas sa force", picture: obelix.svg, keepsake: 🍖, tags: [kids, starter]}
  - {id: haddock, text: "Le capitaine Haddock", note: "Marin soupe au lait, maladroit et fidèle, jamais à court de jurons", picture: haddock.svg, keepsake: ⚓, tags: [kids]}
  - {id: petite-souris, text: "La Petite Souris", note: "Discrète et ponctuelle, elle travaille la nuit et paie toujours", picture: petite-souris.svg, keepsake: 🦷, tags: [kids, starter]}
