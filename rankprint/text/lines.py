"""Chooses line breaks by arithmetic alone.

A text is a row of units that cannot be broken. Unit i reaches from `starts[i]` to `ends[i]` on one
endless line, so a line of the units i to j is `ends[j] - starts[i]` long. A list of breaks holds
the first unit of each line, and then the number of units.
"""

import math
from bisect import bisect_left, bisect_right

FORCED = 1e6
"""No line can span a gap of this width."""


def filled(starts: list[float], ends: list[float], measure: float) -> list[int]:
    """Fills each line in turn, which takes the fewest lines. A unit too long gets its own."""
    breaks = [0]
    unit, count = 0, len(starts)
    while unit < count:
        unit = bisect_right(ends, starts[unit] + measure, unit + 1)
        breaks.append(unit)
    return breaks


def balanced(
    starts: list[float],
    ends: list[float],
    measure: float,
    latest: list[int],
    costs: list[float] | None = None,
) -> list[int]:
    """Evens out the `filled` breaks in `latest`: as many lines, with the least sum of squares.

    `costs` adds to that sum for each unit that starts a line.
    """
    if len(latest) < 3:
        return latest
    earliest = _earliest(starts, ends, measure, latest)
    if earliest == latest:
        return latest
    measure += 1e-6
    # A way to set the first lines is its cost and its breaks.
    ways = [(0.0, [0])]
    for line in range(1, len(latest)):
        longer_ways = []
        for stop in range(earliest[line], latest[line] + 1):
            end = ends[stop - 1]
            least, best = math.inf, None
            for cost, way in ways:
                first = way[-1]
                length = end - starts[first]
                if first < stop and (length <= measure or first + 1 == stop):
                    cost += length * length
                    # Of two equal choices, the one with the longer line first reads better.
                    if cost <= least:
                        least, best = cost, way
            if best:
                least += costs[stop] if costs and stop < len(costs) else 0.0
                longer_ways.append((least, [*best, stop]))
        ways = longer_ways
    return ways[0][1]


def _earliest(
    starts: list[float], ends: list[float], measure: float, latest: list[int]
) -> list[int]:
    """Returns the earliest place for each break, by filling from the end. Few are left to try."""
    earliest = latest.copy()
    for line in range(len(latest) - 2, 0, -1):
        last = earliest[line + 1] - 1
        first = bisect_left(starts, ends[last] - measure, line, last)
        if first < latest[line]:
            earliest[line] = first
    return earliest
