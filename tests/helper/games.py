"""A whole game of each kind, as its record."""

RANKING = {
    "format": 1,
    "game": "ranking",
    "players": ["Ana", "Ben", "Cho"],
    "rounds": [
        {"slots": [4, 6, 3], "stones": [2, 0, 1]},
        {"slots": [0, 5, 6], "stones": [2, 1, 0]},
        {"slots": [5, 2, 4]},
        {"slots": [6, 4, 1], "stones": [0, 0, 1]},
    ],
}
COOP = {
    "format": 1,
    "game": "rankster-coop",
    "players": ["Ana", "Ben", "Cho"],
    "rounds": [
        {"decision": [2, 1, 3], "guess": [2, 1, 3]},
        {"match": False},
        {"match": True},
        {"decision": [1, 2, 3], "guess": [1, 3, 2]},
        {"match": True},
        {"match": True},
    ],
}
TEAMS = {
    "format": 1,
    "game": "rankster-teams",
    "teams": [
        {"name": "Owls", "players": ["Ana", "Ben", "Cho"]},
        {"name": "Foxes", "players": ["Dev", "Eli"]},
    ],
    "rounds": [
        {"decision": [2, 1, 3], "guess": [2, 1, 3], "rival": "right"},
        {"decision": [3, 1, 2], "guess": [1, 2, 3], "rival": [3, 1, 2]},
        {"match": False, "rival": "wrong", "rival_match": True},
        {"match": True, "rival": "wrong"},
        {"match": False, "rival": "right"},
        {"match": False, "rival": "wrong", "rival_match": False},
    ],
}
PAD = {
    "format": 1,
    "game": "score-pad",
    "title": "Harbour Lights",
    "scoring": {
        "players": "2-4",
        "columns": [{"name": "Boats"}, {"name": "Lamps", "each": 2}, {"name": "Debts", "each": -1}],
        "rounds": 2,
    },
    "players": ["Ana", "Ben", "Cho"],
    "rounds": [
        {"counts": [[11, 3, 0], [9, 0, 2], [-4, 10, 1]]},
        {"counts": [[0, 1, 5], [22, 2, 0], [7, 0, 0]]},
    ],
}

LONG_NAMES = [
    "Maximiliane-Theodora von Hohenschwangau",
    "W" * 40,
    "Bartholomew Featherstonehaugh III",
    "عبد الرحمن بن محمد بن خلدون الحضرمي",
    "Oluwadamilola Adebayo-Oyelaran",
    "寿限無寿限無五劫の擦り切れ海砂利水魚",
    *(f"Wolfeschlegelsteinhausenbergerdorff {number}" for number in range(6)),
]


def until(record, rounds):
    return {**record, "rounds": record["rounds"][:rounds]}
