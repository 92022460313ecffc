format: 1
extends: tuck-box
front:
  front:
    boxes:
      tagline: {text: "Talk your tile to the top. Never let on that it’s yours."}
      players: {text: 3 to 5 players}
      age: {text: "Ages 8 and up, about 30 minutes"}
  back:
    boxes:
      blurb:
        text: >-
          What would scare off a burglar: an octopus, or a pair of socks? Each round you slip one
          secret tile among seven, and everyone argues them up and down a tower. The higher yours
          ends, the more you score. Push it too hard, though, and the others will know whose it is.
