"""The rules of Ranking, Rankster and score pads, which read and write nothing."""

from typing import TypeAlias

from rankprint.scoring.rules.pad import PadGame
from rankprint.scoring.rules.ranking import RankingGame
from rankprint.scoring.rules.rankster import CoopGame, TeamGame
from rankprint.scoring.rules.standings import Standings

Record: TypeAlias = RankingGame | CoopGame | TeamGame | PadGame

__all__ = ["Record", "Standings"]
