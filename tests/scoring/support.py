import zxingcpp

import rankprint
from tests.pdf_tools import open_pdf


def printed_codes(game, **options):
    """Builds a game's score card, and returns what a phone reads from its pixels."""
    (file,) = rankprint.build(game, only="score-card", output=game / "card.pdf", **options).files
    with open_pdf(file.path) as pdf:
        return [found.text for found in zxingcpp.read_barcodes(pdf.render(dpi=200))]
