"""The schema of the saved printer settings."""

from typing import get_args, get_type_hints

from rankprint.jobs.schemas.parts import (
    FORMAT_KEY,
    MEASURED,
    NUMBER,
    Schema,
    described,
    either,
    mapping_of,
    one_of,
)
from rankprint.load import settings
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import PAPERS


def settings_schema() -> Schema:
    def choice(name: str, description: str) -> Schema:
        return described(description, one_of(get_args(get_type_hints(SheetOptions)[name])))

    length = {"type": ["number", "string"], "minimum": 0, "pattern": "^[0-9.,]+ *(mm)?$"}
    offset = {"type": "string", "pattern": f"^{NUMBER} *, *{NUMBER}$"}
    known = {
        "format": FORMAT_KEY,
        "paper": described("A paper size, WxHmm or WxHin.", either(one_of(PAPERS), MEASURED)),
        "backs": choice("backs", "How backs are printed."),
        "flip": choice("flip", "The edge that the printer turns on."),
        "back_offset": described("X,Y: moves the backs right and down, in mm.", offset),
        "back_order": choice("back_order", "The page order of manual backs."),
        "margin": described("What the printer cannot reach, in mm.", length),
        "gap": described("Space between pieces, in mm.", length),
        "cut_marks": choice("cut_marks", "How cuts are shown."),
    }
    return mapping_of(("format", *settings.NAMES), known)
