"""The smaller things: fountain, streetlight, bench, fish and clouds."""
import itertools
import math
from random import Random

from pen import OWN, Model, Pen, Vec
from shapes import box, cluster, join, lathe, ring


def fountain() -> Model:
    pen = Pen(Model("A round basin, 4 m in radius inside, and its pedestal."))
    sides = 32
    lathe(pen, "stone", [(4.6, 0), (4.6, 0.16), (4.42, 0.16)], sides)
    lathe(pen, "brick", [(4.42, 0.16), (4.42, 0.76)], sides)
    lathe(pen, "stone", [(4.42, 0.76), (4.54, 0.8), (4.54, 0.95), (4.02, 0.95), (4.02, 0.78)], sides)
    lathe(pen, "pool_tile", [(4.02, 0.78), (4.02, 0.02)], sides)
    radii = (4.02, 3.5, 3.25, 1.5, 1.25, 0)
    for i, (outer, inner) in enumerate(itertools.pairwise(radii)):
        lathe(pen, "pale_pool_tile" if i % 2 else "pool_tile", [(outer, 0.02), (inner, 0.02)], sides)
    lathe(pen, "stone", [(0.45, 0), (0.45, 0.85), (0.26, 1), (0.2, 1.2), (0.42, 1.4), (0.62, 1.48), (0.62, 1.56),
                         (0.5, 1.56), (0.12, 1.48), (0.08, 1.62), (0, 1.62)], 12)
    return pen.model


def streetlight() -> Model:
    pen = Pen(Model("A streetlight. Its glass has no material."))
    lathe(pen, "iron", [(0.3, -0.05), (0.3, 0.25), (0.17, 0.4), (0.15, 1), (0.09, 1.15), (0.07, 3.6), (0.22, 3.8)], 6)
    lathe(pen, OWN, [(0.22, 3.8), (0.38, 4.5)], 6)
    lathe(pen, "iron", [(0.38, 4.5), (0.48, 4.5), (0.12, 4.82), (0, 5.05)], 6)
    return pen.model


def bench() -> Model:
    pen = Pen(Model("A bench that faces +z."))
    for x in (-0.9, 0.9):
        box(pen.at(x, -0.05, 0), "iron", 0.1, 0.5, 0.55)
        box(pen.at(x, 0.45, -0.28), "iron", 0.1, 0.55, 0.08)
    box(pen.at(0, 0.45, 0), "timber", 2.2, 0.08, 0.6, underside=True)
    box(pen.at(0, 0.68, -0.22), "timber", 2.2, 0.32, 0.06, underside=True)
    return pen.model


def fish() -> Model:
    """Rings about x, flattened from the sides."""
    pen = Pen(Model("A fish, with its head towards +x: a flattened sphere and a cone.", decimals=3))

    def section(x: float, radius: float, thinness: float) -> list[Vec]:
        return [Vec(x, p.z, thinness * p.x) for p in ring(radius, 0, 10)]

    body = [section(0.11 - 0.29 * math.cos(a), 0.15 * math.sin(a), 0.72) for a in (math.pi * i / 8 for i in range(9))]
    for i, (behind, ahead) in enumerate(itertools.pairwise(body)):
        join(pen, "pearl" if i == 3 else OWN, behind, ahead)
    tail = [section(-0.36, 0, 1), section(-0.4, 0.14, 0.6), section(-0.1, 0, 1)]
    for behind, ahead in itertools.pairwise(tail):
        join(pen, OWN, behind, ahead)
    for side in (-1, 1):
        lathe(pen.at(0.3, 0.055, 0.066 * side), "iron", [(0, -0.022), (0.022, 0), (0, 0.022)], 5)
        pen.sheet("pearl", [(0.2, -0.03, 0.09 * side), (0.1, -0.03, 0.1 * side), (0.05, -0.1, 0.11 * side)])
    return pen.model


def cloud() -> Model:
    pen = Pen(Model("A cloud, about 1 m in radius.", decimals=3))
    random = Random(2)
    blobs = [(Vec(random.uniform(-0.15, 0.15), 0.1, 0), 0.55)]
    for x, radius in ((-0.95, 0.26), (-0.55, 0.4), (0.55, 0.42), (0.98, 0.27)):
        blobs.append((Vec(x, radius - 0.4, random.uniform(-0.2, 0.2)), radius * random.uniform(0.85, 1.15)))
    cluster(pen, OWN, blobs, random, 1, 0.8, floor=-0.2)
    return pen.model
