boats:
  - {id: ferry, text: Ferry, picture: ⛴️, crew: 4}
  - {id: canoe, text: Canoe, crew: 1, count: 2}
  - {id: tug, text: A tug that pulls the largest ships, crew: 3}
