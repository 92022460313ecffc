"""The rules of Ranking and Rankster, which read and write nothing."""

from typing import TypeAlias

from rankprint.scoring.rules.ranking import RankingGame
from rankprint.scoring.rules.rankster import CoopGame, TeamGame
from rankprint.scoring.rules.standings import Standings

Record: TypeAlias = RankingGame | CoopGame | TeamGame

__all__ = ["Record", "Standings"]
