# Names that all of this game's layouts share, and its rulebook too.
format: 1
colours:
  night: "#191740"
  dusk: "#34306e"
  mist: "#b9b3ea"
  glow: "#ffd34e"
  moon: "#fff6dc"
  ink: "#1c1b24"
  brand: dusk
  highlight: glow
  # A ware's "stall" names its colour, its scene and its emblem.
  treat: "#c93f55"
  tune: "#127a87"
  charm: "#7650b8"
  critter: "#4a7d2c"
# The four stalls' icons have one colour, so they take that of the text.
icons:
  firefly: icons/firefly.svg
  star: icons/star.svg
  glade: icons/glade.svg
  treat: icons/treat.svg
  tune: icons/tune.svg
  charm: icons/charm.svg
  critter: icons/critter.svg
keywords: [At once, Always, At dawn, Haggle, Shy, Plant, Sweep]
shapes:
  # A lantern, which the score pad, the score card and the box show.
  logo: M39 0H61V9H39ZM50 13C92 13 92 83 50 83C8 83 8 13 50 13ZM39 87H61V100H39Z
  ribbon: M0 0H100L98.5 50L100 100H0L1.5 50Z
  bolt: M62 0L8 58H44L34 100L92 38H56Z
