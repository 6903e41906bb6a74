"""Makes a failing river smaller, by trying smaller ones that are like it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from frogjump.check.puzzle import River


def _halvings(number: int) -> Iterator[int]:
    while number > 0:
        yield number
        number //= 2


def _without(stones: River, start: int, count: int, closer: int = 0) -> River:
    """Drops a run of stones, and moves those after it closer."""
    return [*stones[:start], *(stone - closer for stone in stones[start + count :])]


def _candidates(stones: River) -> Iterator[River]:
    """Each has fewer stones, or as many and a nearer last one. The boldest come first."""
    for count in _halvings(len(stones) - 2):
        yield stones[:-count]
    for count in _halvings(len(stones) // 2):
        for start in range(len(stones) - count - 1, 0, -count):
            yield _without(stones, start, count)
            yield _without(stones, start, count, stones[start + count] - stones[start])
            yield _without(stones, start, count, stones[start + count - 1] - stones[start - 1])
    for start in range(len(stones) - 1, 0, -1):
        for closer in _halvings(stones[start] - stones[start - 1] - 1):
            yield _without(stones, start, 0, closer)


def shrink(stones: River, fails: Callable[[River], bool], has_time: Callable[[], bool]) -> River:
    """The smallest river found that still fails. It starts at 0 and has at least two stones."""
    tried: set[int] = set()
    skipped = 0
    while True:
        # After a success, the search goes on from about where it was, as the bolder changes have
        # just failed. It ends when a pass from the start finds nothing.
        for place, candidate in enumerate(_candidates(stones)):
            if not has_time():
                return stones
            name = hash(tuple(candidate))
            if place < skipped or name in tried:
                continue
            tried.add(name)
            if fails(candidate):
                stones, skipped = candidate, max(place - 8, 0)
                break
        else:
            if skipped == 0:
                return stones
            skipped = 0
