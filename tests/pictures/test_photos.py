"""Photos print upright, in the right colours, at the right size and with nothing hidden in them."""

import random
import struct
import zlib
from io import BytesIO

import pillow_heif
import pytest
from PIL import Image, ImageOps

from rankprint.diagnostics import Report
from rankprint.model.frames import Frame, Rect, Shape
from rankprint.model.game import Emoji, PictureFile
from rankprint.model.outlines import rectangle
from rankprint.pictures.store import Pictures
from tests.pictures.support import (
    BLUE,
    GREEN,
    INCH,
    PLACE,
    RED,
    WHITE,
    draw,
    gamma,
    icc_profile,
    near,
    pdf_of,
    printed,
    printed_file,
    xyz,
)


def quarters(size=(600, 400)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, (0, 0, 0)])
    return image.resize(size, Image.Resampling.NEAREST)


def corners(paper):
    return [paper.getpixel(at) for at in ((18, 18), (54, 18), (18, 54), (54, 54))]


def noise(size, seed=0):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3))


def save(image, path, kind, **options):
    if kind == "heic":
        pillow_heif.from_pillow(image).save(path, **options)
    else:
        image.save(path, kind, **options)
    return path


def middle(path, **options):
    return printed_file(path, **options).getpixel((36, 36))


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "heic"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_rotation_tag_in_every_format_whatever_the_name(tmp_path, kind, orientation):
    stored = quarters((300, 200))
    exif = stored.getexif()
    exif[0x0112] = orientation
    upright = ImageOps.exif_transpose(stored)
    path = save(stored.copy(), tmp_path / "photo.svg", kind, exif=exif.tobytes())
    (photo,), _ = draw(path)
    assert photo.box[2:] == pytest.approx((48, 72) if orientation > 4 else (72, 48))
    got = corners(printed_file(path, fit="cover"))
    assert all(map(near, got, corners(upright.resize((72, 72)))))


def test_a_rotation_left_behind_in_xmp_is_ignored(tmp_path):
    path = save(quarters(), tmp_path / "a.jpg", "jpeg", xmp=b'<x tiff:Orientation="6"/>')
    assert draw(path)[0][0].load()[:2] == (300, 200)


def test_cover_shows_the_middle_and_contain_shows_all(tmp_path):
    image = Image.new("RGB", (3001, 1000), RED)
    image.paste(BLUE, (990, 0, 2010, 1000))
    path = save(image, tmp_path / "wide.jpg", "jpeg")
    assert all(near(colour, BLUE) for _, colour in printed_file(path, fit="cover").getcolors())
    whole = printed_file(path)
    assert all(map(near, map(whole.getpixel, [(2, 36), (36, 36), (36, 9)]), [RED, BLUE, WHITE]))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["jpeg", "png"])
@pytest.mark.parametrize(
    ("side", "dpi", "pixels"), [(2501, 300, 300), (2501, 600, 600), (200, 300, 200), (1, 300, 1)]
)
def test_scaled_down_to_the_dpi_and_never_up(tmp_path, kind, side, dpi, pixels):
    (photo,), _ = draw(save(quarters((side, side)), tmp_path / "a", kind), dpi=dpi)
    assert photo.load()[:2] == (pixels, pixels)


def test_warns_under_150_dpi_of_the_part_that_is_printed(tmp_path):
    path = save(quarters((150, 100)), tmp_path / "small.png", "png")
    assert draw(path)[1] == ()
    items, (found,) = draw(path, fit="cover")
    assert (len(items), found.severity, found.code, found.line) == (
        1,
        "warning",
        "low-resolution",
        7,
    )
    assert "100 dpi" in found.message
    assert "225 x 150" in found.hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "colour", "kind", "options", "expected"),
    [
        ("CMYK", (0, 255, 255, 0), "jpeg", {}, RED),
        ("RGB", RED, "jpeg", {"progressive": True}, RED),
        ("RGB", RED, "jpeg", {"optimize": True, "restart_marker_rows": 1}, RED),
        ("RGB", RED, "jpeg", {"icc_profile": b"damaged", "exif": b"Exif\0\0MM\0*\xff"}, RED),
        ("L", 100, "jpeg", {}, (100, 100, 100)),
        ("I;16", 25700, "png", {}, (100, 100, 100)),
        ("I;16", 25700, "png", {"transparency": 25700}, WHITE),
        ("1", 0, "png", {}, (0, 0, 0)),
        ("P", RED, "png", {}, RED),
        ("P", RED, "png", {"transparency": b"\x80"}, (255, 127, 127)),
        ("RGB", (0, 0, 0), "png", {"transparency": (0, 0, 0)}, WHITE),
        ("LA", (0, 128), "png", {}, (127, 127, 127)),
        ("RGBA", (0, 0, 0, 0), "png", {}, WHITE),
        ("RGBA", (0, 0, 255, 128), "webp", {}, (127, 127, 255)),
        ("RGBA", (0, 0, 255, 128), "heic", {}, (127, 127, 255)),
    ],
)
@pytest.mark.parametrize("side", [200, 1300])
def test_colour_modes(tmp_path, mode, colour, kind, options, expected, side):
    path = save(Image.new(mode, (side, side), colour), tmp_path / "a", kind, **options)
    assert near(middle(path), expected)


