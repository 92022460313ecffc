front:
  frame: {turn: 0}
  logo: {turn: 0}
  title: {turn: 0}
  teams:
    turn: 0
    boxes:
      mark: {turn: 0}
      line: {turn: 0}
  how: {turn: 0}
  points:
    turn: 0
    boxes:
      band: {turn: 0}
      what: {turn: 0}
      home: {turn: 0}
      rival: {turn: 0}
      rows:
        turn: 0
        boxes:
          case: {turn: 0}
          home: {turn: 0}
          rival: {turn: 0}
          line: {turn: 0}
  headings:
    turn: 0
    boxes:
      band: {turn: 0}
      judge: {turn: 0}
      first: {turn: 0}
      second: {turn: 0}
  first-rounds:
    turn: 0
    boxes:
      number: {turn: 0}
      mark: {turn: 0}
      a: {turn: 0}
      b: {turn: 0}
      line: {turn: 0}
  later-rounds:
    turn: 0
    boxes:
      number: {turn: 0}
      mark: {turn: 0}
      a: {turn: 0}
      b: {turn: 0}
      line: {turn: 0}
  total: {turn: 0}
  totals:
    turn: 0
    boxes:
      box: {turn: 0}
      mark: {turn: 0}
