format: 1
title: My game
language: en              # what the cards are written in
rulebook: rulebook.yaml   # remove this line and that file to print the cards alone
# credits: [A game by Ada]

# What this folder can hold:
#   decks/      the cards: YAML, CSV, XLSX, ODS or text files, or folders of photos
#   layouts/    how each kind of card looks: cards.yaml draws the kind "cards"
#   pictures/   picture files that the cards name
#   fonts/      fonts that the layouts name
