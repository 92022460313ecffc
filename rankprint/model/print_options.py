"""The choices that are made for one printing of a game."""

from dataclasses import dataclass
from typing import Literal

from rankprint.model.sizes import Size


@dataclass(frozen=True)
class DrawOptions:
    """The choices that change how pieces look."""

    card_size: Size | None = None
    bleed_mm: float = 0.0
    low_ink: bool = False
    scorer_url: str | None = None
    draft: bool = False
    proof: bool = False
    no_qr: bool = False
    sets: int = 1
    second_language: str | None = None


@dataclass(frozen=True)
class SheetOptions:
    """The choices that change where pieces lie on paper."""

    paper: Size
    """Always portrait."""
    margin_mm: float = 6.35
    gap_mm: float = 0.0
    """Between neighbours, on top of their bleed."""
    bleed_mm: float = 0.0
    cut_marks: Literal["marks", "lines", "none"] = "marks"
    backs: Literal["none", "duplex", "manual", "fold"] = "none"
    flip: Literal["long", "short"] = "long"
    back_offset_mm: tuple[float, float] = (0.0, 0.0)
    back_order: Literal["same", "reverse"] = "same"
    """The order of the pages in a manual duplex file of backs."""
    precut: bool = False
    """The paper is perforated: the grid is exactly centred, with no marks or label."""
    room_for_backs: bool = False
    """Fronts keep away from where their backs, after the offset, would reach into the margin."""
