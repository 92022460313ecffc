format: 1
title: My game
language: en        # what the files in decks/ are written in
extends: rankster   # its rules, pieces, cards and translations; decks/ adds to them

# Inherited cards to leave out. "rankprint list rankster" shows every id.
drop:
  - characters/freud      # one card
  # - characters          # all inherited cards of a kind
  # - questions
