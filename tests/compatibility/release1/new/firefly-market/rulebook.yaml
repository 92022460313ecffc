format: 1
pages: 1
samples:
  cake: {kind: wares, title: Cloud Cake, stall: treat, cost: 2, stars: 3, picture: 🍰, body: Hold on to the plate or it floats away.}
  owl: {kind: wares, title: Owl’s Opera, stall: tune, cost: 4, stars: 6, picture: 🦉, body: Three acts of asking who.}
  moon: {kind: wares, title: Pocket Moon, stall: charm, cost: 4, stars: 6, picture: 🌙, body: Keep away from tides.}
  frog: {kind: wares, title: Frog Chorus, stall: tune, cost: 2, stars: 3, picture: 🐸, body: Forty voices. No rehearsals.}
  firefly: {kind: fireflies}
blocks:
  cover:
    wide: true
    size: 180x54mm
    figure:
      sky: {shape: rectangle, radius: 4, fill: night}
      sparkle-1: &sparkle {shape: sparkle, fill: glow, start: 80, top: 7, width: 5.5, height: 5.5}
      sparkle-2: {<<: *sparkle, start: 71, top: 23, width: 3, height: 3}
      sparkle-3: {<<: *sparkle, start: 62, top: 5, width: 2.6, height: 2.6}
      sparkle-4: {<<: *sparkle, start: 91, top: 44, width: 3, height: 3}
      title: {text: {field: game}, start: 8, width: 66, top: 3.5, height: 32, size: 42, weight: 900, leading: 0.95, colour: glow, align: start}
      motto: {text: "The woods are open late, and the money flies away.", start: 8, width: 86, top: 36, height: 7, size: 11.5, weight: 700, colour: white, align: start}
      facts: {text: "2 to 4 players, from age 7, about 15 minutes", start: 8, width: 80, top: 42.5, height: 6, size: 9.5, weight: 600, colour: moon, align: start}
      cake: {sample: cake, end: 53, width: 26, top: 10, height: 36.4, turn: -11}
      moon: {sample: moon, end: 6, width: 26, top: 10, height: 36.4, turn: 11}
      owl: {sample: owl, end: 28, width: 29, top: 5, height: 40.6}

  goal-heading: {heading: The idea}
  goal:
    paragraph: >-
      At the night market, everything is paid for in fireflies. They never stay spent: they flit to
      the other wares, and go home with whoever buys those. Fill your basket with the most stars.
  contents: {contents: true}

  setup-heading: {heading: Set up}
  setup-market: {step: Shuffle the wares into a deck. Lay four face up in a row. This is the market.}
  setup-fireflies: {step: Give each player 3 fireflies. The rest are the meadow.}
  setup-first: {step: "Whoever went to bed latest last night starts. Play goes to the left."}

  turn-heading: {heading: "On your turn, do one"}
  buy:
    title: Buy a ware
    point: >-
      Pay the cost in its corner: put each firefly on a different one of the other wares. A fourth
      firefly goes to the meadow. Put the ware face up in front of you, and keep any fireflies that
      were on it. If it says “At once”, do that now. Then fill the gap from the deck, if you can.
  gather:
    title: Gather fireflies
    point: >-
      Take 2 fireflies from the meadow, or all of those on one ware. You may not gather while you
      hold 5 or more.
  short:
    paragraph: >-
      You cannot pay with fireflies that are still on a ware. If a card or a rule gives you
      more fireflies than there are, take what there is.

  example-heading: {heading: An example}
  example-figure:
    size: 86x39mm
    figure:
      market:
        top: 0
        height: 28
        columns: 4
        gap: 2
        each: [owl, cake, moon, frog]
        boxes:
          ware: {sample: {field: item}}
      bought: {shape: down, start: 28.5, width: 7, top: 30.5, height: 7, fill: treat}
      first: {sample: firefly, start: 5.5, width: 9, top: 29.5, height: 9}
      second: {sample: firefly, start: 49.5, width: 9, top: 29.5, height: 9}
  example:
    paragraph: >-
      Mia buys the Cloud Cake for 2. She puts one firefly on the Opera and one on the Moon, which
      she hopes that nobody else can afford.

  end-heading: {heading: Closing time}
  end:
    paragraph: >-
      When someone has six wares, finish the round, so that everyone has had as many turns. Then
      count your stars.
  stars:
    widths: [1, 1]
    table:
      - [You have, Stars]
      - [A ware, "Its number, and any more that it promises"]
      - ["A set of one Treat, one Tune and one Charm", 2 for each set]
  winner: {callout: The most stars win. A tie goes to the player with more fireflies left.}
  credits: {credits: true}
