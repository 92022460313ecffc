# Names that all of this game's layouts share, and its rulebook too.
format: 1
colours:
  night: "#232052"
  dusk: "#34306e"
  glow: "#ffd34e"
  moon: "#fff6dc"
  brand: dusk
  highlight: glow
  # A ware's "stall" names both a colour and a shape, so the game works in grey too.
  treat: "#d1495b"
  tune: "#16808c"
  charm: "#7650b8"
shapes:
  treat: M50 95C20 72 0 54 0 32C0 16 12 6 26 6C37 6 46 12 50 23C54 12 63 6 74 6C88 6 100 16 100 32C100 54 80 72 50 95Z
  tune: M46 0H58C60 18 88 20 88 46C88 52 86 58 82 63C82 42 68 38 58 36V76C58 90 45 100 31 100C19 100 12 93 12 84C12 72 25 62 38 62Q43 62 46 63Z
  charm: M24 8H76L100 38L50 96L0 38Z
  sparkle: M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z
  crescent: M62 0C28 0 0 20 0 50C0 78 26 100 58 100C76 100 90 93 100 82C62 88 36 68 36 40C36 22 46 8 62 0Z
  flap: M0 0H100V62C100 84 78 100 50 100C22 100 0 84 0 62Z
  hills: M0 100V45C18 5 36 10 52 42C68 20 86 8 100 22V100Z
  bolt: M62 0L8 58H44L34 100L92 38H56Z
  wings: M50 22C38 0 6 24 0 78C0 110 44 92 50 22C56 92 100 110 100 78C94 24 62 0 50 22Z
  feelers: M40 100C36 40 20 10 0 0M60 100C64 40 80 10 100 0
