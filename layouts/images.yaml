# Finished art: each picture is a whole face. Art that includes bleed needs --picture-bleed.
format: 1
name: Finished cards
size: poker
fields: {back: picture}
required: [picture]
front:
  face: {picture: {field: picture}, fit: cover}
back:
  face: {picture: {field: back}, fit: cover}
