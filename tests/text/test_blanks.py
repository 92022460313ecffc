import pytest

import rankprint
from tests.pdf_tools import open_pdf
from tests.translation.support import write


@pytest.mark.slow
@pytest.mark.parametrize("sign", ["_", ".", "-", "＿"])
@pytest.mark.parametrize(
    "card",
    ["I never leave home without my {}!", "{}: the musical", "First {}, then {}", "名前は{}です"],
)
def test_a_blank_stays_on_one_line_and_the_words_keep_their_size(tmp_path, card, sign):
    lengths = (4, 6, 60)
    cards = "".join(f'  - "{card.replace("{}", sign * length)}"\n' for length in lengths)
    write(tmp_path, {"deck.yaml": f"questions:\n{cards}"})
    (file,) = rankprint.build(tmp_path / "deck.yaml", output=tmp_path / "out.pdf").files
    with open_pdf(file.path) as pdf:
        short, usual, long = (pdf.chars(piece.page, piece.box_mm) for piece in file.pieces)
    first = card.removeprefix("{}: ")[0]
    assert (
        len({next(c.size for c in chars if c.text == first) for chars in (short, usual, long)}) == 1
    )
    signs = [char for char in long if char.text == sign]
    assert len({round(char.box[1]) for char in signs}) == card.count("{}")
    assert max(char.box[0] for char in signs) - min(char.box[0] for char in signs) > 20
    assert 4 * card.count("{}") <= sum(char.text == sign for char in usual) <= len(signs)
