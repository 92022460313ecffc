sheet:
  text: Sheet {number} of {total}
  note: In the margin of each sheet of pieces. Keep it very short.
sheet-back:
  text: Back of sheet {number} of {total}
  note: In the margin of the reverse side of a sheet. Keep it very short.
page:
  text: Page {number}
  note: In the margin of a sheet. The PDF's page number, for printing a spoiled sheet again.
scale:
  text: Print at 100%. This ruler is {length} mm long.
  note: Beside a printed ruler that shows whether the printer shrank the page. One short line.
scale-short:
  text: 100% = {length} mm
  note: The same on very small paper. The ruler has this length when printed at 100% scale.
adapted:
  text: adapted
  note: In the credit for the pictures, as in "OpenMoji (adapted)", when they have been redrawn.
fold:
  text: Fold on the dashed line, glue, then cut.
  note: In the margin of a sheet whose fronts and backs are printed side by side. One short line.
tuck-box:
  text: Box
  note: Names the folding cardboard box that holds the cards, on its sheets and in the bookmarks.
box-steps:
  text: >-
    Cut along the solid line. Score and fold the dashed lines. Glue the walls into a ring,
    then glue the bottom shut. The lid tucks in.
  note: Printed beside the flat box, in a small space.
box-glue:
  text: Glue
  note: On each tab of the box that takes glue. One short word, an instruction.
