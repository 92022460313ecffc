drop: [tiles/buffalo, tiles/camel, tiles/mosquito, tiles/mango, tiles/flip-flop, tiles/kite, tiles/drum,
  tiles/cricket-bat, tiles/auto-rickshaw]
