format: 1
pages: 2
samples:
  theme: {kind: themes, text: Would scare off a burglar}
  banana: {kind: tiles, text: Banana, picture: 🍌}
  octopus: {kind: tiles, text: Octopus, picture: 🐙}
  rocket: {kind: tiles, text: Rocket, picture: 🚀}
  cactus: {kind: tiles, text: Cactus, picture: 🌵}
  socks: {kind: tiles, text: Socks, picture: 🧦}
  volcano: {kind: tiles, text: Volcano, picture: 🌋}
  teddy: {kind: tiles, text: Teddy bear, picture: 🧸}
  red-stone: {kind: stones, colour: red, symbol: heart}
  blue-stone: {kind: stones, colour: blue, symbol: square}
blocks:
  cover:
    wide: true
    size: 180x52mm
    figure:
      crown: {shape: crown, start: 0.5, width: 12, top: 0, height: 8.5, fill: gold}
      title: {text: {field: game}, start: 0, end: 80, top: 7, height: 23, size: 58, weight: 950, colour: royal, align: start, with: {own_title: {top: 9.5, height: 20}}}
      motto: {text: Talk your tile to the top. Never let on that it’s yours., start: 0, end: 84, top: 30.5, height: 11, size: 13, weight: 750, align: start}
      facts: {text: 3 to 5 players, start: 0, end: 84, top: 41.5, height: 5, size: 10.5, weight: 750, colour: soft, align: start}
      age: {text: "Ages 8 and up, about 30 minutes", start: 0, end: 84, top: 46.5, height: 5, size: 10.5, weight: 750, colour: soft, align: start}
      theme: {sample: theme, unless: cover, end: 47, width: 30, top: 4, height: 42, turn: -7}
      octopus: {sample: octopus, unless: cover, end: 24, width: 22, top: 2, height: 22, turn: 5}
      socks: {sample: socks, unless: cover, end: 22, width: 22, top: 26, height: 22, turn: -4}
      cactus: {sample: cactus, unless: cover, end: 1, width: 22, top: 13, height: 22, turn: 9}
      photo: {picture: {field: cover}, when: cover, end: 0, width: 76, radius: 3}
  dedication:
    when: dedication
    wide: true
    size: 180x12mm
    figure:
      ribbon: {shape: rectangle, radius: 2.5, fill: highlight, tint: 0.18}
      words: {text: {field: dedication}, start: 4, end: 4, top: 1, bottom: 1, size: 15, min_size: 6, weight: 700, italic: true, colour: brand}

  goal-heading: {heading: The idea}
  goal:
    paragraph: >-
      What would scare off a burglar: an octopus, or a pair of socks? Each round you slip one
      secret tile among seven, and everyone argues them up and down a tower. The higher yours
      ends, the more you score. Push it too hard, though, and the others will know whose it is.

  contents-heading: {heading: In the box}
  contents: {contents: true}
  tonight:
    when: tonight_pages
    callout: >-
      Print pages 1 to {tonight_pages} for tonight. They hold all that a first evening needs, and
      the other cards can wait.

  setup-heading: {heading: Set up}
  setup-table:
    step: >-
      Lay the tower in the middle of the table, with room for a row of tiles beside each slot.
      Shuffle the tiles and the themes into two face-down stocks.
  setup-colour:
    step: >-
      Take a player card, and put the marker of your colour on 0 of the score track. Take one
      stone in each opponent’s colour, and none in your own.
  setup-hand:
    step: Draw 6 tiles. They are your hand, so keep them hidden.
  ruling-start: {step: "The youngest player starts, and the start passes to the left each round."}

  round-heading: {heading: Play a round}
  round-theme:
    title: Play a tile
    step: >-
      Turn up a theme and read it out. Everyone chooses a tile from their hand that could fit it,
      and plays it face down. Remember which one is yours.
  round-seven:
    title: Make it seven
    step: >-
      Add face-down tiles from the stock until there are 7. Shuffle them, and lay them face up
      beside slot 3.
  round-move:
    title: One up, one down
    step: >-
      Take turns, going to the left. On your turn, pick two tiles in the same slot and say which
      fits the theme better, and why. Move it up one slot, and the other down one slot. You can
      never compare tiles in different slots. Bluffing is welcome.
  move-figure:
    size: 86x45mm
    figure:
      slots:
        each: [{slot: 4, wall: "#f3f3cf"}, {slot: 3, wall: "#dff1dc"}, {slot: 2, wall: "#d9eef0"}]
        boxes: &storey
          wall: {shape: rectangle, start: 0, width: 11, fill: {field: wall}, stroke: royal}
          number: {text: {field: slot}, start: 0, width: 11, size: 17, weight: 900, colour: royal}
          floor: {shape: line, start: 11, bottom: 0, height: 0, stroke: rule, stroke_width: 0.2}
      octopus: {sample: octopus, start: 13, width: 13, top: 1, height: 13}
      up: {shape: up, start: 16.5, width: 6, top: 16, height: 6, fill: gold}
      down: {shape: down, start: 16.5, width: 6, top: 23, height: 6, fill: royal}
      teddy: {sample: teddy, start: 13, width: 13, top: 31, height: 13}
      others:
        start: 26
        width: 60
        height: 11.5
        columns: 5
        each: [banana, rocket, cactus, socks, volcano]
        boxes: {tile: {sample: {field: item}}}
      better: {text: “Eight arms. It can hold eight frying pans.”, start: 28, top: 1, height: 13, size: 9.5, italic: true, weight: 650, align: start}
      worse: {text: “This one would just offer him a hug.”, start: 28, top: 31, height: 13, size: 9.5, italic: true, weight: 650, align: start}
  round-guess:
    title: Guess the mover’s tile
    step: >-
      After each move, every other player may guess which tile belongs to the player who just
      moved: put your stone of that player’s colour on any tile. You have only one such stone, and
      you can only guess the mover.
  round-again:
    title: Keep going
    step: Repeat steps 3 and 4, one player after another, until the round ends.
  round-end:
    title: Own up
    step: >-
      The round ends as soon as one tile is on slot 6 and another is on slot 0. After the last
      guesses, everyone says which tile was theirs.
  round-score:
    title: Score
    step: >-
      You score the slot of your tile, minus 1 for each stone of your own colour on it. Stones of
      other colours count for nothing. Move your marker along the track.
  round-tidy:
    title: Clear the tower
    step: >-
      Take back your stones, discard the 7 tiles and the theme, and each draw one new tile.

  example-heading: {heading: An example}
  example-figure:
    size: 86x133mm
    figure:
      slots:
        each:
          - {slot: 6, wall: "#fbd97a", tile: volcano}
          - {slot: 5, wall: "#fdeab8", tile: rocket}
          - {slot: 4, wall: "#f3f3cf", tile: octopus}
          - {slot: 3, wall: "#dff1dc", tile: cactus}
          - {slot: 2, wall: "#d9eef0", tile: socks}
          - {slot: 1, wall: "#dfe8f6", tile: banana}
          - {slot: 0, wall: "#e4e1ee", tile: teddy}
        boxes:
          <<: *storey
          tile: {sample: {field: tile}, start: 13, width: 17, height: 17}
      stones:
        start: 28
        width: 7.5
        top: 40
        height: 15
        each: [red-stone, red-stone]
        boxes: {stone: {sample: {field: item}, inset: 0.2}}
      stray: {sample: blue-stone, start: 28.2, width: 7.1, top: 63, height: 7.1}
      blue: {text: "Blue: slot 6 and no stones. 6 points.", start: 38, top: 1, height: 17, size: 10.5, weight: 750, colour: blue, align: start}
      red: {text: "Red: slot 4, minus two red stones. 2 points.", start: 38, top: 39, height: 17, size: 10.5, weight: 750, colour: red, align: start}
      green: {text: "Green: slot 3. The blue stone is a wrong guess. 3 points.", start: 38, top: 58, height: 17, size: 10.5, weight: 750, colour: green, align: start}
      stock: {text: The other four tiles came from the stock and score for nobody., start: 38, top: 96, height: 17, size: 10, weight: 600, colour: soft, align: start}

  end-heading: {heading: Who wins}
  end:
    callout: >-
      The game is over after a round in which someone has 15 points or more. The highest total
      wins, and that player is the RanKING. Equal highest totals share the crown.

  rulings-heading: {heading: Rulings}
  ruling-guesses:
    point: >-
      You may still guess after the last move of a round. A placed stone stays on its tile, and
      moves with it, until the round is scored.
  ruling-negative:
    point: >-
      A round can score below zero: slot 0 with two stones of your colour is −2. As a house rule,
      you can count such a round as 0.
  ruling-join:
    point: >-
      Players may join or leave between rounds, as long as 3 to 5 remain. A late-comer starts level
      with the lowest total. Whoever leaves keeps their points, and is passed over for the start.
  ruling-target: {point: "For a shorter or longer game, agree on a target other than 15."}
  ruling-stock: {point: "When the tiles or the themes run out, shuffle their discards into a new stock."}

  scorer-heading: {heading: Let a phone keep score, when: scorer_url}
  scorer:
    when: scorer_url
    size: 86x36mm
    figure:
      code: {qr: {field: scorer_url}, start: 0, width: 36, height: 36}
      computer:
        text: Run “rankprint serve” on a computer on the same Wi-Fi, then scan this code or the score card. The track works just as well.
        unless: scorer_hosted
        <<: &beside {start: 38, top: 1, bottom: 11, size: 9.5, min_size: 7, weight: 500, align: start, balance: false}
      internet:
        text: Scan this code or the score card. It needs an internet connection the first time. The track works just as well.
        when: scorer_hosted
        <<: *beside
      address: {text: {field: scorer_short_url}, start: 38, bottom: 1, height: 9.5, size: 7.5, min_size: 6, weight: 700, colour: brand, align: start}

  assembly-heading: {heading: Make the game}
  assembly-print:
    point: >-
      Print at 100% and check the ruler on a sheet. Tiles are secret, so use card of 200 g/m² or
      more, or glue the sheets to a cereal box.
  assembly-cut:
    point: >-
      Cut along the marks, long cuts first. The tower and the track each have two parts, to lay
      edge to edge. Fold each part once to put it away.

  credits-heading: {heading: Credits}
  credits: {credits: true}
