"""The faults that a picture file can have, whichever card asks for it."""

MAX_PIXELS = 120_000_000
# The most that JPEG allows. A thinner, longer picture takes gigabytes to scale.
MAX_SIDE = 65_535
MAX_BYTES = 100_000_000


class PictureError(Exception):
    """A fault in a picture file. Its `cause` carries on from 'the picture "cat.png" '."""

    def __init__(self, code: str, cause: str, hint: str) -> None:
        super().__init__(code, cause, hint)
        self.code, self.cause, self.hint = code, cause, hint


def damaged(how: str) -> PictureError:
    hint = "copy it again from where it came from, or open it in an editor and save it anew"
    return PictureError("damaged-picture", f"is damaged: {how}", hint)


def cut_short() -> PictureError:
    return damaged("the file ends before the picture does")


def check_pixels(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise damaged("it has no pixels")
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        limit = "120 megapixels" if width * height > MAX_PIXELS else f"{MAX_SIDE:,} a side"
        cause = f"has {width:,} x {height:,} pixels, and the limit is {limit}"
        raise PictureError("too-large", cause, "save a smaller copy: 3,000 pixels a side is plenty")
