# Only what differs from the shipped box.
format: 1
front:
  ground: {fill: night}
  front:
    boxes:
      scene: {picture: cover.svg, fit: cover, behind: all, unless: low_ink}
      firefly: {picture: firefly.svg, top: 56, width: 44, height: 44, when: low_ink}
      stage: none
      title: {start: 14, end: 14, top: 15, height: 29, font: Rubik, size: 44, weight: 750, leading: 0.92, colour: glow}
      tagline: none
      players: {text: 2 to 4 players}
      age: {text: "From age 8, about 25 minutes"}
  back:
    boxes:
      title: {font: Rubik, weight: 750, colour: glow}
      blurb:
        text: >-
          The woods are open late, and the money flies away. Buy cloud cakes and teacup dragons,
          plant a moonlit grove, and mind where your fireflies land: they go home with the next
          customer.
  edge:
    boxes:
      title: {font: Rubik, weight: 750, colour: glow}
