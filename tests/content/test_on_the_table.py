"""What the pieces must do on a table, measured from their PDFs."""

import re
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import rankprint
from tests.content.support import squeezed, write
from tests.pdf_tools import ink_box, open_pdf

pytestmark = pytest.mark.slow
DPI = 127
PER_MM = 5


def faces(game, folder, **options):
    """Returns each face upright and without its cut line, which takes 0.6 mm from each edge."""
    result = rankprint.build(game, paper="a4", output=folder / "out.pdf", gap=4, **options)
    assert result.diagnostics == ()
    (file,) = result.files
    images = {}
    with open_pdf(file.path) as pdf:
        for face in file.pieces:
            x, y, width, height = face.box_mm
            image = pdf.render(face.page, DPI, (x + 0.6, y + 0.6, width - 1.2, height - 1.2))
            images[face.id] = image.convert("RGB").rotate(face.turned, expand=True)
    return images


def text_of(game, folder, **options):
    result = rankprint.build(game, paper="a4", output=folder / "out.pdf", **options)
    assert result.diagnostics == ()
    with open_pdf(result.files[0].path) as pdf:
        return squeezed(pdf.all_text())


def area_of(image, colour):
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return apart.point(lambda value: 255 * (value < 12))


def show_through(images):
    """Returns the most that two cards differ in grey, when the card blurs them by 2 mm."""
    size = min(image.width for image in images), min(image.height for image in images)
    blur = ImageFilter.GaussianBlur(2 * PER_MM)
    blurred = [image.convert("L").resize(size).filter(blur) for image in images]
    return max(ImageChops.difference(*pair).getextrema()[1] for pair in combinations(blurred, 2))


def test_the_decision_cards_look_alike_against_the_light_and_the_guess_cards_do_not(tmp_path):
    secret, open_ = (
        show_through(list(faces("rankster", tmp_path, only=kind).values()))
        for kind in ("judge-decision", "player-guess")
    )
    assert secret < 0.15 * 255
    assert open_ > 3 * secret


def test_the_decision_cards_lie_in_one_row(tmp_path):
    (file,) = rankprint.build("rankster", tag="starter", paper="a4", output=tmp_path).files
    rows = {(f.page, round(f.box_mm[1])) for f in file.pieces if f.kind == "judge-decision"}
    assert len(rows) == 1
    assert "blanks" not in {face.kind for face in file.pieces}


def test_a_tile_has_no_ink_near_its_cut_and_a_large_caption(tmp_path):
    (image,) = faces("ranking", tmp_path, card="tiles/octopus").values()
    left, top, width, height = ink_box(image, DPI)
    assert min(left, top, 37.8 - left - width, 37.8 - top - height) + 0.6 > 2.7
    with open_pdf(tmp_path / "out.pdf") as pdf:
        assert [char.text for char in pdf.chars(1) if char.size >= 12.9] == list("Octopus")


def test_each_row_of_the_tower_has_a_lane_and_no_floor_reaches_the_cut(tmp_path):
    parts = faces("ranking", tmp_path, only="tower")
    for image in parts.values():
        left, _, width, _ = ink_box(image, DPI)
        assert left > 2
        assert left + width < 123
    # The lane of slot 6 is its wall's colour at 60%.
    left, top, right, bottom = area_of(parts["top"], "#fde8af").crop((250, 230, 630, 450)).getbbox()
    assert bottom - top >= 38.5 * PER_MM
    assert right - left > 70 * PER_MM


