"""The schema of a game record."""

from rankprint.jobs.schemas.parts import (
    FLAG,
    FORMAT_KEY,
    TEXT,
    WHOLE,
    Schema,
    described,
    either,
    list_of,
    mapping_of,
    one_of,
)
from rankprint.load.score_pad import COLUMN_KEYS, PAD_KEYS, PLAYER_RANGE, WINS
from rankprint.model import score_pad
from rankprint.scoring import records
from rankprint.scoring.rules import ranking, rankster


def score_pad_schema() -> Schema:
    """Returns the schema of `scoring`, which is the same in a game and in its record."""
    worth = described("The points for each one counted.", _within(score_pad.PAD_WORTHS))
    column = mapping_of(COLUMN_KEYS, {"name": TEXT, "each": worth})
    players = either(
        _within(score_pad.PAD_PLAYERS), {"type": "string", "pattern": f"^{PLAYER_RANGE}$"}
    )
    known = {
        "players": described("How many can play, such as 4 or 2-4.", players),
        "columns": described("What each player counts in a round.", list_of(either(column, TEXT))),
        "rounds": described("The game ends after so many rounds.", _within(score_pad.PAD_ROUNDS)),
        "target": described(
            "The game ends when a total reaches this.", _within(score_pad.PAD_TARGETS)
        ),
        "wins": described("Which total wins.", one_of(WINS)),
    }
    return mapping_of(PAD_KEYS, known)


def _within(allowed: range) -> Schema:
    return {**WHOLE, "minimum": allowed[0], "maximum": allowed[-1]}


def record_schema() -> Schema:
    places = {**list_of({"enum": [1, 2, 3]}), "minItems": 3, "maxItems": 3, "uniqueItems": True}
    rules = {"target": WHOLE, "no_negative_rounds": FLAG}
    players = described("Their names, in seat order.", list_of(TEXT))
    numbers = described("The numbers by which its unnamed players go.", list_of(WHOLE))
    members = {"name": TEXT, "players": players, "numbers": numbers}
    team = mapping_of(rankster.Team._fields, members, required=["players"])
    by_seat = list_of(either(WHOLE, {"type": "null"}))
    counts = list_of(either(list_of(WHOLE), WHOLE, {"type": "null"}))
    known = {
        "format": FORMAT_KEY,
        "title": described("The game's own name.", TEXT),
        "id": described("By this the helper knows the game again after a hand-over.", TEXT),
        "revision": described("How often the helper has changed the game.", WHOLE),
        "scoring": score_pad_schema(),
        "start_points": described("The points that each seat began with.", list_of(WHOLE)),
        "present": described("Whether each seat is at the table.", list_of(FLAG)),
        "counts": described("By seat, then by column; null for a seat that is away.", counts),
        "players": players,
        "numbers": numbers,
        "colours": described("By seat.", list_of(one_of(ranking.COLOURS))),
        "house_rules": mapping_of(rules, rules),
        "teams": list_of(team),
        "slots": described("Where each player's tile ended, by seat; null if away.", by_seat),
        "stones": described("The correct stones on each player's tile, by seat.", by_seat),
        "decision": described(
            "The judge's places for the left, middle and right character.", places
        ),
        "guess": described("The guessed places.", places),
        "match": described("Short form: whether the guess was right.", FLAG),
        "rival": described("Rival's call, or its ranking.", either(one_of(rankster.CALLS), places)),
        "rival_match": described("Short form: whether Rival's own ranking matched.", FLAG),
    }

    def of(game: str) -> Schema:
        rounds = list_of(mapping_of(records.ROUND_KEYS[game], known))
        keys = ("format", "game", *records.IDENTITY_KEYS, *records.SETUP_KEYS[game], "rounds")
        own = {"game": {"const": game}, "rounds": rounds}
        body = mapping_of(keys, known | own, required=[records.SETUP_KEYS[game][0]])
        return {"if": {"properties": {"game": own["game"]}, "required": ["game"]}, "then": body}

    return {
        "type": "object",
        "properties": {"game": one_of(records.SETUP_KEYS)},
        "required": ["game"],
        "allOf": [of(game) for game in records.SETUP_KEYS],
    }
