format: 1
pages: 2
samples:
  question: {kind: questions, text: "Who would be the best babysitter?"}
  moses: {kind: characters, text: Moses, picture: elder.svg, keepsake: 🌊}
  han-solo: {kind: characters, text: Han Solo, picture: han-solo.svg, keepsake: 🚀}
  madonna: {kind: characters, text: Madonna, picture: madonna.svg, keepsake: 🎤}
  judge-1: {kind: judge-decision, text: 1st, place: 1}
  judge-2: {kind: judge-decision, text: 2nd, place: 2}
  judge-3: {kind: judge-decision, text: 3rd, place: 3}
  guess-1: {kind: player-guess, text: 1st, place: 1}
  guess-2: {kind: player-guess, text: 2nd, place: 2}
  guess-3: {kind: player-guess, text: 3rd, place: 3}
blocks:
  cover:
    wide: true
    size: 180x52mm
    figure:
      logo: {shape: podium, start: 0.5, width: 13, top: 0, height: 8, fill: coral, mirror: false}
      title: {text: {field: game}, start: 0, end: 84, top: 8, height: 22, size: 52, weight: 850, colour: teal, align: start, with: {own_title: {top: 9.5, height: 20}}}
      motto: {text: Three famous names. One silly question. How well do you know the judge?, start: 0, end: 88, top: 30.5, height: 11, size: 12.5, weight: 600, align: start}
      facts: {text: 3 to 12 players, start: 0, end: 88, top: 41.5, height: 5, size: 10.5, weight: 600, colour: soft, align: start}
      age: {text: "Ages 8 and up, about 20 minutes", start: 0, end: 88, top: 46.5, height: 5, size: 10.5, weight: 600, colour: soft, align: start}
      moses: {sample: moses, unless: cover, end: 65, width: 19, top: 20, height: 26.6, turn: -11}
      han-solo: {sample: han-solo, unless: cover, end: 48.5, width: 19, top: 3, height: 26.6, turn: -3}
      madonna: {sample: madonna, unless: cover, end: 33, width: 19, top: 22, height: 26.6, turn: 4}
      question: {sample: question, unless: cover, end: 3, width: 29, top: 3.5, height: 40.6, turn: 8}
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
      Who would be the best babysitter: Moses, Han Solo or Madonna? One player, the judge, ranks
      three characters in secret. The others try to guess that ranking. There are no right answers,
      only the judge’s. Play all together, or in two teams.

  contents-heading: {heading: In the box}
  contents: {contents: true}
  tonight:
    when: tonight_pages
    callout: >-
      Print pages 1 to {tonight_pages} for tonight. They hold all that a first evening needs, and
      the other cards can wait.

  setup-heading: {heading: Set up}
  setup-decks:
    step: >-
      Shuffle the characters and the questions into two face-down decks. For more trouble, write
      friends and family on blank cards and shuffle them in with the characters.
  setup-aside:
    step: Put the guess cards, the result cards and the next-player card within reach.
  setup-judge:
    step: Choose the first judge, or let the youngest start. The judge takes the three decision cards.

  round-heading: {heading: Play a round}
  round-characters:
    title: Meet the characters
    step: >-
      Turn up three characters in a row. Replace any that somebody does not know. If you use the
      next-player card, it stays face up as one of the three, and you turn up only two.
  round-decide:
    title: The judge decides
    step: >-
      The judge draws a question, reads it in silence, and lays a decision card face down by each
      character. The judge gives no hints and stays out of the discussion.
  round-first:
    callout: >-
      1st is the character who best answers the question. If it asks who screams the loudest, 1st
      is the loudest.
  round-guess:
    title: The others guess
    step: >-
      The judge reads the question out. The guessers argue, agree on one ranking, and lay a guess
      card face up by each character.
  round-reveal:
    title: The verdict
    step: >-
      Turn the decision over. The guess is right only if all three places match. Discard the
      characters, and pass the decision cards to the next judge.

  example-heading: {heading: An example}
  example-figure:
    size: 86x68mm
    figure:
      question: {sample: question, start: 0, width: 20, top: 0, height: 28}
      judge: {text: The judge decided, start: 0, width: 21, top: 30, height: 18, size: 9, min_size: 7, weight: 600}
      guess: {text: The others guessed, start: 0, width: 21, top: 50, height: 18, size: 9, min_size: 7, weight: 600}
      row:
        start: 23
        columns: 3
        gap: 1.5
        each:
          - {who: moses, decided: judge-2, guessed: guess-1, verdict: cross, shade: red}
          - {who: han-solo, decided: judge-1, guessed: guess-2, verdict: cross, shade: red}
          - {who: madonna, decided: judge-3, guessed: guess-3, verdict: tick, shade: green}
        boxes:
          character: {sample: {field: who}, top: 0, height: 28}
          decision: {sample: {field: decided}, top: 30, height: 18}
          guess: {sample: {field: guessed}, top: 50, height: 18}
          verdict: {shape: {field: verdict}, end: 0, width: 4.4, top: 47, height: 4.4, fill: {field: shade}, mirror: false, solid: true}
  example:
    paragraph: >-
      The judge puts Han Solo first, Moses second and Madonna third. The others trusted Moses more.
      One place out of three is not enough, so their guess is wrong.

  coop-heading: {heading: "All together: 3 to 8 players"}
  coop-play:
    paragraph: >-
      Everyone but the judge guesses as one group. After each round, put the question under the
      Right or the Wrong card. The judge’s role goes round in seat order. With 3 or 4 players,
      everyone judges twice; with 5 or more, once.
  coop-end:
    callout: You all win if more questions lie under Right than under Wrong.

  teams-heading: {heading: "In teams: 4 to 12 players"}
  teams-play:
    paragraph: >-
      This is best with 6 or more. Form two teams of at least 2, which take turns to supply the
      judge. The judge’s team is Home, and the other is Rival.
  teams-call:
    paragraph: >-
      Home makes the guess. Before the decision is turned over, Rival calls that guess right, or
      calls it wrong and lays out a different ranking with the three Rival cards. Note the points
      on a score sheet.
  teams-points:
    widths: [26, 44, 15, 15]
    table:
      - [Home’s guess, Rival’s call, Home, Rival]
      - [Matches, “Right”, 2, 1]
      - [Matches, “Wrong”, 2, 0]
      - [Misses, “Right”, 0, 0]
      - [Misses, "“Wrong”, and its own ranking matches", 0, 1]
      - [Misses, "“Wrong”, and its own ranking misses", 0, 0]
  teams-end:
    callout: >-
      In teams, play twice as many rounds as the larger team has members. That way everyone judges,
      and both teams are Home equally often. The team with more points wins.

  rulings-heading: {heading: Rulings}
  ruling-next: {point: The next-player card stands for whoever judges next.}
  ruling-tie:
    point: >-
      All together, as many Right as Wrong is a tie, and no win. In teams, equal points are a tie.
  ruling-order:
    point: >-
      The team written down first is Home first. Within a team, judges follow seat order, and a
      smaller team starts again from its first player.
  ruling-same: {point: Rival may not call a guess wrong and then name that same ranking.}
  ruling-join:
    point: >-
      When somebody joins or leaves, the rounds played stand. The judges still to come follow from
      the new table, with both teams Home equally often.
  ruling-stock: {point: "When a deck runs out, shuffle its discards."}

  scorer-heading: {heading: Let a phone keep score, when: scorer_url}
  scorer:
    when: scorer_url
    size: 86x36mm
    figure:
      code: {qr: {field: scorer_url}, start: 0, width: 36, height: 36}
      computer:
        text: Run “rankprint serve” on a computer on the same Wi-Fi, then scan this code or the score card. Paper works just as well.
        unless: scorer_hosted
        <<: &beside {start: 38, top: 1, bottom: 11, font: Nunito, size: 9.5, min_size: 7, weight: 500, align: start, balance: false}
      internet:
        text: Scan this code or the score card. It needs an internet connection the first time. Paper works just as well.
        when: scorer_hosted
        <<: *beside
      address: {text: {field: scorer_short_url}, start: 38, bottom: 1, height: 9.5, font: Nunito, size: 7.5, min_size: 6, weight: 700, colour: brand, align: start}

  assembly-heading: {heading: Make the game}
  assembly-print:
    point: >-
      Print at 100% and check the ruler on a sheet. Decision cards lie face down, so use card of
      200 g/m² or more, or opaque sleeves.
  assembly-cut:
    point: Cut along the marks, long cuts first. Keep a pencil in the box for the blank cards and score sheets.

  credits-heading: {heading: Credits}
  credits: {credits: true}
