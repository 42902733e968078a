"""Romanesque walls: brick with stone bands, pierced by round arches. A wall stands on the pen's x axis and faces +z."""
import itertools
import math
from dataclasses import dataclass, replace
from typing import Sequence

from pen import OWN, Pen
from shapes import box, panel

Flat = tuple[float, float]


@dataclass(frozen=True)
class Arch:
    half: float  # of its width
    sill: float
    spring: float  # where the curve starts
    depth: float = 0.3
    back: str = OWN  # glass
    surround: float = 0.2  # the width of the stones round it
    x: float = 0

    def curve(self, extra: float = 0) -> list[Flat]:
        """From the right over the top to the left."""
        pieces = 9 if self.half > 1 else 7 if self.half > 0.6 else 4
        radius = self.half + extra
        angles = (math.pi * i / pieces for i in range(pieces + 1))
        return [(self.x + radius * math.cos(a), self.spring + radius * math.sin(a)) for a in angles]

    def outline(self) -> list[Flat]:
        return [(self.x + self.half, self.sill), *self.curve(), (self.x - self.half, self.sill)]

    def reach(self, y: float) -> float:
        """Half its width at a height."""
        return math.sqrt(max(self.half ** 2 - max(y - self.spring, 0) ** 2, 0))


def row(arch: Arch, count: int, spacing: float, centre: float = 0) -> list[Arch]:
    return [replace(arch, x=centre + spacing * (i - (count - 1) / 2)) for i in range(count)]


def flat(pen: Pen, material: str, outline: Sequence[Flat], z: float = 0) -> None:
    pen.face(material, [(x, y, z) for x, y in outline])


def recess(pen: Pen, arch: Arch) -> None:
    outline = arch.outline()
    for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1]):
        pen.face("stone" if arch.depth < 1 else "plaster",
                 [(x0, y0, 0.06), (x1, y1, 0.06), (x1, y1, -arch.depth), (x0, y0, -arch.depth)])
    flat(pen, arch.back, outline, -arch.depth)
    inner, outer = arch.curve(), arch.curve(arch.surround)
    for i in range(len(inner) - 1):
        material = "dark_brick" if arch.half > 0.6 and i % 2 == 1 else "stone"
        flat(pen, material, [inner[i], outer[i], outer[i + 1], inner[i + 1]], 0.06)


def storey(pen: Pen, width: float, low: float, high: float, arches: Sequence[Arch]) -> None:
    """The arches go from left to right."""
    edges = [-width / 2, *(arch.x + side * arch.half for arch in arches for side in (-1, 1)), width / 2]
    for left, right in zip(edges[::2], edges[1::2]):
        # Neighbours overlap a little, so that no pixel falls between them.
        panel(pen, "brick", left - 0.01, right + 0.01, low - 0.01, high + 0.01)
    for arch in arches:
        left, right = arch.x - arch.half, arch.x + arch.half
        if arch.sill > low:
            panel(pen, "brick", left, right, low, arch.sill)
        flat(pen, "brick", [(right, high), (left, high), *arch.curve()[::-1]])
        recess(pen, arch)


def band(pen: Pen, width: float, low: float, height: float, arches: Sequence[Arch]) -> None:
    """A course of stone that stops at each opening."""
    high = low + height
    crossed = [arch for arch in arches if arch.sill < high and low < arch.spring + arch.half]
    end = width / 2 + 0.03
    edges = [(-end, -end), *((arch.x + side * arch.reach(low), arch.x + side * arch.reach(high))
                             for arch in crossed for side in (-1, 1)), (end, end)]
    for left, right in zip(edges[::2], edges[1::2]):
        flat(pen, "stone", [(left[0], low), (right[0], low), (right[1], high), (left[1], high)], 0.03)


def corbels(pen: Pen, start: Flat, end: Flat) -> None:
    """The row of small blind arches that hangs under a cornice or a gable."""
    (x0, y0), (x1, y1) = start, end
    flat(pen, "stone", [(x0, y0 - 0.8), (x1, y1 - 0.8), end, start], 0.04)
    count = round((x1 - x0) / 0.62)
    for i in range(count):
        x, y = (a + (b - a) * (i + 0.5) / count for a, b in ((x0, x1), (y0, y1)))
        flat(pen, "dark_brick", [(x - 0.2, y - 0.92), (x + 0.2, y - 0.92), (x + 0.2, y - 0.5), (x + 0.1, y - 0.33),
                                 (x - 0.1, y - 0.33), (x - 0.2, y - 0.5)], 0.07)


def ledge(pen: Pen, width: float, y: float, height: float, out: float) -> None:
    box(pen.at(0, y, 0), "stone", width + 2 * out, height, 2 * out, underside=True)


def column(pen: Pen, x: float, low: float, high: float, width: float) -> None:
    """Against the wall, with a base and a capital."""
    box(pen.at(x, low, 0.05), "stone", width, high - low, 0.3)
    for y in (low, high - 0.25):
        box(pen.at(x, y, 0.05), "stone", width + 0.2, 0.25, 0.5, underside=True)


def columns_between(pen: Pen, arches: Sequence[Arch], width: float) -> None:
    for left, right in itertools.pairwise(arches):
        column(pen, (left.x + left.half + right.x - right.half) / 2, left.sill, min(left.spring, right.spring), width)


def glazing(pen: Pen, arch: Arch) -> None:
    """A door or a window in the back of a deep arch."""
    pane = Arch(0.6 * arch.half, arch.sill, arch.sill + 0.8 * (arch.spring - arch.sill), x=arch.x)
    flat(pen, OWN, pane.outline(), 0.04 - arch.depth)
    panel(pen, "timber", arch.x - 0.05, arch.x + 0.05, pane.sill, pane.spring, 0.07 - arch.depth)
    panel(pen, "timber", arch.x - pane.half, arch.x + pane.half, pane.spring, pane.spring + 0.1, 0.07 - arch.depth)