def png(depth, colour_type, pixel, **chunks):
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    parts = [(b"IHDR", struct.pack(">IIBB3x", 1, 1, depth, colour_type))]
    parts += [(name.encode(), data) for name, data in chunks.items()]
    parts += [(b"IDAT", zlib.compress(b"\0" + pixel)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts)


ORANGE_16 = struct.pack(">3H", 0xFFFF, 0x8010, 0)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (png(16, 2, ORANGE_16), (255, 128, 0)),
        (png(16, 2, ORANGE_16, tRNS=ORANGE_16), WHITE),
        (png(16, 4, struct.pack(">2H", 0, 0x8000)), (127, 127, 127)),
        (png(4, 0, b"\x50", tRNS=b"\0\5"), WHITE),
        (png(8, 0, b"\x37", gAMA=struct.pack(">I", 100_000)), (128, 128, 128)),
    ],
    ids=["16 bit", "16 bit key", "16 bit grey alpha", "4 bit key", "linear"],
)
def test_pngs_that_pillow_cannot_write(tmp_path, data, expected):
    (path := tmp_path / "a.png").write_bytes(data)
    assert near(middle(path), expected)


SWAPPED = {
    b"bXYZ": xyz(0.4361, 0.2225, 0.0139),
    b"gXYZ": xyz(0.3851, 0.7169, 0.0971),
    b"rXYZ": xyz(0.1431, 0.0606, 0.7141),
    **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma(2.2)),
}


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "heic"])
def test_an_rgb_profile_is_obeyed(tmp_path, kind):
    profile = icc_profile(b"RGB ", b"XYZ ", SWAPPED)
    path = save(Image.new("RGB", (200, 200), RED), tmp_path / "a", kind, icc_profile=profile)
    assert near(middle(path), BLUE)


def test_grey_and_cmyk_profiles_are_obeyed(tmp_path):
    linear = icc_profile(b"GRAY", b"XYZ ", {b"kTRC": gamma(1)})
    grey = save(Image.new("LA", (200, 200), (55, 255)), tmp_path / "a", "png", icc_profile=linear)
    assert near(middle(grey), (128, 128, 128))
    # A press on which cyan ink prints grey, with L* = 50.
    inks = b"".join(bytes([{0: 255, 8: 128}.get(mix, 0), 128, 128]) for mix in range(16))
    ramp, identity = bytes(range(256)), struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536)
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + ramp * 4 + inks + ramp * 3
    press = icc_profile(b"CMYK", b"Lab ", {b"A2B0": table})
    ink = save(
        Image.new("CMYK", (200, 200), (255, 0, 0, 0)), tmp_path / "b", "jpeg", icc_profile=press
    )
    assert near(middle(ink), (119, 119, 119))


def test_heic_colour_spaces_given_by_number(tmp_path):
    srgb_red_in_p3 = Image.new("RGB", (200, 200), (234, 51, 35))
    numbers = {"color_primaries": 12, "matrix_coefficients": 6, "full_range_flag": 1}
    path = save(srgb_red_in_p3, tmp_path / "a", "heic", **numbers, transfer_characteristics=13)
    assert near(middle(path), RED, 12)
    path = save(srgb_red_in_p3, tmp_path / "b", "heic", **numbers, transfer_characteristics=16)
    assert "HDR" in draw(path)[1][0].message


