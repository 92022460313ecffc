format: 1
pages: 2
samples:
  cake: {kind: wares, title: Cloud Cake, stall: treat, cost: 2, stars: 3, picture: 🍰, body: "Haggle *(It costs 1 {firefly} less if you have a ware of its stall.)*", flavour: Hold on to the plate or it floats away.}
  frog: {kind: wares, title: Frog Chorus, stall: tune, cost: 2, stars: 3, picture: 🐸, body: "Haggle *(It costs 1 {firefly} less if you have a ware of its stall.)*", flavour: Forty voices. No rehearsals.}
  lantern: {kind: wares, title: Paper Lantern, stall: charm, cost: 3, stars: 2, picture: 🏮, body: "At dawn: 1 {star} for each {firefly} you have left, up to 4.", flavour: Rooms to let. Bring your own light.}
  hedgehog: {kind: wares, title: Pincushion, stall: critter, cost: 1, stars: 2, picture: 🦔, body: "Shy *(Nobody may pay {firefly} onto it.)*", flavour: "Would like a hug, in theory."}
  home: {kind: glades, title: Home, picture: 🏡, body: Your grove starts here.}
  pond: {kind: glades, title: Lily Pond, picture: 🪷, body: "1 {star} for each {glade} that touches it"}
  fire: {kind: glades, title: Campfire, picture: 🔥, body: "2 {star}, or 4 {star} if it touches a Lily Pond"}
  lookout: {kind: glades, title: Lookout, picture: 🔭, body: "4 {star} if it does *not* touch your Home"}
  firefly: {kind: fireflies}
blocks:
  cover:
    wide: true
    size: 180x54mm
    figure:
      sky: {picture: banner.svg, fit: cover, radius: 4, unless: low_ink}
      title: {text: {field: game}, start: 8, width: 62, top: 4.5, height: 30, font: Rubik, size: 42, weight: 750, leading: 0.95, colour: glow, align: start}
      motto: {text: "The woods are open late, and the money flies away.", start: 8, width: 76, top: 36, height: 6, size: 10, weight: 700, colour: white, align: start}
      facts: {text: "2 to 4 players, from age 8, about 25 minutes", start: 8, width: 76, top: 42, height: 6, size: 9, weight: 600, colour: mist, align: start}

  goal-heading: {heading: The idea}
  goal:
    rich: true
    paragraph: >-
      At the night market, everything is paid for in fireflies. A {firefly} never stays spent: it
      flits to another ware, and goes home with whoever buys that. Fill your basket, plant a grove of
      glades {glade}, and have the most stars {star} at dawn.
  contents: {contents: true}

  ware-heading: {heading: A ware}
  ware-figure:
    size: 86x54mm
    figure:
      card: {sample: lantern, start: 0, width: 38.5}
      notes:
        start: 42
        align: start
        boxes:
          stars: &note {text: "**Stars** {star} that it is worth", rich: true, top: 1, height: 7, size: 9.5}
          stalls: {<<: *note, text: "**Stall:** {treat} Treat, {tune} Tune, {charm} Charm or {critter} Critter", top: 14, height: 11}
          cost: {<<: *note, text: "**Cost:** here 3 {firefly}", top: 28}
          body: {<<: *note, text: "**What it does.** The words in *italics* below that are only gossip.", top: 37, height: 14}

  setup-heading: {heading: Set up}
  setup-market: {rich: true, step: Shuffle the wares into a deck. Lay four face up in a row. This is the **market**.}
  setup-glades: {rich: true, step: "Give each player a Home {glade}, and put any other Homes away. Shuffle the other glades into a stack, and turn up three."}
  setup-fireflies: {rich: true, step: "Give each player 3 {firefly}. The rest are the **meadow**. Whenever you *gain* {firefly}, take them from there, as far as they last."}
  setup-first: {step: "Whoever went to bed latest last night starts. Play goes to the left."}

  turn-heading: {heading: "On your turn, do one"}
  buy:
    rich: true
    title: Buy a ware
    point: >-
      Pay its cost: put each {firefly} on a *different* one of the other wares, and any left over in
      the meadow. Lay the ware in front of you, and keep the {firefly} that were on it. Then fill the
      gap from the deck. No cost falls below 0.
  grow:
    rich: true
    title: Buy a glade
    point: >-
      Pay 3 {firefly} to the meadow. Lay a face-up {glade} in your **grove**, edge to edge with one
      that you have. Then turn up another, if any is left.
  gather:
    rich: true
    title: Gather fireflies
    point: >-
      Gain 2 {firefly}, or take all of those on one ware. You may not gather while you hold 5 or more.

  example-heading: {heading: An example}
  example-figure:
    size: 86x39mm
    figure:
      market:
        top: 0
        height: 28
        columns: 4
        gap: 2
        each: [frog, cake, lantern, hedgehog]
        boxes:
          ware: {sample: {field: item}}
      bought: {shape: down, start: 28.5, width: 7, top: 30.5, height: 7, fill: treat}
      first: {sample: firefly, start: 5.5, width: 9, top: 29.5, height: 9}
      second: {sample: firefly, start: 49.5, width: 9, top: 29.5, height: 9}
  example:
    rich: true
    paragraph: >-
      Mia has no {treat} yet, so she cannot Haggle, and pays 2 {firefly} for the Cloud Cake. The
      Pincushion is Shy, so they land on the Chorus and the Lantern.

  keywords-heading: {heading: Keywords}
  keywords:
    rich: true
    widths: [1, 3]
    table:
      - [Word, Meaning]
      - [At once, "Do this when you have bought the ware and filled its gap."]
      - [Always, "This holds from your next turn on."]
      - [At dawn, "Score this at the end, besides the ware’s own {star}."]
      - [Haggle, "It costs 1 {firefly} less if you have a ware of its stall."]
      - [Shy, "Nobody may put {firefly} on it when they pay."]
      - [Plant, "Lay a face-up {glade} in your grove for free."]
      - [Sweep, "Put a ware of the market under the deck and fill the gap. Its {firefly} stay for the new one."]

  grove-heading: {heading: Your grove}
  grove-figure:
    size: 86x53mm
    figure:
      home: &glade {sample: home, start: 4, top: 0, width: 26, height: 30}
      pond: {<<: *glade, sample: pond, start: 30.3}
      lookout: {<<: *glade, sample: lookout, start: 56.6}
      fire: {<<: *glade, sample: fire, start: 17.15, top: 22.8}
  grove:
    rich: true
    paragraph: >-
      Glades score at dawn, and your Home counts as one. This Lily Pond touches three, for 3 {star}.
      The Campfire beside it earns 4 {star}, and so does the Lookout, far from Home.

  end-heading: {heading: Dawn}
  end:
    paragraph: >-
      When someone has eight wares, finish the round, so that everyone has had as many turns. Then
      fill in the score pad, or scan the score card.
  stars:
    rich: true
    widths: [2, 3]
    table:
      - [Line, What to count]
      - [Stars on wares, "The number in each ware’s {star}"]
      - [At dawn, "The {star} that your wares promise"]
      - [Glades, "The {star} that your {glade} promise"]
      - [Full sets, "3 {star} for each set of {treat} {tune} {charm} {critter}. A ware is in one set at most."]
  winner: {rich: true, callout: "**The most {star} win.** In a tie, share the victory and the walk home."}
  credits: {credits: true}
