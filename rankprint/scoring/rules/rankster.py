"""Rankster, cooperative and in teams: judge order, points and the end."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from rankprint.scoring.rules.standings import (
    Objection,
    Outcome,
    RoundScore,
    Standings,
    Turn,
    add_up,
    called,
    highest_wins,
    player_count,
)

COOP_GAME = "rankster-coop"
TEAM_GAME = "rankster-teams"
COOP_PLAYERS = range(3, 9)
TEAM_PLAYERS = range(4, 13)
SMALLEST_TEAM = 2

Places: TypeAlias = tuple[int, ...]
"""The places given to the left, middle and right character."""
Call: TypeAlias = Literal["right", "wrong"]
CALLS: tuple[Call, ...] = ("right", "wrong")


def coop_judges(players: int) -> list[int]:
    """Returns the judge's seat in each round of a cooperative game."""
    return list(range(players)) * (2 if players <= 4 else 1)


def team_judges(sizes: Sequence[int]) -> list[tuple[int, int]]:
    """Returns the Home team, and the judge's seat in it, for each round of a team game."""
    return [(team, lap % size) for lap in range(max(sizes)) for team, size in enumerate(sizes)]


def coop_points(match: bool) -> tuple[int, int]:
    """Returns what a round adds to the rounds right and to the rounds wrong."""
    return int(match), int(not match)


def coop_outcome(right: int, wrong: int) -> Outcome:
    return "won" if right > wrong else "tied" if right == wrong else "lost"


class RanksterRound(NamedTuple):
    """One round, in the full form with `decision` and `guess` or the short form with `match`."""

    decision: Places | None = None
    guess: Places | None = None
    match: bool | None = None
    rival: Call | Places | None = None
    rival_match: bool | None = None

    @property
    def matches(self) -> bool:
        return self.guess == self.decision if self.match is None else self.match

    @property
    def team_points(self) -> tuple[int, int]:
        """Returns Home's and Rival's points for this round."""
        if self.matches:
            return 2, int(self.rival == "right")
        return 0, int(self.rival == self.decision or bool(self.rival_match))

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if value is not None}


def _guess_objections(played: RanksterRound) -> Iterator[Objection]:
    rankings = {key: given for key, given in played._asdict().items() if isinstance(given, tuple)}
    for key, places in rankings.items():
        if sorted(places) != [1, 2, 3]:
            message = f"{key} must hold the places 1, 2 and 3, each once"
            hint = "give the places of the left, middle and right character, such as [2, 1, 3]"
            yield Objection("bad-ranking", (key,), message, hint)
    hint = 'give "decision" and "guess", or only "match: true" or "match: false"'
    if rankings and (played.match is not None or played.rival_match is not None):
        key = "rival_match" if played.match is None else "match"
        yield Objection("mixed-forms", (key,), f'"{key}" cannot stand beside rankings', hint)
    elif played.match is None and (played.decision is None or played.guess is None):
        key = "decision" if played.decision is None else "guess"
        yield Objection("missing-field", (), f'"{key}" is missing', hint)


def _call_objections(played: RanksterRound) -> Iterator[Objection]:
    could_score = played.rival == "wrong" and not played.matches
    if played.rival is None:
        hint = 'add "rival: right", "rival: wrong" or the ranking that Rival gave'
        yield Objection("missing-field", (), '"rival" is missing', hint)
    elif played.rival == played.guess:
        message = "Rival called the guess wrong and gave that same ranking"
        hint = 'write "rival: right", or the different ranking that Rival gave'
        yield Objection("same-ranking", ("rival",), message, hint)
    elif could_score and played.rival_match is None:
        message = "Home missed and Rival said so, so Rival's own ranking decides the round"
        hint = 'add "rival_match: true" or "rival_match: false"'
        if played.match is None:
            hint = 'give that ranking, such as "rival: [3, 1, 2]"'
        yield Objection("missing-field", ("rival",), message, hint)
    elif played.rival_match and not could_score:
        message = "Rival's ranking can match only if Home missed and Rival called it wrong"
        hint = 'remove "rival_match", or correct "match" or "rival"'
        yield Objection("bad-rival-match", ("rival_match",), message, hint)