@pytest.mark.parametrize("side", [160, 1600])
def test_a_cut_out_has_no_fringe_on_any_ground(tmp_path, side):
    image = Image.new("RGBA", (side, side), (0, 0, 0, 0))
    image.paste((*RED, 255), (side // 3, side // 3, side // 2, side // 2))
    items, _ = draw(save(image, tmp_path / "a.png", "png"))
    paper = printed(Frame(72, 72, (Shape(rectangle(INCH), "#ff0000"), *items)), scale=9)
    assert all(near(colour, RED) for _, colour in paper.getcolors())


def test_a_see_through_photo_is_compressed_and_keeps_its_mask(tmp_path):
    image = noise((300, 300))
    image.putalpha(Image.linear_gradient("L").resize((300, 300)).point(lambda v: 255 * (v > 200)))
    path = save(image, tmp_path / "a.png", "png")
    assert draw(path)[0][0].load().encoding == "jpeg"
    assert middle(path) == WHITE


def test_flat_art_stays_exact(tmp_path):
    pixels = draw(save(quarters((300, 300)), tmp_path / "a.png", "png"))[0][0].load()
    assert pixels.data == quarters((300, 300)).tobytes()


def test_no_metadata_reaches_the_pdf(tmp_path):
    exif = Image.Exif()
    exif[0x010F], exif.get_ifd(0x8825)[0x001B] = "SECRET", b"SECRET"
    options = {"exif": exif, "comment": "SECRET", "xmp": b"<SECRET/>"}
    items, _ = draw(save(quarters((300, 300)), tmp_path / "a.jpg", "jpeg", **options))
    assert b"SECRET" not in pdf_of(Frame(72, 72, tuple(items)))
    with Image.open(BytesIO(items[0].load().data)) as embedded:
        assert [name for name, _ in embedded.applist] == ["APP0"]


def test_low_ink_is_lighter(tmp_path):
    path = save(Image.new("RGB", (200, 200), BLUE), tmp_path / "a.jpg", "jpeg")
    assert near(middle(path, low_ink=True), (102, 102, 255))


def test_the_fingerprint_follows_the_look_and_not_the_path(tmp_path):
    one, twin = (save(quarters(), tmp_path / name, "png") for name in "ab")
    other = save(quarters().rotate(180), tmp_path / "c", "png")

    def mark(*arguments, **options):
        return draw(*arguments, **options)[0][0].fingerprint

    assert mark(one) == mark(twin, Rect(9.1, 3.3, 72, 72))
    looks = [
        mark(one),
        mark(other),
        mark(one, fit="cover"),
        mark(one, dpi=200),
        mark(one, low_ink=True),
    ]
    assert len(set(looks)) == len(looks)


def test_decoded_once_and_embedded_once(tmp_path):
    path = save(noise((300, 300), seed=1), tmp_path / "a.jpg", "jpeg")
    pictures, picture = Pictures(), PictureFile("a.jpg", path)
    items = pictures.draw(picture, INCH, "cover", PLACE, Report())
    path.unlink()  # A second decoding would now fail.
    for x in range(1, 9):
        items += pictures.draw(picture, Rect(x, 0, 72, 72), "cover", PLACE, Report())
    assert len(items) == 9
    assert pdf_of(Frame(99, 72, tuple(items))).count(b"DCTDecode") == 1


def test_a_later_build_gets_the_same_pixels(tmp_path):
    path = save(noise((200, 200), seed=2), tmp_path / "a.jpg", "jpeg")
    (earlier,), _ = draw(path)
    (photo,), _ = draw(path)
    assert photo.load() == earlier.load()
    assert photo.load()[:3] == (200, 200, "jpeg")


@pytest.mark.parametrize("fit", ["contain", "cover"])
@pytest.mark.parametrize("emoji", ["🚗", "🥕", "🇯🇵"])
def test_an_emoji_fills_its_box_and_is_never_cropped(fit, emoji):
    items = Pictures().draw(Emoji(emoji), Rect(20, 20, 60, 60), fit, PLACE, Report())
    paper = printed(Frame(100, 100, tuple(items)), scale=4)
    left, top, right, bottom = ImageOps.invert(paper).getbbox()
    assert max(right - left, bottom - top) == pytest.approx(240, abs=2)
    assert (left + right, top + bottom) == pytest.approx((400, 400), abs=2)


def test_an_emoji_that_does_not_exist():
    report = Report()
    assert Pictures().draw(Emoji("🚗🚗"), INCH, "contain", PLACE, report) == []
    assert [(found.code, found.line) for found in report.diagnostics] == [("missing-picture", 7)]
