# Rankprint's printer settings. Options on the command line win over them.
format: 1
paper: "letter"
backs: "manual"
flip: "short"
back_offset: "0.5,-1"
back_order: "reverse"
margin: "7"
gap: "2"
cut_marks: "none"
