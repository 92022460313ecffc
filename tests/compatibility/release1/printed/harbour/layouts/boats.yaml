size: poker
font: Nunito
fields: {crew: value}
front:
  frame: {shape: rectangle, inset: 3, radius: 3, stroke: "#1f6fc5"}
  picture: {picture: {field: picture}, top: 8, width: 25, height: 25}
  text: {text: {field: text}, inset: 6, top: 40, bottom: 20, size: 18, colour: "#000000"}
  crew: {text: {field: crew}, bottom: 6, height: 10, colour: "#000000"}
back:
  disc: {shape: ellipse, width: 30, height: 30, fill: "#1f6fc5"}