class CoopGame(NamedTuple):
    players: tuple[str, ...]
    """The players are in seat order, and the first judges first."""
    rounds: tuple[RanksterRound, ...] = ()

    def setup_objections(self) -> Iterator[Objection]:
        yield from player_count(len(self.players), COOP_PLAYERS, "the cooperative game", "players")

    def round_objections(self, played: RanksterRound) -> Iterator[Objection]:
        return _guess_objections(played)

    def standings(self) -> Standings:
        """Returns the standings at the last round or the game's end. The rounds must be sound."""
        names = called(self.players)
        turns = [Turn(names[seat], seat) for seat in coop_judges(len(names))]
        scored = tuple(
            RoundScore(coop_points(played.matches), turn)
            for played, turn in zip(self.rounds, turns, strict=False)
        )
        totals, left = add_up(scored, 2), len(turns) - len(scored)
        outcome = "playing" if left else coop_outcome(*totals)
        upcoming = turns[len(scored)] if left else None
        return Standings(COOP_GAME, ("Right", "Wrong"), scored, totals, outcome, (), upcoming, left)

    def to_json(self) -> dict[str, object]:
        rounds = [played.to_json() for played in self.rounds]
        return {"game": COOP_GAME, "players": self.players, "rounds": rounds}


class Team(NamedTuple):
    name: str
    players: tuple[str, ...]


class TeamGame(NamedTuple):
    teams: tuple[Team, ...]
    """The first team is Home in the first round."""
    rounds: tuple[RanksterRound, ...] = ()

    def setup_objections(self) -> Iterator[Objection]:
        if len(self.teams) != 2:
            message = f"the team game has 2 teams, and this game has {len(self.teams)}"
            hint = 'list two teams, each with "name" and "players"'
            yield Objection("team-count", ("teams",), message, hint)
            return
        sizes = [len(team.players) for team in self.teams]
        for index, size in enumerate(sizes):
            if size < SMALLEST_TEAM:
                message = f"a team needs at least {SMALLEST_TEAM} players, and this one has {size}"
                hint = "move a player over, or play the cooperative game"
                yield Objection("team-size", ("teams", index, "players"), message, hint)
        if min(sizes) >= SMALLEST_TEAM:
            yield from player_count(sum(sizes), TEAM_PLAYERS, "the team game", "teams")

    def round_objections(self, played: RanksterRound) -> Iterator[Objection]:
        return iter(list(_guess_objections(played)) or _call_objections(played))

    def standings(self) -> Standings:
        """Returns the standings at the last round or the game's end. The rounds must be sound."""
        first, second = (team.players for team in self.teams)
        members = called(first), called(second, first=len(first) + 1)
        order = team_judges((len(first), len(second)))
        turns = [Turn(members[home][seat], seat, home) for home, seat in order]
        scored = []
        for played, turn in zip(self.rounds, turns, strict=False):
            gained = played.team_points
            scored.append(RoundScore(gained[::-1] if turn.team else gained, turn))
        names = called((team.name for team in self.teams), "Team")
        totals, left = add_up(scored, 2), len(turns) - len(scored)
        if left:
            upcoming = turns[len(scored)]
            return Standings(TEAM_GAME, names, tuple(scored), totals, "playing", (), upcoming, left)
        return Standings(TEAM_GAME, names, tuple(scored), totals, *highest_wins(totals), None, 0)

    def to_json(self) -> dict[str, object]:
        teams = [team._asdict() for team in self.teams]
        rounds = [played.to_json() for played in self.rounds]
        return {"game": TEAM_GAME, "teams": teams, "rounds": rounds}
