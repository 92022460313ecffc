# Square where the guess cards are round, and speaking from the other side.
format: 1
extends: player-guess
name: Rival cards
colours: {accent: purple}
front:
  label: {text: Rival’s ranking}
  emblem:
    boxes:
      shield: {shape: rectangle, top: 2, bottom: 7, radius: 3}
      place: {top: 4, bottom: 9}
      tail: {start: 31, top: 39.8, height: 7, turn: 0}
back:
  shield: {shape: rectangle, radius: 3}
  label: {text: Rival’s ranking}
