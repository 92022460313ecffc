"""The shipped JavaScript and the Python engine score and refuse the same games."""

import json
import random
from collections import Counter

from rankprint import RankprintError, score
from tests.helper.support import fragment

RANKINGS = ([1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1])
JUNK = (None, True, False, -1, 0, 2, 5, 7, 1.5, "3", " Yes", "right", "wrong", "red", "", [], {})
KEYS = ("match", "rival", "rival_match", "guess", "stones", "colours", "format", "Game", "extra")
KEYS += ("present", "start_points", "title", "target", "each", "numbers")

OPEN_EACH = """async links => {
    const all = selector => [...document.querySelectorAll(selector)];
    const results = [];
    for (const link of links) {
        localStorage.clear();
        await new Promise(done => {
            addEventListener("hashchange", done, {once: true});
            location.replace(link);
        });
        const refusals = all(".notice li").map(
            item => [Number(item.dataset.round), item.dataset.code]);
        results.push(refusals.length ? {refusals: refusals.sort()} : {
            totals: all("output.total").map(output => Number(output.dataset.value)),
            outcome: all(".banner")[0]?.dataset.outcome ?? "playing",
            winners: all(".side").flatMap((side, at) => "winner" in side.dataset ? [at] : []),
            next: all(".leader bdi")[0]?.textContent ?? null,
            warned: all(".round").reverse().flatMap(
                (round, at) => round.querySelector(".warning") ? [at + 1] : []),
        });
    }
    return results;
}"""


def random_table(dice, record):
    """Returns who plays a round: mostly everyone, and now and then all but one."""
    seats = len(record.get("players") or [p for team in record["teams"] for p in team["players"]])
    away = dice.randrange(seats) if dice.random() < 0.3 else None
    return [seat != away for seat in range(seats)]


def random_round(dice, record):
    table, played = random_table(dice, record), full_round(dice, record)
    if all(table):
        return played
    if "rankster" in record["game"]:
        return {**played, "present": table}
    pairs = {key: zip(values, table, strict=True) for key, values in played.items()}
    return {key: [value if here else None for value, here in each] for key, each in pairs.items()}


def full_round(dice, record):
    if record["game"] == "score-pad":
        counts = [*range(-3, 9)] * 20 + [1_000_000]
        return {"counts": [dice.choices(counts, k=2) for _ in record["players"]]}
    if record["game"] == "ranking":
        seats = range(len(record["players"]))
        stones = {"stones": [dice.choice(seats) for _ in seats]} if dice.random() < 0.7 else {}
        return {"slots": [dice.randint(0, 6) for _ in seats], **stones}
    decision, guess, rival = (list(dice.choice(RANKINGS[:3])) for _ in range(3))
    full = dice.random() < 0.5
    played = {"decision": decision, "guess": guess} if full else {"match": decision == guess}
    if "teams" in record:
        played["rival"] = "right" if rival == guess else rival if full else "wrong"
        if played["rival"] == "wrong" and not played["match"]:
            played["rival_match"] = rival == decision
    return played


def legal_game(dice):
    game = dice.choice(("ranking", "rankster-coop", "rankster-teams", "score-pad"))
    count = dice.randint(*{"ranking": (3, 5), "rankster-coop": (3, 8)}.get(game, (4, 12)))
    names = [f"P{seat}" for seat in range(count)]
    record = {"format": 1, "game": game, "players": names, "rounds": []}
    if game == "rankster-teams":
        split = dice.randint(2, count - 2)
        record["teams"] = [{"name": "A", "players": names[:split]}, {"players": names[split:]}]
        del record["players"]
    elif game == "score-pad":
        end = dice.choice(({}, {"rounds": 4}, {"target": 25}, {"target": 9, "wins": "lowest"}))
        record["scoring"] = {"players": "4-12", "columns": ["A", {"name": "B", "each": -2}], **end}
        record["start_points"] = [dice.randint(0, 3) for _ in names]
    elif game == "ranking" and dice.random() < 0.7:
        record["colours"] = dice.sample(["red", "blue", "green", "yellow", "purple"], count)
        floor = dice.random() < 0.5
        record["house_rules"] = {"target": dice.randint(1, 20), "no_negative_rounds": floor}
    if "players" in record and dice.random() < 0.3:
        record.update(players=[""] * count, numbers=dice.sample(range(1, count + 1), count))
    outcome = outcome_of(record)
    while dice.random() < 0.95 and outcome == "playing":
        record["rounds"].append(random_round(dice, record))
        if (outcome := outcome_of(record)) is None and dice.random() < 0.9:
            record["rounds"].pop()
            outcome = "playing"
    return record


