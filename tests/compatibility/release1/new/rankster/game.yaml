# yaml-language-server: $schema=.schemas/game.json
format: 1
title: "Rankster"
language: en        # what the files in decks/ are written in
extends: rankster   # its rules, pieces, cards and translations; decks/ adds to them

# Inherited cards to leave out. "rankprint list rankster" shows every id.
drop:
  - characters/madonna    # one card
  # - characters          # all inherited cards of a kind
  # - questions
