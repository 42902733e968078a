"""Boxes, turned shapes, limbs and lumps."""
import itertools
import math
from random import Random
from typing import Sequence

from pen import Pen, Triple, Vec


def panel(pen: Pen, material: str, left: float, right: float, low: float, high: float, z: float = 0) -> None:
    """An upright rectangle that faces +z."""
    pen.face(material, [(left, low, z), (right, low, z), (right, high, z), (left, high, z)])


def slab(pen: Pen, material: str, left: float, right: float, back: float, front: float, y: float = 0) -> None:
    """A level rectangle that faces up."""
    pen.face(material, [(left, y, front), (right, y, front), (right, y, back), (left, y, back)])


def box(pen: Pen, material: str, width: float, height: float, depth: float, underside: bool = False) -> None:
    """It stands on the pen's origin."""
    x, z = width / 2, depth / 2
    for yaw, half, out in ((0, x, z), (90, z, x), (180, x, z), (270, z, x)):
        panel(pen.at(0, 0, 0, yaw), material, -half, half, 0, height, out)
    slab(pen, material, -x, x, -z, z, height)
    if underside:
        pen.face(material, [(-x, 0, -z), (x, 0, -z), (x, 0, z), (-x, 0, z)])


def ring(radius: float, y: float, sides: int, start: float = 0) -> list[Vec]:
    """Anticlockwise, seen from above."""
    return [Vec(0, y, radius).turned(360 * (i + start) / sides) for i in range(sides)]


def join(pen: Pen, material: str, first: Sequence[Triple], second: Sequence[Triple]) -> None:
    """The band between two rings: it faces out if the second is higher, and up if it is smaller."""
    for i in range(len(first)):
        pen.face(material, [first[i - 1], first[i], second[i], second[i - 1]])


def lathe(pen: Pen, material: str, profile: Sequence[tuple[float, float]], sides: int) -> None:
    """A profile of (radius, y), from the bottom up, turned about y. A flat side faces +z."""
    for first, second in itertools.pairwise(ring(radius, y, sides, 0.5) for radius, y in profile):
        join(pen, material, first, second)


def axes_across(along: Vec) -> tuple[Vec, Vec]:
    first = along.cross(Vec(0.6, 0.01, 0.8)).unit()
    return first, along.cross(first).unit()


def limb(pen: Pen, material: str, start: Vec, end: Vec, radii: tuple[float, float], sides: int) -> None:
    """A tapering tube with open ends."""
    first, second = axes_across(end.plus(start, -1))
    angles = [math.tau * i / sides for i in range(sides)]
    low, high = ([centre.plus(first, radius * math.cos(a)).plus(second, radius * math.sin(a)) for a in angles]
                 for centre, radius in zip((start, end), radii))
    join(pen, material, low, high)


def ball_faces(splits: int) -> list[list[Vec]]:
    """An icosahedron on the unit sphere, with each face cut in four `splits` times."""
    upper = [point.unit() for point in ring(2, 1, 5)]
    lower = [point.unit() for point in ring(2, -1, 5, 0.5)]
    faces = []
    for i in range(5):
        faces += [[upper[i - 1], upper[i], Vec(0, 1, 0)], [upper[i - 1], lower[i - 1], upper[i]],
                  [lower[i - 1], lower[i], upper[i]], [lower[i], lower[i - 1], Vec(0, -1, 0)]]
    for _ in range(splits):
        halved = [(a, b, c, a.plus(b).unit(), b.plus(c).unit(), c.plus(a).unit()) for a, b, c in faces]
        faces = [face for a, b, c, ab, bc, ca in halved
                 for face in ([a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca])]
    return faces


Blob = tuple[Vec, float]  # centre and radius


def cluster(pen: Pen, material: str, blobs: Sequence[Blob], random: Random, splits: int = 1, squash: float = 1,
            floor: float = -math.inf) -> None:
    """Rough balls that run into each other, flattened at `floor`. Faces that are buried are left out."""
    for centre, radius in blobs:
        yaw = random.uniform(0, 360)
        bumps: dict[Vec, float] = {}
        for face in ball_faces(splits):
            points = [centre.plus(p.turned(yaw), radius * bumps.setdefault(p, random.uniform(0.9, 1.1))) for p in face]
            if not any(all(math.dist(p, other) < 0.85 * reach for p in points) for other, reach in blobs):
                pen.face(material, [(p.x, max(squash * p.y, floor), p.z) for p in points])
