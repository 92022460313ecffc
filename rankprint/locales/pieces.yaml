draft:
  text: DRAFT
  note: A tiny stamp on a card that is not ready to print. One short word.
art-credit:
  text: "Emoji: OpenMoji (openmoji.org), CC BY-SA 4.0."
  note: A credit that the licence requires. Keep the names as they are.
art-credit-adapted:
  text: "Emoji: adapted from OpenMoji (openmoji.org), CC BY-SA 4.0."
  note: The same credit, when the emoji are redrawn as lines to save ink. Keep the names as they are.
tool-credit:
  text: Typeset with Rankprint. Fonts under the SIL Open Font License.
  note: The last line of a rulebook. Keep the names as they are.