def test_the_start_of_the_track_holds_five_markers(tmp_path):
    marker, *_ = faces("ranking", tmp_path, only="markers").values()
    side = marker.width + 1.2 * PER_MM
    lower = faces("ranking", tmp_path, only="track")["lower"]
    space = area_of(lower, "#dff1dc").filter(ImageFilter.MinFilter(3))
    left, top, right, bottom = space.getbbox()
    assert ((right - left) // side) * ((bottom - top) // side) >= 5


def family(folder, size, base="rankster", kind="characters", more=""):
    photo = Image.new("RGB", size, "#00c800")
    ImageDraw.Draw(photo).rectangle((0, 0, size[0], size[1] // 40), fill="#0000c8")
    (folder / "pictures").mkdir()
    photo.save(folder / "pictures" / "gran.jpg", quality=95)
    keys = "title: The Okafor Family Edition\ncover: gran.jpg\ndedication: For Gran, at 80"
    write(folder, "game.yaml", f"extends: {base}\n{keys}\n")
    write(
        folder, "decks/own.yaml", f"{kind}: [{{id: gran, text: Gran, picture: gran.jpg{more}}}]\n"
    )
    return folder


@pytest.mark.parametrize("size", [(900, 1600), (900, 1200), (1200, 900), (1600, 900)])
@pytest.mark.parametrize("full", [False, True], ids=["plain", "with a note and two languages"])
@pytest.mark.parametrize(
    ("base", "kind", "area"),
    [
        ("rankster", "characters", 5645),
        ("rankster", "questions", 5645),
        ("ranking", "tiles", 1521),
        ("ranking", "themes", 2823),
    ],
)
def test_a_photo_covers_two_fifths_of_its_card_and_keeps_its_top(
    tmp_path, size, full, base, kind, area
):
    game = family(tmp_path, size, base, kind, ", note: Knows best" if full else "")
    write(game, "locales/uk.po", f'msgctxt "cards/{kind}/gran/text"\nmsgid "Gran"\nmsgstr "Баба"\n')
    options = {"second_lang": "uk"} if full else {}
    (image,) = faces(game, tmp_path, card=f"{kind}/gran", **options).values()
    body, top = (area_of(image, colour).getbbox() for colour in ("#00c800", "#0000c8"))
    # Smoothing blurs one pixel at each edge.
    assert (body[2] - body[0] + 1) * (body[3] - top[1] + 1) / PER_MM**2 >= 0.4 * area


def shown_of(photo):
    """Returns the width and height that show, in widths of the round head in its middle."""
    left, top, right, bottom = area_of(photo, "#00c800").getbbox()
    head = area_of(photo, "#c80000").getbbox()
    across = head[2] - head[0] + 1
    return (right - left + 1) / across, (bottom - top + 1) / across


@pytest.mark.parametrize(
    ("size", "width", "height"),
    [
        ((1200, 1200), 1, 1),
        ((1200, 900), 1, 1),
        ((1350, 900), 0.9, 1),
        ((1600, 900), 0.75, 1),
        ((900, 1200), 1, 0.8),
        ((900, 1350), 1, 0.7),
        ((900, 1600), 1, 0.6),
    ],
)
@pytest.mark.parametrize(
    ("base", "kind"),
    [
        ("rankster", "characters"),
        ("rankster", "questions"),
        ("ranking", "tiles"),
        ("ranking", "themes"),
    ],
)
def test_a_photo_is_cropped_no_more_than_its_share_needs(tmp_path, size, width, height, base, kind):
    game = family(tmp_path, size, base, kind)
    photo = Image.new("RGB", size, "#00c800")
    ImageDraw.Draw(photo).circle((size[0] / 2, 450), 400, fill="#c80000")
    photo.save(game / "pictures" / "gran.jpg", quality=95)
    (image,) = faces(game, tmp_path, card=f"{kind}/gran").values()
    across, down = shown_of(image)
    assert across * 800 / size[0] == pytest.approx(1, abs=1 - width + 0.02)
    assert down * 800 / size[1] == pytest.approx(1, abs=1 - height + 0.02)


@pytest.mark.parametrize("card_size", ["bridge", "tarot", "mini", "70x70mm", "3.5x2in"])
@pytest.mark.parametrize("size", [(1200, 1200), (1200, 900)])
def test_a_card_of_another_size_shows_as_much_of_a_photo(tmp_path, size, card_size):
    game = family(tmp_path, size)
    (image,) = faces(game, tmp_path, card="characters/gran", card_size=card_size).values()
    body, top = (area_of(image, colour).getbbox() for colour in ("#00c800", "#0000c8"))
    assert (body[2] - body[0]) / (body[3] - top[1]) == pytest.approx(size[0] / size[1], rel=0.03)


@pytest.mark.parametrize("size", [(900, 1600), (1600, 700)])
@pytest.mark.parametrize("base", ["ranking", "rankster"])
def test_the_cover_is_never_cropped(tmp_path, size, base):
    game = family(tmp_path, size, base, "tiles" if base == "ranking" else "characters")
    write(game, "decks/own.yaml", "")
    (file,) = rankprint.build(game, paper="a4", output=tmp_path, tuck_box=True).files
    front = next(face for face in file.pieces if face.kind == "tuck-box")
    with open_pdf(file.path) as pdf:
        for page in 1, front.page:
            left, top, right, bottom = area_of(pdf.render(page, DPI), "#00c800").getbbox()
            sides = sorted([right - left, bottom - top])
            assert sides[1] / sides[0] == pytest.approx(max(size) / min(size), rel=0.04)


@pytest.mark.parametrize(
    ("base", "kind", "words", "note_words"),
    [("ranking", "tiles", 6, 4), ("ranking", "themes", 11, 12), ("rankster", "questions", 28, 20)],
)
def test_a_photo_leaves_room_for_the_words_that_a_drawing_does(
    tmp_path, base, kind, words, note_words
):
    game = family(tmp_path, (1200, 900), base, kind)
    card = f"text: {'hello ' * words}, note: {'hello ' * note_words}"
    for picture in ("🐙", "gran.jpg"):
        write(game, "decks/own.yaml", f"{kind}: [{{id: gran, {card}, picture: {picture}}}]\n")
        assert text_of(game, tmp_path, card=f"{kind}/gran").count("hello") == words + note_words


def test_the_boards_take_two_sheets_even_where_a_third_would_cost_nothing(tmp_path):
    write(tmp_path, "game.yaml", "extends: ranking\nkeep: [tiles/pizza, themes/hat]\n")
    options = {"paper": "a4", "tuck_box": True, "no_qr": True}
    (file,) = rankprint.build(tmp_path, output=tmp_path / "out.pdf", **options).files
    assert len({face.page for face in file.pieces if face.kind in ("tower", "track")}) == 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", ["ranking", "rankster"])
def test_no_sheet_is_printed_for_one_card_and_every_label_is_whole(tmp_path, game, paper):
    (file,) = rankprint.build(game, paper=paper, low_ink=True, output=tmp_path).files
    on_page = Counter(face.page for face in file.pieces)
    cards = [face for face in file.pieces if max(face.box_mm[2:]) < 100]
    assert min(on_page[card.page] for card in cards) > 1
    with open_pdf(file.path) as pdf:
        assert re.findall(r"\+\d|…", pdf.all_text()) == []


@pytest.mark.parametrize(("base", "kind"), [("rankster", "characters"), ("ranking", "tiles")])
def test_an_own_edition_has_its_title_cover_and_dedication_everywhere(tmp_path, base, kind):
    game = family(tmp_path, (1200, 900), base, kind)
    for only in ("rulebook", "tuck-box"):
        assert "ForGran,at80" in text_of(game, tmp_path, only=only)
        with open_pdf(tmp_path / "out.pdf") as pdf:
            green = area_of(pdf.render(1, 25.4).convert("RGB"), "#00c800")
        assert green.histogram()[255] > 2500
    (file,) = rankprint.build(game, card=f"{kind}/gran", backs="duplex", output=tmp_path).files
    with open_pdf(file.path) as pdf:
        back = file.pieces[1]
        assert "TheOkaforFamilyEdition" in squeezed(pdf.text(back.page, back.box_mm))


@pytest.mark.parametrize(("game", "players"), [("ranking", "3to5"), ("rankster", "3to12")])
def test_the_box_holds_the_whole_game_and_says_who_it_is_for(tmp_path, game, players):
    (file,) = rankprint.build(game, only="tuck-box", paper="a4", output=tmp_path).files
    assert (file.tuck_box.left_out, file.tuck_box.boxes) == ((), 1)
    with open_pdf(file.path) as pdf:
        assert f"{players}players" in squeezed(pdf.all_text())


def test_a_game_restyles_the_box(tmp_path):
    write(tmp_path, "game.yaml", "extends: ranking\n")
    write(tmp_path, "layouts/tuck-box.yaml", "front: {front: {boxes: {tagline: {text: Ours}}}}\n")
    text = text_of(tmp_path, tmp_path, only="tuck-box")
    assert "Ours" in text
    assert "Talkyourtile" not in text


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("ranking", ["Repeat steps 3 and 4", "youngest player starts", "late-comer"]),
        ("rankster", ["1st is the character who best", "youngest start", "three Rival cards"]),
    ],
)
def test_a_rulebook_settles_the_first_questions_and_can_do_without_the_helper(
    tmp_path, game, rules
):
    text = text_of(game, tmp_path, only="rulebook,tuck-box", no_qr=True)
    assert [rule for rule in (*rules, "Ages 8 and up") if squeezed(rule) not in text] == []
    assert [word for word in ("phone", "Scan", "serve", "http") if word in text] == []
