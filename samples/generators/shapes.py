"""Random walls, regions and snakes."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from samples.generators.draft import shuffled
from solvers.grid import RING, Cell, Grid, Size, around, moved
from solvers.rules.graph import rim
from solvers.rules.regions import numbered


def grown(rng: Random, size: Size, count: int, may_join: Callable[[set[Cell], Cell], bool]) -> set[Cell]:
    """A connected area of up to `count` cells."""
    area = {rng.choice(size.cells())}
    while len(area) < count:
        cell = next((at for at in shuffled(rng, rim(area)) if size.holds(at) and may_join(area, at)), None)
        if cell is None:
            break
        area.add(cell)
    return area


def makes_no_2x2(area: Collection[Cell], cell: Cell) -> bool:
    r, c = cell
    return not any((y, c) in area and (r, x) in area and (y, x) in area for y in (r - 1, r + 1) for x in (c - 1, c + 1))


def random_wall(rng: Random, size: Size, share: float = 0.62) -> set[Cell]:
    return grown(rng, size, round(share * size.rows * size.cols), makes_no_2x2)


def ring_runs(area: Collection[Cell], cell: Cell) -> list[int]:
    ring = "".join("#" if moved(cell, step) in area else " " for step in RING)
    start = max(ring.find(" "), 0)
    return sorted(map(len, (ring[start:] + ring[:start]).split()))


def random_regions(
    rng: Random, size: Size, sizes: Sequence[int], may_join: Callable[[list[Cell], Cell], bool] = lambda *_: True
) -> list[list[Cell]]:
    """Regions that aim at one of `sizes`; those that find no room stay smaller."""
    free, found = set(size.cells()), []
    for start in size.cells():
        if start in free:
            region = [start]
            for _ in range(rng.choice(sizes) - 1):
                if options := [cell for cell in rim(region) if cell in free and may_join(region, cell)]:
                    region.append(rng.choice(options))
            free.difference_update(region)
            found.append(sorted(region))
    return found


def region_grid(size: Size, groups: Sequence[Collection[Cell]]) -> Grid[int]:
    return Grid.of(size, {cell: int(number) for cell, number in numbered(groups).items()})


def toroidal_regions(rng: Random, size: Size) -> Grid[int]:
    """Starts from the rows and swaps cells between regions, as long as each stays connected on the torus."""

    def is_connected(region: set[Cell]) -> bool:
        reached = [min(region)]
        for cell in reached:
            reached += ({(r % size.rows, c % size.cols) for r, c in around(cell)} & region).difference(reached)
        return len(reached) == len(region)

    groups = [set(line) for line in size.row_lines()]
    for _ in range(20 * size.rows**3):
        i, j = rng.sample(range(len(groups)), 2)
        swap = {rng.choice(sorted(groups[i])), rng.choice(sorted(groups[j]))}
        if is_connected(groups[i] ^ swap) and is_connected(groups[j] ^ swap):
            groups[i], groups[j] = groups[i] ^ swap, groups[j] ^ swap
    return region_grid(size, groups)


def random_snake(rng: Random, size: Size) -> list[Cell]:
    """The longest of many random walks."""

    def walk() -> list[Cell]:
        path = [rng.choice(size.cells())]
        while True:
            old = set(path[:-2])
            options = [at for at in size.neighbours(path[-1]) if at not in path and old.isdisjoint(size.touching(at))]
            if not options:
                return path
            path.append(rng.choice(options))

    return max((walk() for _ in range(size.rows * size.cols)), key=len)
