drop: [tiles/taco, tiles/montana-rusa]
