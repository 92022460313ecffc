drop: [tiles/milho]
