format: 1
title: My game
language: en        # what the files in decks/ are written in
extends: ranking    # its rules, pieces, cards and translations; decks/ adds to them

# Inherited cards to leave out. "rankprint list ranking" shows every id.
drop:
  - themes/duel       # one card
  # - themes          # all inherited cards of a kind
  # - tiles
