format: 1
extends: tuck-box
front:
  front:
    boxes:
      tagline: {text: "Three famous names. One silly question. How well do you know the judge?"}
      players: {text: 3 to 12 players}
      age: {text: "Ages 8 and up, about 20 minutes"}
  back:
    boxes:
      blurb:
        text: >-
          Who would be the best babysitter: Moses, Han Solo or Madonna? One player, the judge, ranks
          three characters in secret. The others try to guess that ranking. There are no right
          answers, only the judge’s. Play all together, or in two teams.
