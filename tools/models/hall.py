"""Royce Hall, simplified: two towers, a gabled centre and two wings. It faces +z."""
from dataclasses import replace
from typing import Sequence

from facade import Arch, band, column, columns_between, corbels, flat, glazing, ledge, row, storey
from pen import OWN, Model, Pen
from shapes import box, lathe, panel, ring

STRIPES = [(0, 0.7), *((1.3 + 1.1 * i, 0.26) for i in range(4)), *((7.4 + 3.4 * i, 0.22) for i in range(5))]
WINDOW = Arch(0.38, 0, 1.35, surround=0.16)

Storey = tuple[float, Sequence[Arch]]  # its top, and its openings


def raised(arches: Sequence[Arch], by: float) -> list[Arch]:
    return [replace(arch, sill=arch.sill + by, spring=arch.spring + by) for arch in arches]


def pairs(count: int, spacing: float, sill: float) -> list[Arch]:
    return raised([twin for bay in row(WINDOW, count, spacing) for twin in row(WINDOW, 2, 1, bay.x)], sill)


def wall(pen: Pen, width: float, storeys: Sequence[Storey]) -> None:
    """Each storey stands on the one before."""
    low = 0.0
    for high, arches in storeys:
        storey(pen, width, low, high, arches)
        low = high
    openings = sorted((arch for _, arches in storeys for arch in arches), key=lambda arch: arch.x)
    for y, height in STRIPES:
        if y < low - 1:
            band(pen, width, y, height, openings)
    for arch in openings:
        if arch.back == "plaster":
            glazing(pen, arch)


def gable(pen: Pen, width: float, eaves: float, rise: float) -> None:
    half = width / 2
    flat(pen, "brick", [(-half, eaves), (half, eaves), (0, eaves + rise)])
    corbels(pen, (-half, eaves), (0, eaves + rise))
    corbels(pen, (0, eaves + rise), (half, eaves))


def tiles(pen: Pen, length: float, run: float, rise: float, taper: bool = False) -> None:
    """A slope that falls towards +z from a ridge along x, in ribs. A pyramid's side tapers to a point."""
    count = 2 * round(length / 0.62)
    ribs = []
    for i in range(count + 1):
        x, lift = length * (i / count - 0.5), 0.1 * (i % 2)
        start = abs(2 * x / length) if taper else 0
        ribs.append(((x, lift + rise * (1 - start), run * start), (x, lift, run)))
    for i, ((top, foot), (next_top, next_foot)) in enumerate(zip(ribs, ribs[1:])):
        pen.face("tile" if i % 2 else "pale_tile", [foot, next_foot, next_top, top])
    panel(pen, "tile", -length / 2, length / 2, -0.16, 0.05, run)


def pitched_roof(pen: Pen, length: float, span: float, rise: float) -> None:
    """Its ridge runs along x, and its eaves overhang."""
    run, drop = span / 2 + 0.5, rise / span
    for yaw in (0, 180):
        side = pen.at(0, 0.16 - drop, 0, yaw)
        tiles(side, length, run, rise + drop)
        half, top = length / 2, rise + drop
        side.face("timber", [(-half, top - 0.16, 0), (half, top - 0.16, 0), (half, -0.16, run), (-half, -0.16, run)])
        for x in (-half, half):
            side.sheet("stone", [(x, top + 0.1, 0), (x, 0.1, run), (x, -0.22, run), (x, top - 0.22, 0)])
    box(pen.at(0, rise + 0.1, 0), "tile", length, 0.22, 0.3)


def tower(pen: Pen, bells: int) -> None:
    """As on the real hall, one belfry has two arches a side and the other three."""
    width, top = 5.6, 23.0
    belfry = row(Arch(0.72 if bells == 2 else 0.48, 17.9, 20.6, 0.7, "plaster"), bells, 1.85 if bells == 2 else 1.3)
    for yaw in (0, 90, 180, 270):
        side = pen.at(0, 0, 0, yaw).at(0, 0, width / 2)
        door = [Arch(0.8, 1.55, 3.6, 0.4, surround=0.35)] if yaw == 0 else []
        wall(side, width, [(6.2, door), (11.5, pairs(1, 0, 8) if yaw == 0 else []),
                           (17.2, [Arch(0.3, 13.2, 15, surround=0.16)]), (top, belfry)])
        columns_between(side, belfry, 0.24)
        corbels(side, (-2.2, 17.1), (2.2, 17.1))
        corbels(side, (-2.2, top), (2.2, top))
        tiles(pen.at(0, top + 0.5, 0, yaw), width + 1.3, width / 2 + 0.65, 2.1, taper=True)
        corner = side.at(width / 2 - 0.25, 0, -0.25)
        box(corner.at(0, 6.2, 0), "dark_brick", 0.76, top - 6.2, 0.76)
        for y in (7.4, 10.8, 14.2, 21):
            box(corner.at(0, y, 0), "stone", 0.82, 0.22, 0.82)
    for y, height, out in ((5.9, 0.35, 0.5), (17.1, 0.35, 0.6), (top, 0.36, 1.0)):
        box(pen.at(0, y, 0), "stone", width + out, height, width + out, underside=True)
    lathe(pen.at(0, top + 2.5, 0), "stone", [(0.3, 0), (0.12, 0.3), (0.22, 0.5), (0, 0.9)], 4)


