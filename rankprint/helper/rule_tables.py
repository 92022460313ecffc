"""The rules as look-up tables, so that the page needs no second copy of them."""

from itertools import permutations, product

from qrcode.base import rs_blocks
from qrcode.constants import ERROR_CORRECT_L
from qrcode.util import BCH_type_info, BCH_type_number, pattern_position

from rankprint.load.score_pad import PLAYER_RANGE
from rankprint.model import score_pad
from rankprint.scoring.records import IDENTITY_KEYS, ROUND_KEYS, SETUP_KEYS
from rankprint.scoring.rules import pad, ranking, rankster, seating, tower


def rule_tables() -> dict[str, object]:
    players = {
        ranking.GAME: ranking.PLAYERS,
        rankster.COOP_GAME: rankster.COOP_PLAYERS,
        rankster.TEAM_GAME: rankster.TEAM_PLAYERS,
        pad.GAME: score_pad.PAD_PLAYERS,
    }
    return {
        "identityKeys": IDENTITY_KEYS,
        "setupKeys": SETUP_KEYS,
        "roundKeys": ROUND_KEYS,
        "players": {game: _ends(allowed) for game, allowed in players.items()},
        "colours": ranking.COLOURS,
        "target": ranking.TARGET,
        "targets": _ends(ranking.TARGETS),
        "slots": list(tower.SLOTS),
        "finalBoards": tower.final_boards(),
        "tilePoints": [_tile_points(no_negative_rounds) for no_negative_rounds in (False, True)],
        "rankings": list(permutations((1, 2, 3))),
        "mostSeats": seating.MOST_SEATS,
        "coopLaps": {count: rankster.coop_laps(count) for count in rankster.COOP_PLAYERS},
        "coopPoints": [rankster.coop_points(match) for match in (False, True)],
        "coopOutcomes": [rankster.coop_outcome(right, 1) for right in range(3)],
        "smallestTeam": rankster.SMALLEST_TEAM,
        "calls": _calls(),
        "pad": {
            "playerRange": PLAYER_RANGE,
            "mostColumns": score_pad.PAD_COLUMNS[-1],
            "longestName": score_pad.LONGEST_COLUMN_NAME,
            "rounds": _ends(score_pad.PAD_ROUNDS),
            "targets": _ends(score_pad.PAD_TARGETS),
            "worths": _ends(score_pad.PAD_WORTHS),
            "counts": _ends(pad.COUNTS),
        },
    }


def _ends(allowed: range) -> list[int]:
    return [allowed[0], allowed[-1]]


def _tile_points(no_negative_rounds: bool) -> list[list[int]]:
    stones = range(ranking.PLAYERS[-1])
    return [[ranking.points(slot, n, no_negative_rounds) for n in stones] for slot in tower.SLOTS]


def _calls() -> dict[str, object]:
    """Returns a table of every short form of a team round.

    Each entry holds Home's and Rival's points, or the code that refuses the round.
    """
    table: dict[str, object] = {}
    for match, rival, rival_match in product((False, True), rankster.CALLS, (None, False, True)):
        played = rankster.RanksterRound(match=match, rival=rival, rival_match=rival_match)
        refusal = next(rankster.call_objections(played), None)
        key = f"{match},{rival},{'' if rival_match is None else rival_match}".lower()
        table[key] = refusal.code if refusal else played.team_points
    return table


def qr_tables() -> dict[str, object]:
    """Returns the QR standard's figures for error correction L and mask 0, from `qrcode`."""
    versions = []
    for version in range(1, 41):
        blocks = rs_blocks(version, ERROR_CORRECT_L)
        versions.append(
            {
                "blocks": [block.data_count for block in blocks],
                "checks": blocks[0].total_count - blocks[0].data_count,
                "aligners": pattern_position(version),
                "stamp": BCH_type_number(version) if version >= 7 else 0,
            }
        )
    return {"format": BCH_type_info(ERROR_CORRECT_L << 3), "versions": versions}
