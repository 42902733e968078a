"""Trees and shrubs. Leaves that turn with the seasons have no material."""
import math
from random import Random
from typing import Sequence

from pen import OWN, Model, Pen, Vec
from shapes import Blob, axes_across, cluster, join, lathe, limb, ring


def any_direction(random: Random) -> Vec:
    y = random.uniform(-1, 1)
    return Vec(0, y, math.sqrt(1 - y * y)).turned(random.uniform(0, 360))


def leaves(pen: Pen, blobs: Sequence[Blob], count: int, size: float, random: Random) -> None:
    """Single leaves that stand out of a crown, and break its outline."""
    while count > 0:
        centre, radius = random.choice(blobs)
        out = any_direction(random)
        stalk = centre.plus(out, 0.95 * radius)
        if any(math.dist(stalk, other) < 0.9 * reach for other, reach in blobs):
            continue
        along = out.plus(any_direction(random), 0.9).unit()
        across = axes_across(along)[0]
        middle = stalk.plus(along, 0.5 * size)
        pen.sheet(OWN, [stalk, middle.plus(across, 0.3 * size), stalk.plus(along, size),
                        middle.plus(across, -0.3 * size)])
        count -= 1


def tree(about: str, seed: int, trunk: float, spread: float, crown: float) -> Model:
    pen = Pen(Model(about))
    random = Random(seed)
    fork = Vec(0.1, 0.75 * trunk, 0)
    lathe(pen, "bark", [(0.6, -0.05), (0.36, 0.45)], 6)
    limb(pen, "bark", Vec(0, 0, 0), fork, (0.38, 0.27), 6)
    blobs = [(Vec(0, trunk + 0.68 * crown, 0), 0.72 * spread)]
    for i in range(6):
        height = trunk + crown * (0.22 + 0.2 * (i % 2) + random.uniform(-0.04, 0.04))
        out = spread * random.uniform(0.55, 0.72)
        blobs.append((Vec(0, height, out).turned(60 * i + random.uniform(-14, 14)), spread * random.uniform(0.45, 0.6)))
    for centre, _ in blobs:
        limb(pen, "bark", fork.plus(Vec(0, -0.3, 0)), centre, (0.22, 0.08), 4)
    cluster(pen, OWN, blobs, random)
    leaves(pen, blobs, 130, 0.62, random)
    return pen.model


def broad_tree() -> Model:
    return tree("A broad tree. Its leaves have no material.", 3, trunk=2.9, spread=3.0, crown=4.0)


def tall_tree() -> Model:
    return tree("A tall tree. Its leaves have no material.", 11, trunk=2.8, spread=2.4, crown=5.2)


def cedar() -> Model:
    pen = Pen(Model("An evergreen."))
    random = Random(5)
    lathe(pen, "bark", [(0.4, -0.05), (0.25, 2)], 5)
    for tier in range(6):
        y, radius = 1.5 + 1.45 * tier, 2.9 - 0.42 * tier
        skirt = [Vec(p.x * reach, p.y - 0.3 * (i % 2), p.z * reach) for i, p in enumerate(ring(radius, y, 14, tier / 3))
                 for reach in [random.uniform(0.92, 1.08) * (1 if i % 2 else 0.8)]]
        join(pen, "needles", skirt, ring(0, y + 2.5, 14))
        join(pen, "needles", ring(0, y + 0.3, 14), skirt)
    return pen.model


def shrubs() -> Model:
    pen = Pen(Model("A row of shrubs, 4 m long. Their flowers have no material."))
    random = Random(9)
    blobs = [(Vec(0.8 * i, 0.35, random.uniform(-0.12, 0.12)), random.uniform(0.6, 0.8)) for i in range(-2, 3)]
    cluster(pen, "needles", blobs, random, 0)
    for centre, radius in blobs * 2:
        out = any_direction(random)
        at = centre.plus(Vec(out.x, abs(out.y), out.z), 0.85 * radius)
        lathe(pen.at(*at), OWN, [(0, -0.16), (0.2, 0), (0, 0.16)], 4)
    return pen.model
