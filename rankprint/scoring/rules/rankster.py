"""Rankster, cooperative and in teams: judge order, points and the end."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from rankprint.scoring.rules import seating
from rankprint.scoring.rules.seating import Present
from rankprint.scoring.rules.standings import (
    Objection,
    Outcome,
    RoundScore,
    Standings,
    Turn,
    add_up,
    called,
    highest_wins,
)

COOP_GAME = "rankster-coop"
TEAM_GAME = "rankster-teams"
COOP_PLAYERS = range(3, 9)
TEAM_PLAYERS = range(4, 13)
SMALLEST_TEAM = 2
_COOP, _TEAMS = "the cooperative game", "the team game"

Places: TypeAlias = tuple[int, ...]
"""The places given to the left, middle and right character."""
Call: TypeAlias = Literal["right", "wrong"]
CALLS: tuple[Call, ...] = ("right", "wrong")


def coop_laps(players: int) -> int:
    """Returns how often each player judges in a cooperative game."""
    return 2 if players <= 4 else 1


def _turns_owed(present: Present, judges: Sequence[int], laps: int) -> int:
    """Returns how many more rounds it takes until all at the table have judged `laps` times."""
    return sum(max(laps - judges.count(seat), 0) for seat, here in enumerate(present) if here)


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
    present: Present | None = None
    """Who was at the table, if not everyone. The first team's seats come first."""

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
    entries = {"decision": played.decision, "guess": played.guess, "rival": played.rival}
    rankings = {key: given for key, given in entries.items() if isinstance(given, tuple)}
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


def _rival_objections(played: RanksterRound) -> Iterator[Objection]:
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


def _tables(rounds: Sequence[RanksterRound], present: Present | None, seats: int) -> list[Present]:
    """Returns who is at the table in each round that was played, and in the next."""
    tables = [played.present or (True,) * seats for played in rounds]
    return [*tables, seating.next_table(present, tables, seats)]


class CoopGame(NamedTuple):
    players: tuple[str, ...]
    """The players are in seat order, and the first judges first."""
    rounds: tuple[RanksterRound, ...] = ()
    present: Present | None = None
    """Who plays the next round, if that is not whoever played the last."""
    numbers: tuple[int, ...] | None = None
    """The order in which the players came, if that is not the order of their seats."""

    def setup_objections(self, seats_change: bool = False) -> Iterator[Objection]:
        seats = len(self.players)
        yield from seating.listed_players(seats, COOP_PLAYERS, _COOP, "players", seats_change)
        if self.numbers is not None:
            yield from seating.one_for_each(self.numbers, seats, "numbers")
        if self.present is not None:
            yield from seating.table_objections(self.present, seats, COOP_PLAYERS, _COOP)

    def round_objections(self, played: RanksterRound) -> Iterator[Objection]:
        seats = len(self.players)
        present = (True,) * seats if played.present is None else played.present
        yield from seating.table_objections(present, seats, COOP_PLAYERS, _COOP)
        yield from _guess_objections(played)

    def standings(self) -> Standings:
        """Returns the standings at the last round or the game's end. The rounds must be sound."""
        names = called(self.players, self.numbers)
        judges: list[int] = []
        for present in _tables(self.rounds, self.present, len(names)):
            if not (left := _turns_owed(present, judges, coop_laps(sum(present)))):
                break
            judges.append(seating.next_judge(present, judges))
        turns = [Turn(names[seat], seat) for seat in judges]
        scored = tuple(
            RoundScore(coop_points(played.matches), turn)
            for played, turn in zip(self.rounds, turns, strict=False)
        )
        totals = add_up(scored, 2)
        outcome = "playing" if left else coop_outcome(*totals)
        upcoming = turns[-1] if left else None
        return Standings(COOP_GAME, ("Right", "Wrong"), scored, totals, outcome, (), upcoming, left)

    def to_json(self) -> dict[str, object]:
        return {
            "game": COOP_GAME,
            "players": self.players,
            **({"numbers": self.numbers} if self.numbers else {}),
            **({"present": self.present} if self.present else {}),
            "rounds": [played.to_json() for played in self.rounds],
        }


class Team(NamedTuple):
    name: str
    players: tuple[str, ...]
    numbers: tuple[int, ...] | None = None
    """The numbers by which its unnamed players go, if they do not count on through the teams."""

    def members(self, first: int) -> tuple[str, ...]:
        return called(self.players, self.numbers or range(first, first + len(self.players)))


