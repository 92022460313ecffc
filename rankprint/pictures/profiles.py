"""Brings an image from the colour space that its file states to sRGB."""

import struct
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image, ImageCms

from rankprint.pictures.faults import PictureError

# Red, green and blue as XYZ under D50, by their numbers in ITU-T H.273: Display P3 and BT.2020.
_WIDE_PRIMARIES = {
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7969)),
}
_HDR_TRANSFERS = (16, 18)
_SRGB_CURVE = 2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045
_D50 = 0.9642, 1.0, 0.8249


def to_srgb(image: Image.Image, info: Mapping[Any, Any]) -> Image.Image:
    """Converts an L, LA, RGB, RGBA or CMYK image to sRGB, and returns it as RGB or RGBA."""
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode.removesuffix("A"))
    profile = info.get("icc_profile") or _profile_for(info.get("nclx_profile") or {})
    transform = _transform(profile, colours.mode) if profile else None
    result = transform.apply(colours) if transform else colours.convert("RGB")
    gamma = info.get("gamma")
    if gamma and not transform and "srgb" not in info and abs(gamma * 2.2 - 1) > 0.05:
        levels = [round(255 * (level / 255) ** (1 / (2.2 * gamma))) for level in range(256)]
        result = result.point(levels * 3)
    if alpha:
        result.putalpha(alpha)
    return result


@lru_cache(maxsize=4)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """Returns the conversion from an ICC profile to sRGB.

    Returns None for a profile that is damaged or is for another mode, which viewers ignore too.
    """
    try:
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None


def _profile_for(nclx: Mapping[str, int]) -> bytes | None:
    """Returns an ICC profile for the colour space that a HEIC file states by number.

    Returns None where the colours need no conversion.
    """
    if nclx.get("transfer_characteristics") in _HDR_TRANSFERS:
        cause = "holds HDR colours only, which would print washed out"
        raise PictureError("unsupported-picture", cause, "export it as JPEG from your photo app")
    primaries = _WIDE_PRIMARIES.get(nclx.get("color_primaries", 1))
    if not primaries:
        return None
    points = zip((b"rXYZ", b"gXYZ", b"bXYZ", b"wtpt"), (*primaries, _D50), strict=True)
    tags = {name: b"XYZ " + bytes(4) + _fixed(point) for name, point in points}
    curve = b"para" + struct.pack(">4xH2x", 3) + _fixed(_SRGB_CURVE)
    tags.update(dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve))
    table, end = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", end, len(data))
        end += len(data)
    header = struct.pack(">I4xB3x12s12x4s28x", end, 4, b"mntrRGB XYZ ", b"acsp") + _fixed(_D50)
    return header.ljust(128, b"\0") + table + b"".join(tags.values())


def _fixed(values: tuple[float, ...]) -> bytes:
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)
