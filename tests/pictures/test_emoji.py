import pytest

from rankprint.model.frames import MM, Frame, Placed
from rankprint.pictures.emoji import emoji_bounds, emoji_frame, is_emoji_art
from tests.pdf_tools import ink, ink_box, render_frame

ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
SAMPLE = ["🚗", "🍕", "🐻", "🌈", "🎩", "🌍", "🌃", "🇧🇷", "👩🏽\u200d🚀", "❤️"]


def at_100(frame):
    return Frame(100, 100, (Placed(frame, scale=0.1),))


@pytest.mark.parametrize("text", [*SAMPLE, ENGLAND, "👍🏿", "👨\u200d👩\u200d👧\u200d👦", "#️⃣"])
def test_an_emoji_is_one_shared_square(text):
    frame = emoji_frame(text)
    assert (frame.width, frame.height, frame.shared) == (1000, 1000, True)
    assert frame is emoji_frame(text)
    assert is_emoji_art(frame)
    assert not is_emoji_art(Frame(1000, 1000, frame.items, shared=True))


@pytest.mark.parametrize(
    "text", ["❤️", "1️⃣", "🏳️\u200d🌈", "❤️\u200d🔥", "🏳️\u200d⚧️", "⛹️\u200d♀️", "🚗\ufe0f"]
)
def test_the_variation_selector_is_optional(text):
    assert emoji_frame(text) is emoji_frame(text.replace("\ufe0f", "")) is not None


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1",
        "#",
        "1\ufe0f",
        "é",
        "🚗🚗",
        "🚗 ",
        "a🚗",
        "🇽🇽",
        "\ufe0f",
        "\u200d",
        "🚗\u200d🍕",
        "\ud83d",
    ],
)
def test_anything_else_is_none(text):
    assert emoji_frame(text) is None


def test_the_art_lies_in_its_design_square_the_right_way_up():
    flag = render_frame(at_100(emoji_frame("🇩🇪")), dpi=72)
    assert [flag.getpixel((50, y)) for y in (10, 32, 50, 68)] == [
        (255, 255, 255),
        (0, 0, 0),
        (0xD2, 0x2F, 0x27),
        (0xF1, 0xB3, 0x1C),
    ]


def test_see_through_layers_stay_so():
    assert any(0 < shape.opacity < 1 for shape in emoji_frame("🎱").items)


@pytest.mark.parametrize("text", SAMPLE)
def test_bounds_are_those_of_the_rendered_ink(text):
    frame = emoji_frame(text)
    inked = [length * MM * 10 for length in ink_box(render_frame(at_100(frame), dpi=576), 576)]
    assert emoji_bounds(frame) == pytest.approx(inked, abs=3)


def test_line_art_is_grey_and_takes_under_half_the_ink():
    full = [render_frame(at_100(emoji_frame(text)), dpi=200) for text in SAMPLE]
    lines = [render_frame(at_100(emoji_frame(text, line_art=True)), dpi=200) for text in SAMPLE]
    assert all(r == g == b for image in lines for _, (r, g, b) in image.getcolors())
    assert sum(map(ink, lines)) < 0.5 * sum(map(ink, full))


def test_line_art_tells_apart_what_only_colours_divide():
    flags = [
        render_frame(at_100(emoji_frame(flag, line_art=True))) for flag in ("🇮🇹", "🇭🇺", "🇯🇵", "🇸🇪")
    ]
    assert len({flag.tobytes() for flag in flags}) == 4


@pytest.mark.parametrize("text", SAMPLE)
def test_each_layer_knows_a_close_box_round_its_points(text):
    for shape in emoji_frame(text).items:
        numbers = [number for contour in shape.outline for segment in contour for number in segment]
        xs, ys, hull = numbers[::2], numbers[1::2], shape.outline.hull
        assert hull.x <= min(xs) <= max(xs) <= hull.right < 1050
        assert hull.y <= min(ys) <= max(ys) <= hull.bottom < 1050
