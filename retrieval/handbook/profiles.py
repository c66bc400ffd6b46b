"""The causes as tables: one row for each, in the handbook's order."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from retrieval.handbook.book import Handbook
from retrieval.handbook.schema import Cause

Column = NDArray[np.float64]

# How often a cause brings a sign about, on top of the sign's background rate.
USUAL, SOMETIMES = 0.72, 0.3


class Profiles:
    def __init__(self, book: Handbook) -> None:
        self._slot_of = book.slot_of
        self._chances: dict[str, Column] = {}
        self.causes = list(book.causes.values())
        self.row = {cause.id: row for row, cause in enumerate(self.causes)}
        self.hosts = self._table(lambda cause: cause.hosts)
        self.also_on = self._table(lambda cause: cause.also_on)
        self.parts = self._table(lambda cause: cause.parts)
        self.kind = self._table(lambda cause: [cause.kind])
        self.remedy = self._table(lambda cause: [cause.remedy])
        self.remedies = np.array(list(self.remedy.values()))
        self.usual = self._table(lambda cause: cause.signs.usual)
        self.sometimes = self._table(lambda cause: cause.signs.sometimes)
        self.never = self._table(lambda cause: cause.signs.never)
        self.months = self._table(lambda cause: map(str, cause.months or range(1, 13)))
        self.regions = self._table(lambda cause: cause.regions or ["everywhere"])
        self.commonness = np.array([float(cause.commonness) for cause in self.causes])
        self.on_plants = np.array([float(bool(cause.hosts)) for cause in self.causes])

    def _table(self, keys: Callable[[Cause], Iterable[str]]) -> dict[str, Column]:
        table: dict[str, Column] = defaultdict(self.zeros)
        for row, cause in enumerate(self.causes):
            for key in keys(cause):
                table[key][row] = 1.0
        return dict(table)

    def zeros(self) -> Column:
        return np.zeros(len(self.causes))

    def any_of(self, table: dict[str, Column], keys: Iterable[str]) -> Column:
        """1 for each cause that the table lists under one of the keys."""
        column = self.zeros()
        for key in table.keys() & keys:
            np.maximum(column, table[key], out=column)
        return column

    def marked(self, ids: Iterable[str]) -> Column:
        column = self.zeros()
        column[[self.row[id] for id in ids if id in self.row]] = 1.0
        return column

    def chance_of(self, sign: str) -> Column:
        """The chance that a gardener who looks for this sign finds it, under each cause."""
        if sign not in self._chances:
            chance = self._chance_of(sign)
            chance.setflags(write=False)  # every turn shares it
            self._chances[sign] = chance
        return self._chances[sign]

    def _chance_of(self, sign: str) -> Column:
        background = self._slot_of[sign].background
        usual, sometimes, never = (
            self.any_of(table, [sign]) for table in (self.usual, self.sometimes, self.never)
        )
        caused = np.maximum(USUAL * usual, SOMETIMES * sometimes)
        return (background + (1 - background) * caused) * (1 - 0.7 * never)
