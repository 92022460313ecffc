# Every panel of the box is drawn from these boxes, with its name in `panel`. The front and the back
# are drawn for the size below, and scale to the real box. The others are strips that lie on their
# side, as thick as the box is deep.
format: 1
name: Box
size: 91x129mm
required: []
fields:
  panel: value  # front, back, side, lid, bottom or flap
  art_credit: text
  sample_1: value
  sample_2: value
  sample_3: value
  sample_4: value
  sample_5: value
shapes:
  rays: M50 50L42 0H58ZM50 50L78 0H100ZM50 50L100 20V38ZM50 50L100 62V80ZM50 50L100 100H78ZM50 50L58 100H42ZM50 50L22 100H0ZM50 50L0 80V62ZM50 50L0 38V20ZM50 50L0 0H22Z
front:
  ground: {shape: rectangle, unless: low_ink, fill: brand}
  front:
    when: {field: panel, is: front}
    boxes:
      title: {text: {field: game}, start: 6, end: 6, top: 8, height: 21, size: 50, min_size: 5, weight: 900, leading: 1, colour: white}
      tagline: {text: "", start: 6, end: 6, top: 29, height: 11.5, size: 12, min_size: 5, weight: 750, leading: 1.1, colour: white}
      stage:
        top: 42.5
        bottom: 15
        with: {dedication: {bottom: 24}}
        boxes:
          sky: {shape: rectangle, unless: low_ink, fill: highlight, tint: 0.3}
          rays: {shape: rays, unless: low_ink, fill: highlight, tint: 0.6}
          cover: {picture: {field: cover}, when: cover, inset: 3, radius: 2.5}
          samples:
            unless: cover
            inset: 3.5
            boxes:
              second: {sample: {field: sample_2}, start: 0.5, width: 24%, top: 0, height: 46%, turn: -5}
              third: {sample: {field: sample_3}, end: 0.5, width: 24%, top: 0, height: 46%, turn: 5}
              fourth: {sample: {field: sample_4}, start: 0.5, width: 24%, bottom: 0, height: 46%, turn: 4}
              fifth: {sample: {field: sample_5}, end: 0.5, width: 24%, bottom: 0, height: 46%, turn: -4}
              first: {sample: {field: sample_1}, width: 43%}
      dedication: {text: {field: dedication}, start: 5, end: 5, bottom: 13.5, height: 9.5, size: 13, min_size: 4, weight: 750, italic: true, leading: 1, colour: white}
      players: {text: "", start: 5, end: 5, bottom: 8, height: 5.5, size: 12, min_size: 5, weight: 900, colour: white}
      age: {text: "", start: 5, end: 5, bottom: 3.2, height: 4.8, size: 9.5, min_size: 5, weight: 700, colour: white}
  back:
    when: {field: panel, is: back}
    boxes:
      title: {text: {field: game}, start: 6, end: 6, top: 4, height: 13, size: 28, min_size: 4, weight: 900, leading: 1, colour: white}
      sheet: {shape: rectangle, inset: 4, top: 19, radius: 3, fill: white}
      blurb: {text: "", start: 8, end: 8, top: 22, height: 35, font: Nunito, size: 10.5, min_size: 4, weight: 650, leading: 1.2}
      samples:
        start: 8
        end: 8
        top: 62
        height: 48
        unless: scorer_url
        boxes:
          second: {sample: {field: sample_2}, start: 0, width: 31%}
          first: {sample: {field: sample_1}, width: 31%}
          third: {sample: {field: sample_3}, end: 0, width: 31%}
      scorer:
        when: scorer_url
        start: 6
        end: 6
        top: 58
        bottom: 11
        boxes:
          invitation: {text: Scan to keep score, top: 0, height: 6, size: 11, min_size: 4, weight: 800, colour: brand}
          code: {qr: {field: scorer_url}, top: 6, bottom: 6}
          address: {text: {field: scorer_address}, bottom: 0, height: 6, font: Nunito, size: 8, min_size: 4, weight: 600, leading: 1}
      credit: {text: {field: art_credit}, start: 6, end: 6, bottom: 5, height: 6, font: Nunito, size: 6, min_size: 4, weight: 600, leading: 1.05, colour: soft}
  edge:
    when: {field: panel, is: [side, lid, bottom]}
    boxes:
      logo: {shape: logo, start: 6, width: 9, height: 6, fill: highlight, mirror: false}
      title: {text: {field: game}, start: 18, end: 18, top: 15%, bottom: 15%, size: 32, min_size: 4, weight: 900, leading: 1, colour: white}
      other-logo: {shape: logo, end: 6, width: 9, height: 6, fill: highlight, mirror: false}
