drop: [tiles/varenyk]
