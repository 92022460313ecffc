drop: [tiles/sushi, tiles/oni, themes/mascot]
