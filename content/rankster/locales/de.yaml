# Characters for German-speaking tables. Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/marie-kondo
  - characters/bowser
  - characters/goldilocks
  - characters/scrooge
  - characters/wicked-witch
  - characters/queen-of-hearts
  - characters/queen-victoria
  - characters/blackbeard
  - characters/scheherazade
  - characters/serena-williams
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/nightingale
  - characters/houdini
characters:
  - {id: goethe, text: "Goethe", note: "Dichterfürst, der zu allem etwas sagt und sich gern reden hört", picture: goethe.svg, keepsake: 🖋️}
  - {id: beethoven, text: "Beethoven", note: "Komponist: aufbrausend, chaotisch und nicht zu bremsen", picture: beethoven.svg, keepsake: 🎼, tags: [kids]}
  - {id: sisi, text: "Kaiserin Sisi", note: "Rastlose Kaiserin, die vor jeder Pflicht auf Reisen flieht", picture: sisi.svg, keepsake: 👑}
  - {id: loriot, text: "Loriot", note: "Humorist: tadellos höflich und pingelig bis zur Katastrophe", picture: loriot.svg, keepsake: 🛋️}
  - {id: muenchhausen, text: "Baron Münchhausen", note: "Prahlt, flunkert und zieht sich aus jedem Schlamassel selbst heraus", picture: muenchhausen.svg, keepsake: 💣}
  - {id: frau-holle, text: "Frau Holle", note: "Streng, aber gerecht: Fleiß belohnt sie, und wer faul ist, hat Pech", picture: frau-holle.svg, keepsake: 🌨️, tags: [kids]}
  - {id: pumuckl, text: "Pumuckl", note: "Frecher Kobold, der alles versteckt, gern reimt und nie schuld ist", picture: pumuckl.svg, keepsake: 🪚, tags: [kids, starter]}
  - {id: hotzenplotz, text: "Räuber Hotzenplotz", note: "Polternder Räuber, der sich für schlau hält und doch hereinfällt", picture: hotzenplotz.svg, keepsake: ☕, tags: [kids]}
  - {id: sandmaennchen, text: "Das Sandmännchen", note: "Still und pünktlich; schickt jeden Abend alle ins Bett", picture: sandmaennchen.svg, keepsake: 💤, tags: [kids]}
  - {id: heidi, text: "Heidi", note: "Fröhliches Almkind: taut jeden Griesgram auf, hat schnell Heimweh", picture: heidi.svg, keepsake: 🏔️, tags: [kids]}
