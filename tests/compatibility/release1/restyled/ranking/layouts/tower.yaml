front:
  upper:
    turn: 0
    boxes:
      wall: {turn: 0}
      bricks: {turn: 0}
      floor: {turn: 0}
      window: {turn: 0}
      number: {turn: 0}
      label: {turn: 0}
  roof:
    turn: 0
    boxes:
      crown: {turn: 0}
      battlements: {turn: 0}
      band: {turn: 0}
      title: {turn: 0}
  lower:
    turn: 0
    boxes:
      wall: {turn: 0}
      bricks: {turn: 0}
      floor: {turn: 0}
      window: {turn: 0}
      number: {turn: 0}
      label: {turn: 0}
  ground: {turn: 0}
