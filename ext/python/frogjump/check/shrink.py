"""Makes a failing river smaller, by trying smaller ones that are like it."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from frogjump.check.puzzle import River

BATCH = 100  # rivers for one process, as starting it costs more than a try
PROCESS_WORK = 500  # a process counts as this many stones


@dataclass
class Budget:
    """How far a search may go: by the clock, or by its work, which is the same on every machine."""

    deadline: float
    work: float

    @property
    def seconds(self) -> float:
        return self.deadline - time.monotonic()

    def pay_for(self, rivers: list[River], is_new_process: bool = True) -> bool:
        """Takes the work of running these rivers off the budget. Returns whether any is left."""
        self.work -= sum(map(len, rivers))
        if is_new_process:
            self.work -= PROCESS_WORK
        return self.work > 0 and self.seconds > 0


def _halvings(number: int) -> Iterator[int]:
    while number > 0:
        yield number
        number //= 2


def _without(stones: River, start: int, count: int, closer: int = 0) -> River:
    """Drops a run of stones, and moves those after it closer."""
    return [*stones[:start], *(stone - closer for stone in stones[start + count :])]


def _candidates(stones: River) -> Iterator[River]:
    """Each has fewer stones, or as many and a nearer last one. The largest changes come first."""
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


def shrink(stones: River, first_failing: Callable[[list[River]], River | None]) -> None:
    """Offers batches of ever smaller rivers, until none fails or `first_failing` raises."""
    tried: set[int] = set()
    skipped = 0
    while True:
        # After a success, the search goes on from about where it was, as the bolder changes have
        # just failed. It ends when a pass from the start finds nothing.
        places = itertools.islice(enumerate(_candidates(stones)), skipped, None)
        untried = (pair for pair in places if hash(tuple(pair[1])) not in tried)
        failing = None
        while not failing and (batch := list(itertools.islice(untried, BATCH))):
            failing = first_failing([river for _, river in batch])
            for place, river in batch:
                tried.add(hash(tuple(river)))
                if river == failing:
                    stones, skipped = river, max(place - 8, 0)
                    break
        if not failing and skipped == 0:
            return
        skipped = skipped if failing else 0


def fewest(rivers: list[River], are_enough: Callable[[list[River]], bool]) -> list[River]:
    """Drops runs of the rivers, for as long as those that are left are enough."""
    for count in _halvings(len(rivers) // 2):
        for start in reversed(range(0, len(rivers), count)):
            rest = rivers[:start] + rivers[start + count :]
            if rest and are_enough(rest):
                rivers = rest
    return rivers