def front(pen: Pen, width: float, eaves: float, rise: float) -> None:
    portico = row(Arch(1.3, 0, 3.7, 2.2, "plaster", 0.42), 3, 3.45)
    left, middle, right = row(Arch(1.15, 6.6, 9.8, 1.5, "plaster", 0.36), 3, 3.25)
    loggia = [left, replace(middle, half=1.35, spring=10.4), right]
    wall(pen, width, [(6.2, portico), (eaves, loggia)])
    gable(pen, width, eaves, rise)
    ledge(pen, width - 0.4, 5.95, 0.4, 0.3)
    for arches in (portico, loggia):
        columns_between(pen, arches, 0.42)
    for arch in loggia:
        box(pen.at(arch.x, 7.45, -0.1), "stone", 2 * arch.half, 0.16, 0.25)
        for i in range(-3, 4):
            panel(pen, "stone", arch.x + i * arch.half / 3.5 - 0.08, arch.x + i * arch.half / 3.5 + 0.08, 6.6, 7.5)
    for material, radius, z in (("stone", 0.72, 0.09), (OWN, 0.48, 0.12)):
        flat(pen, material, [(p.z, eaves + 0.75 + p.x) for p in ring(radius, 0, 10)], z)
    for side in (-1, 1):
        column(pen, side * 5.15, 0, 3.7, 0.42)


def centre(pen: Pen) -> None:
    width, depth, eaves, rise = 11.0, 14.0, 12.5, 3.0
    front(pen.at(0, 0, depth / 2), width, eaves, rise)
    back = pen.at(0, 0, -depth / 2, 180)
    wall(back, width, [(6.2, row(Arch(0.8, 0, 2.8, 1, "plaster", 0.3), 3, 3.2)),
                       (eaves, row(Arch(0.7, 7.2, 9.9), 3, 3.2))])
    gable(back, width, eaves, rise)
    for yaw in (90, 270):
        side = pen.at(0, 0, 0, yaw).at(0, 0, width / 2)
        wall(side, depth, [(6.2, []), (eaves, row(Arch(0.6, 8.6, 10.3), 5, 2.6))])
        corbels(side, (-depth / 2, eaves - 0.1), (depth / 2, eaves - 0.1))
    pitched_roof(pen.at(0, eaves, 0, 90), depth + 0.8, width, rise)


def wing(pen: Pen, outwards: int) -> None:
    """It runs on behind the tower, to meet the centre. The pen is at the middle of the part that shows."""
    width, hidden, depth, eaves, rise = 9.9, 5.6, 10.0, 8.5, 2.3
    arcade = row(Arch(0.88, 0, 2.7, 1.4, "plaster", 0.28), 4, 2.4)
    face = pen.at(0, 0, depth / 2)
    wall(face, width, [(4.5, arcade), (eaves, pairs(4, 2.4, 5.4))])
    columns_between(face, arcade, 0.3)
    ledge(face, width - 0.3, 4.45, 0.28, 0.18)
    corbels(face, (-width / 2, eaves - 0.1), (width / 2, eaves - 0.1))

    whole, length = pen.at(-outwards * hidden / 2, 0, 0), width + hidden
    back = whole.at(0, 0, -depth / 2, 180)
    wall(back, length, [(4.5, row(Arch(0.55, 1.25, 2.9), 5, 2.9)), (eaves, raised(row(WINDOW, 5, 2.9), 5.4))])
    corbels(back, (-length / 2, eaves - 0.1), (length / 2, eaves - 0.1))
    end = pen.at(outwards * width / 2, 0, 0, 90 * outwards)
    wall(end, depth, [(4.5, row(arcade[0], 3, 2.9)), (eaves, pairs(3, 2.9, 5.4))])
    ledge(end, depth - 0.3, 4.45, 0.28, 0.18)
    gable(end, depth, eaves, rise)
    pitched_roof(whole.at(outwards * 0.2, eaves, 0), length + 0.4, depth, rise)


def hall() -> Model:
    pen = Pen(Model("Royce Hall. Its windows have no material."))
    for side in (-1, 1):
        tower(pen.at(8.3 * side, 0, -9.8), 3 if side < 0 else 2)
        wing(pen.at(16.05 * side, 0, -14), side)
    centre(pen.at(0, 0, -15))
    return pen.model
