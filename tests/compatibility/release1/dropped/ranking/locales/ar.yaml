drop: [tiles/camel, tiles/frying-pan, tiles/falafel, tiles/teapot, themes/family-chat]
