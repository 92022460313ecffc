# Everything in the box that is not a deck.
format: 1
blanks:
  - {id: blank, text: Name, note: "Who is it?", count: 15, tags: [extra]}
next-player:
  - {id: next-player, text: The next player, note: "Whoever judges next. Be kind, or at least be quick.", picture: next-player.svg, keepsake: 👉}
judge-decision:
  - {id: first, text: 1st, place: 1}
  - {id: second, text: 2nd, place: 2}
  - {id: third, text: 3rd, place: 3}
player-guess:
  - {id: first, text: 1st, place: 1}
  - {id: second, text: 2nd, place: 2}
  - {id: third, text: 3rd, place: 3}
rival-guess:
  - {id: first, text: 1st, place: 1}
  - {id: second, text: 2nd, place: 2}
  - {id: third, text: 3rd, place: 3}
results:
  - {id: right, text: Right, note: Questions that you got right go under this card., colour: green, symbol: tick}
  - {id: wrong, text: Wrong, note: Questions that you got wrong go under this card., colour: red, symbol: cross}
score-card:
  - {id: score-card, text: Scan to keep score}
score-sheet:
  - {id: teams, text: Team game}
