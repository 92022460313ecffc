# Shuffled in with the characters, so the back is theirs.
format: 1
extends: characters
name: Blank characters
front:
  portrait: none
  badge: none
  text: none
  rule: none
  note: none
  sketch: {shape: arch, width: 43, top: 7, height: 43, stroke: accent, stroke_width: 0.3, dash: 1.2}
  name-line: {shape: line, start: 7, end: 7, bottom: 26, height: 0, stroke: accent, stroke_width: 0.4}
  name: {text: {field: text}, start: 7, end: 7, bottom: 20.5, height: 5, size: 8, min_size: 6, colour: soft}
  note-line: {shape: line, start: 7, end: 7, bottom: 11.5, height: 0, stroke: accent, stroke_width: 0.4}
  about: {text: {field: note}, start: 7, end: 7, bottom: 6, height: 5, size: 8, min_size: 6, colour: soft}
