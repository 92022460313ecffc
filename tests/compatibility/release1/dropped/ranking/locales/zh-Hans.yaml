drop: [tiles/dumpling, tiles/panda]
