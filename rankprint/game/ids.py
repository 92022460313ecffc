"""Dropping and keeping cards, and giving each an id of its own."""

from collections.abc import Iterable, Sequence

from rankprint.diagnostics import Report, did_you_mean, problem
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card


def drop_cards(
    cards: Sequence[Card], drops: Sequence[Scalar], report: Report, absent: Sequence[Card] = ()
) -> list[Card]:
    """Returns the cards left after `drops`, which may also name the `absent` ones."""
    targets = named_cards(drops, (*cards, *absent), "drop", report)
    return [card for card in cards if not is_named(card, targets)]


def keep_cards(cards: Sequence[Card], kept: Sequence[Scalar], report: Report) -> list[Card]:
    """Returns, of each kind that `kept` names, only the cards named, and all of the other kinds."""
    targets = named_cards(kept, cards, "keep", report)
    kinds = {target.partition("/")[0] for target in targets}
    return [
        card._replace(retired=False) if card.piece in targets else card
        for card in cards
        if card.kind not in kinds or is_named(card, targets)
    ]


def named_cards(
    targets: Sequence[Scalar], cards: Iterable[Card], purpose: str, report: Report
) -> set[str]:
    """Returns the targets that are the kind or the `kind/id` of a card, and reports the others."""
    if not targets:
        return set()
    known = dict.fromkeys(name for card in cards for name in (card.kind, card.piece))
    places = {target.text.strip(): target.place for target in targets}
    for target, place in places.items():
        if target not in known:
            meant = [name for name in known if name.endswith(f"/{target}")]
            hint = f'did you mean "{meant[0]}"?' if meant else did_you_mean(target, known)
            report.error("unknown-card", place, f'there is no "{target}" to {purpose}', hint)
    return places.keys() & known


def is_named(card: Card, targets: set[str]) -> bool:
    return bool(targets) and (card.kind in targets or card.piece in targets)


def settle_ids(cards: Sequence[Card], report: Report) -> list[Card]:
    """Returns the cards with ids that are unique in each kind. Default ids give way with -2, -3."""
    written: dict[tuple[str, str], Card] = {}
    for card in (card for card in cards if card.id_written):
        first = written.setdefault((card.kind, card.id), card)
        if first is not card:
            _report_duplicate(first, card, report)
    taken = set(written)
    last_suffix: dict[tuple[str, str], int] = {}
    settled = []
    for card in cards:
        key = wanted = card.kind, card.id
        if not card.id_written:
            while key in taken:
                last_suffix[wanted] = last_suffix.get(wanted, 1) + 1
                key = card.kind, f"{card.id}-{last_suffix[wanted]}"
            taken.add(key)
        settled.append(card if key is wanted else card._replace(id=key[1]))
    return settled


def report_card_problems(cards: Iterable[Card], report: Report) -> None:
    """Reports what was found wrong with each card under its id, which must be settled."""
    report.add(*(found.about(card.piece) for card in cards for found in card.diagnostics))


def _report_duplicate(first: Card, second: Card, report: Report) -> None:
    here, there = second.place_of("id"), first.place_of("id")
    other = f"line {there.line}" + ("" if there.file == here.file else f" of {there.file}")
    message = f'the id "{second.id}" on line {here.line} is already used on {other}'
    hint = "give this card another id"
    if first.bundled:
        hint += f', or replace that card with "drop: [{first.piece}]"'
    report.add(problem("duplicate-id", here, message, hint).about(second.piece))