class TeamGame(NamedTuple):
    teams: tuple[Team, ...]
    """The first team is Home in the first round."""
    rounds: tuple[RanksterRound, ...] = ()
    present: Present | None = None
    """Who plays the next round, if that is not whoever played the last."""

    @property
    def _seats(self) -> int:
        return sum(len(team.players) for team in self.teams)

    def setup_objections(self, seats_change: bool = False) -> Iterator[Objection]:
        if len(self.teams) != 2:
            message = f"the team game has 2 teams, and this game has {len(self.teams)}"
            hint = 'list two teams, each with "name" and "players"'
            yield Objection("team-count", ("teams",), message, hint)
            return
        sizes = [len(team.players) for team in self.teams]
        for index, size in enumerate(sizes):
            yield from _team_size(size, ("teams", index, "players"))
        if min(sizes) < SMALLEST_TEAM:
            return
        yield from seating.listed_players(sum(sizes), TEAM_PLAYERS, _TEAMS, "teams", seats_change)
        for index, team in enumerate(self.teams):
            if team.numbers is not None:
                wrong = seating.one_for_each(team.numbers, len(team.players), "numbers")
                yield from (each._replace(path=("teams", index, "numbers")) for each in wrong)
        if self.present is not None:
            yield from self._table_objections(self.present)

    def round_objections(self, played: RanksterRound) -> Iterator[Objection]:
        everyone = (True,) * self._seats
        yield from self._table_objections(everyone if played.present is None else played.present)
        yield from call_objections(played)

    def _table_objections(self, present: Present) -> list[Objection]:
        wrong = list(seating.table_objections(present, self._seats, TEAM_PLAYERS, _TEAMS))
        return wrong or list(_team_size(min(map(sum, self._by_team(present))), ("present",)))

    def _by_team(self, present: Present) -> tuple[Present, Present]:
        split = len(self.teams[0].players)
        return present[:split], present[split:]

    def standings(self) -> Standings:
        """Returns the standings at the last round or the game's end. The rounds must be sound."""
        turns, left = self._turns()
        scored = []
        for played, turn in zip(self.rounds, turns, strict=False):
            gained = played.team_points
            scored.append(RoundScore(gained[::-1] if turn.team else gained, turn))
        names = called([team.name for team in self.teams], noun="Team")
        totals = add_up(scored, 2)
        if left:
            return Standings(
                TEAM_GAME, names, tuple(scored), totals, "playing", (), turns[-1], left
            )
        return Standings(TEAM_GAME, names, tuple(scored), totals, *highest_wins(totals), None, 0)

    def _turns(self) -> tuple[list[Turn], int]:
        """Returns the judge of each round that counts and of any next one, and the rounds left."""
        first, second = self.teams
        members = first.members(1), second.members(len(first.players) + 1)
        judges: tuple[list[int], list[int]] = [], []
        turns: list[Turn] = []
        for present in _tables(self.rounds, self.present, self._seats):
            tables = self._by_team(present)
            # Everyone judges, and both teams are Home equally often.
            laps = max(len(judges[t]) + _turns_owed(tables[t], judges[t], 1) for t in (0, 1))
            if not (left := 2 * laps - len(turns)):
                break
            home = len(turns) % 2
            seat = seating.next_judge(tables[home], judges[home])
            judges[home].append(seat)
            turns.append(Turn(members[home][seat], seat, home))
        return turns, left

    def to_json(self) -> dict[str, object]:
        teams = [{k: v for k, v in team._asdict().items() if v is not None} for team in self.teams]
        return {
            "game": TEAM_GAME,
            "teams": teams,
            **({"present": self.present} if self.present else {}),
            "rounds": [played.to_json() for played in self.rounds],
        }


def call_objections(played: RanksterRound) -> Iterator[Objection]:
    """Yields what is wrong with the guess and the call of a team round."""
    return iter(list(_guess_objections(played)) or _rival_objections(played))


def _team_size(size: int, path: tuple[str | int, ...]) -> Iterator[Objection]:
    if size < SMALLEST_TEAM:
        message = f"a team needs at least {SMALLEST_TEAM} players, and this one has {size}"
        hint = "move a player over, or play the cooperative game"
        yield Objection("team-size", path, message, hint)
