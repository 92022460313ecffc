# An example of a game that is neither Ranking nor Rankster.
# "rankprint new FOLDER --from firefly-market" makes a copy to change.
format: 1
title: Firefly Market
language: en
rulebook: rulebook.yaml
scoring:
  players: 2-4
  columns: [Stars on wares, At dawn, Glades, {name: Full sets, each: 3}]
