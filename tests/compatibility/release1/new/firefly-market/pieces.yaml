# Everything in the box that is not a deck.
format: 1
fireflies:
  - {id: firefly, count: 24}