def outcome_of(record):
    try:
        return score(link=fragment(record)).outcome
    except RankprintError:
        return None


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


def spoil(dice, record):
    setup = {key: value for key, value in record.items() if key != "rounds"}
    part = dice.choice([record, *list(containers(dice.choice((setup, record))))[1:]])
    places = list(part) if isinstance(part, dict) else range(len(part))
    junk = dice.choice((*JUNK, *RANKINGS[:3]))
    junk = junk.copy() if isinstance(junk, dict | list) else junk
    action = dice.choice(("change", "remove", "add")) if places else None
    if action == "change":
        part[dice.choice(places)] = junk
    elif action == "remove":
        del part[dice.choice(places)]
    elif isinstance(part, dict):
        part[dice.choice(KEYS)] = junk
    else:
        part.append(part[-1] if part else junk)


def near_misses(dice, record):
    """Breaches that blind changes seldom hit."""
    for played in record["rounds"]:
        if "rival" in played and dice.random() < 0.3:
            played.update(
                {"rival": played["guess"]} if "guess" in played else {"rival_match": True}
            )
        elif "guess" in played and dice.random() < 0.2:
            played["match"] = True
        elif "slots" in played and dice.random() < 0.1:
            played["slots"][0] = dice.choice((-1, 7))
    if "house_rules" in record and dice.random() < 0.3:
        record["house_rules"]["target"] = dice.choice((0, 1, 999, 1000))
    record["rounds"] += [random_round(dice, record) for _ in range(dice.randint(0, 3))]


def seeded_game(seed):
    dice = random.Random(seed)
    record = legal_game(dice)
    if seed % 8 == 0:
        near_misses(dice, record)
    elif seed % 2:
        for _ in range(dice.randint(1, 3)):
            spoil(dice, record)
    return record


def by_the_engine(record, path):
    """With one round a line, a diagnostic's line is its round's number plus one."""
    path.write_text(one_round_a_line(record), encoding="utf-8")
    try:
        standings = score(path)
    except RankprintError as error:
        found = {(d.line - 1, d.code) for d in error.diagnostics if d.severity == "error"}
        return {"refusals": sorted(map(list, found), key=lambda pair: f"{pair[0]},{pair[1]}")}
    return {
        "totals": list(standings.totals),
        "outcome": standings.outcome,
        "winners": list(standings.winners),
        "next": standings.next_turn and standings.next_turn.name,
        "warned": [warning.line - 1 for warning in standings.diagnostics],
    }


def one_round_a_line(record):
    rounds = record.get("rounds")
    if not isinstance(rounds, list):
        return json.dumps(record)
    setup = json.dumps({**{k: v for k, v in record.items() if k != "rounds"}, "rounds": []})
    return setup[:-2] + ",".join(f"\n{json.dumps(played)}" for played in rounds) + "]}"


def test_1000_seeded_games_get_the_same_totals_outcome_and_refusals(page, tmp_path):
    records = [seeded_game(seed) for seed in range(1000)]
    shown = page.evaluate(OPEN_EACH, [fragment(record) for record in records])
    seen = Counter()
    for record, on_the_page in zip(records, shown, strict=True):
        expected = by_the_engine(record, tmp_path / "game.json")
        assert on_the_page == expected, record
        seen.update({code for _, code in expected.get("refusals", ())} or {expected["outcome"]})
    assert set(seen) == {
        *("playing", "won", "tied", "lost", "bad-value", "missing-field", "unknown-field"),
        *("duplicate-key", "unknown-format", "player-count", "team-count", "team-size"),
        *("bad-target", "bad-colours", "seat-count", "bad-slot", "bad-stones", "bad-ranking"),
        *("mixed-forms", "same-ranking", "bad-rival-match", "round-after-end"),
        *("column-count", "bad-count"),
    }
