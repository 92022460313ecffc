"""The scoring helper as a static site that installs and starts offline."""

import hashlib
import io
import json
from collections.abc import Mapping

from PIL import Image, ImageDraw

from rankprint.helper.page import render_page, source
from rankprint.model.messages import Words

_INK, _GOLD, _TEAL, _CORAL = "#22223b", "#f4b41a", "#0e8a8a", "#e8553e"
_ICON_SIZES = (180, 192, 512)


def site_files(wordings: Mapping[str, Words]) -> dict[str, bytes]:
    """Returns the site's files by name. Their links are relative, so any folder will do."""
    files = {
        "index.html": render_page(wordings, installable=True).encode("utf-8"),
        "manifest.webmanifest": json.dumps(_manifest(), indent=2).encode("utf-8"),
        **{f"icon-{size}.png": _icon(size) for size in _ICON_SIZES},
    }
    # A browser installs a new worker only when its bytes differ, so they name the release.
    release = {"name": hashlib.sha256(b"".join(files.values())).hexdigest()[:16], "files": [*files]}
    worker = f"const RELEASE = {json.dumps(release)};\n\n{source('worker/service-worker.js')}"
    return {**files, "service-worker.js": worker.encode("utf-8")}


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": "Rankprint",
        "short_name": "Rankprint",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _INK,
        "theme_color": _INK,
        "icons": icons,
    }


def _icon(size: int) -> bytes:
    """Returns the app's icon: a crowned podium, inside the middle that a round mask leaves."""
    unit = 16
    image = Image.new("RGB", (100 * unit, 100 * unit), _INK)
    draw = ImageDraw.Draw(image)
    for left, top, colour in ((23, 56, _TEAL), (41.5, 46, _GOLD), (60, 62, _CORAL)):
        step = (left * unit, top * unit, (left + 17) * unit, 75 * unit)
        draw.rounded_rectangle(step, 2 * unit, colour)
    crown = ((40, 42), (37, 26), (44.5, 32), (50, 22), (55.5, 32), (63, 26), (60, 42))
    draw.polygon([(x * unit, y * unit) for x, y in crown], _GOLD)
    stream = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(stream, "PNG")
    return stream.getvalue()
