"""The island: its lawns and walks, and the rock beneath them."""
import itertools
import math
from random import Random
from typing import Sequence

from pen import OWN, Model, Pen, Vec
from shapes import cluster, join, limb, ring, slab

SIDES = 44
FOUNTAIN_Z = 12
LAWN_Y = -0.04  # the walks stand proud of it


def rim() -> list[Vec]:
    random = Random(1)
    return [Vec(0, LAWN_Y, 31.6 + 0.5 * math.sin(5 * math.tau * i / SIDES) + random.uniform(0, 0.5))
            .turned(360 * i / SIDES) for i in range(SIDES)]


def paving(pen: Pen, left: float, right: float, back: float, front: float, y: float = 0) -> None:
    """Concrete slabs in a border of brick."""
    border, joint = 0.45, 0.07
    slab(pen, "paver", left, right, back, front, y - 0.015)

    def cuts(low: float, high: float) -> list[tuple[float, float]]:
        count = max(1, round((high - low) / 2.4))
        step = (high - low - 2 * border) / count
        return [(low + border + i * step + joint, low + border + (i + 1) * step - joint) for i in range(count)]

    for (i, across), (j, along) in itertools.product(enumerate(cuts(left, right)), enumerate(cuts(back, front))):
        slab(pen, "concrete" if (i + j) % 2 else "pale_concrete", *across, *along, y)


def plaza(pen: Pen) -> None:
    sides = 32
    for material, outer, inner in (("paver", 7.6, 7.1), ("pale_concrete", 7.1, 5.5), ("paver", 5.5, 5.1),
                                   ("concrete", 5.1, 4.2)):
        join(pen, material, ring(outer, 0, sides), ring(inner, 0, sides))
    for i in range(16):
        slab(pen.at(0, 0.012, 0, 22.5 * i + 11.25), "paver", -0.07, 0.07, 5.4, 7.2)
    # The fountain's floor hides this; it keeps the grass out.
    pen.face("concrete", ring(4.2, -0.02, sides))


def quad() -> Model:
    pen = Pen(Model("The top of the island. Its lawns have no material.", decimals=3))
    edge = rim()
    for i in range(SIDES):
        pen.face(OWN, [edge[i - 1], edge[i], (0, LAWN_Y, 0)])
    paving(pen, -22.4, 22.4, -9.4, -3.4)
    slab(pen, "paver", -21.6, 21.6, -19.6, -9.4, -0.015)
    slab(pen, "paver", -6.1, 6.1, -23.2, -19.6, -0.015)
    paving(pen, -2.8, 2.8, -3.4, 5, -0.003)
    paving(pen, -2.8, 2.8, 19, 30.4, -0.003)
    for side in (-1, 1):
        paving(pen.at(0, 0, FOUNTAIN_Z, 90 * side), -1.7, 1.7, 7.2, 27.6, -0.003)
        paving(pen, 15 * side - 1.3, 15 * side + 1.3, -3.4, FOUNTAIN_Z - 1.7, -0.003)
    plaza(pen.at(0, 0.004, FOUNTAIN_Z))
    return pen.model


def strata(pen: Pen, top: Sequence[Vec], layers: Sequence[tuple[str, float, float]], random: Random,
           roughness: float) -> None:
    """Rock that hangs from a ring. Each layer has its material, its depth, and its radius as a share of the ring's."""
    upper, count = list(top), len(top)
    ribs = [random.uniform(-1, 1) for _ in top]
    above = 0.0
    for material, depth, share in layers:
        rough = roughness * min(1.0, depth / 6)
        lower = []
        for point, rib in zip(top, ribs):
            reach = share * (1 + rough * (rib + random.uniform(-0.6, 0.6)))
            drop = depth + (depth - above) * random.uniform(-0.35, 0.35) * (share > 0)
            lower.append(Vec(reach * point.x, point.y - drop, reach * point.z).turned(
                100 / count * random.uniform(-1, 1)))
        for i in range(count):
            pen.face(material, [lower[i - 1], lower[i], upper[i]])
            pen.face(material, [lower[i - 1], upper[i], upper[i - 1]])
        upper, above = lower, depth


def crag(pen: Pen, radius: float, depth: float, random: Random, cap: str = "sandstone") -> None:
    top = [point.times(random.uniform(0.85, 1.15)) for point in ring(radius, 0, 7)]
    pen.face(cap, top)
    layers = [("soil" if cap == OWN else "sandstone", 0.2 * depth, 1.02), ("rock", 0.55 * depth, 0.72),
              ("dark_rock", 0.8 * depth, 0.4), ("dark_rock", depth, 0)]
    strata(pen, top, layers, random, 0.14)


def roots(pen: Pen, random: Random) -> None:
    for _ in range(26):
        point = Vec(0, -1.4, 31).turned(random.uniform(0, 360))
        pieces = random.randint(2, 4)
        for i in range(pieces):
            end = point.plus(Vec(random.uniform(-0.4, 0.4), -random.uniform(0.9, 1.6), random.uniform(-0.4, 0.4)))
            limb(pen, "bark", point, end, (0.16 * (1 - i / pieces), 0.16 * (1 - (i + 1) / pieces)), 3)
            point = end


def rock() -> Model:
    pen = Pen(Model("The underside of the island, and the stones that float with it. Turf has no material."))
    random = Random(7)
    layers = [(OWN, 0.55, 1.006), ("soil", 2, 0.985), ("sandstone", 4.4, 0.96), ("pale_rock", 6, 0.9),
              ("rock", 9.6, 0.8), ("pale_rock", 11, 0.7), ("rock", 15, 0.54), ("dark_rock", 19, 0.34),
              ("dark_rock", 22.5, 0.16), ("dark_rock", 26, 0)]
    strata(pen, rim(), layers, random, 0.065)
    for i in range(13):
        out = random.uniform(12, 24)
        at = Vec(0, -4, out).turned(360 * i / 13 + random.uniform(-8, 8))
        crag(pen.at(*at), random.uniform(4.2, 5.4), 30 - 0.8 * out + random.uniform(-1, 2), random)
    for x, y, z, radius in ((-39, -5, 6, 2.4), (-35, -12, 12, 1.1), (38, -8, -2, 2.0), (42, -2.5, -8, 1.0),
                            (32, -13, 8, 1.2), (-12, -9, -38, 2.0)):
        crag(pen.at(x, y, z), radius, 2 * radius, random, OWN)
    roots(pen, random)
    for yaw in (38, 43, 118, 160, 215, 290, 322):
        stone = pen.at(0, 0, 0, yaw).at(0, 0, 30.2)
        cluster(stone, "pale_rock", [(Vec(0, 0.1, 0), 0.9), (Vec(1.1, 0, -0.2), 0.55)], random, 0, 0.7)
    return pen.model
