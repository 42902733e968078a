"""Drawing faces into a model, and writing it as Wavefront text. Lengths are metres, and y is up."""
from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple, Sequence


class Vec(NamedTuple):
    x: float
    y: float
    z: float

    def plus(self, other: Vec, times: float = 1) -> Vec:
        return Vec(self.x + times * other.x, self.y + times * other.y, self.z + times * other.z)

    def times(self, factor: float) -> Vec:
        return Vec(factor * self.x, factor * self.y, factor * self.z)

    def cross(self, other: Vec) -> Vec:
        return Vec(self.y * other.z - self.z * other.y, self.z * other.x - self.x * other.z,
                   self.x * other.y - self.y * other.x)

    def unit(self) -> Vec:
        return self.times(1 / math.hypot(*self))

    def turned(self, degrees: float) -> Vec:
        """About +y: 90 takes +z to +x."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Vec(cos * self.x + sin * self.z, self.y, cos * self.z - sin * self.x)


Triple = tuple[float, float, float]

# Faces of no material take the colour of the scenery that shows them, and its role in weather.
OWN = ""


@dataclass
class Model:
    about: str
    decimals: int = 2
    faces: dict[str, list[list[Vec]]] = field(default_factory=lambda: {OWN: []})

    def obj(self) -> str:
        numbers: dict[str, int] = {}
        lines: list[str] = []
        for material, faces in self.faces.items():
            if material != OWN:
                lines.append(f"usemtl {material}")
            for face in faces:
                points = dict.fromkeys(" ".join(f"{round(c, self.decimals) + 0.0:g}" for c in p) for p in face)
                if len(points) >= 3:
                    lines.append("f " + " ".join(str(numbers.setdefault(p, len(numbers) + 1)) for p in points))
        head = [f"# {self.about} Made by tools/models.", "mtllib island.mtl"]
        return "\n".join(head + [f"v {point}" for point in numbers] + lines) + "\n"


@dataclass(frozen=True)
class Pen:
    """Draws into a model, in axes of its own."""
    model: Model
    origin: Vec = Vec(0, 0, 0)
    yaw: float = 0  # degrees

    def place(self, point: Triple) -> Vec:
        return self.origin.plus(Vec(*point).turned(self.yaw))

    def at(self, x: float, y: float, z: float, yaw: float = 0) -> Pen:
        return Pen(self.model, self.place((x, y, z)), self.yaw + yaw)

    def face(self, material: str, points: Sequence[Triple]) -> None:
        """Anticlockwise, seen from outside. It is not drawn from behind."""
        self.model.faces.setdefault(material, []).append([self.place(point) for point in points])

    def sheet(self, material: str, points: Sequence[Triple]) -> None:
        """Seen from both sides."""
        self.face(material, points)
        self.face(material, points[::-1])
