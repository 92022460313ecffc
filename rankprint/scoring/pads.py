"""Turns a score pad as it was read into the rules that score it."""

from rankprint.model.messages import Words
from rankprint.model.score_pad import ScorePad
from rankprint.scoring.rules.pad import PadRules


def pad_rules(pad: ScorePad, words: Words | None = None) -> PadRules:
    """Returns the pad's rules, with the columns named in the language of `words`."""
    say = (words or Words()).say
    columns = tuple((say(column.name).text, column.each) for column in pad.columns)
    return PadRules(columns, pad.players, pad.rounds, pad.target, pad.lowest_wins)
