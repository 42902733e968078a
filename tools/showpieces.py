"""Writes content/showpieces: python3 tools/showpieces.py [--check]. With --check it only compares the files."""
import colorsys
import json
import math
import random
import sys
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "content" / "showpieces"

Entry = dict[str, object]


def rounded(*numbers: float) -> list[float]:
    return [round(number, 4) + 0.0 for number in numbers]


def colour(hue: float, lightness: float = 0.56, saturation: float = 0.68) -> str:
    return "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue % 1, lightness, saturation)).hex()


def fixed_box(name: str, size: list[float], position: list[float], **more: object) -> Entry:
    return {"name": name, "shape": "box", "active": False, "size": rounded(*size), "position": rounded(*position),
            **more}


def bricks() -> Iterator[Entry]:
    """Two leaves of 16 courses in stretcher bond, with a half brick at each end of every other course."""
    dice = random.Random(1)
    for course in range(16):
        joints = [-3.2, *(0.4 * i - 3 for i in range(16)), 3.2] if course % 2 else [0.4 * i - 3.2 for i in range(17)]
        for left, right in zip(joints, joints[1:]):
            for x in (0.102, -0.102):
                yield {"shape": "box", "size": rounded(0.2, 0.2, right - left - 0.006),
                       "position": rounded(x, 0.1 + 0.2 * course, (left + right) / 2), "density": 1800,
                       "friction": 0.6, "color": colour(0.03 + 0.02 * dice.random(), 0.42 + 0.14 * dice.random(), 0.52)}


def wrecking_ball() -> Entry:
    return {
        "title": "Wrecking ball",
        "notes": "A steel ball swings into a wall of 528 loose bricks.",
        "parameters": {"theta": {"value": "65 deg", "min": "10 deg", "max": "90 deg"},
                       "M": {"value": "3000 kg", "min": "100 kg", "max": "6000 kg"}},
        "world": {"duration": 8},
        "groups": [{"name": "wall"}],
        "bodies": [
            {"name": "ball", "shape": "sphere", "radius": 0.55, "mass": "M", "color": "#4a5562",
             "position": ["-0.9 - 5*sin(theta)", "6.5 - 5*cos(theta)", 0]},
            {"name": "ground", "shape": "ground", "friction": 0.7},
            *(Entry(name=f"brick{i + 1}", parent="wall", **brick) for i, brick in enumerate(bricks()))],
        "links": [{"name": "cable", "type": "rope", "ends": [[-0.9, 6.5, 0], "ball"]}],
        "graphs": [{"title": "Where the energy goes", "y": ["energy.kinetic", "energy.potential", "energy.thermal"]}],
        "lesson": {
            "order": 1, "picture": 1.55,
            "stage": {"from": [-5, 0, -3], "to": [4, 5, 3], "turn": 48, "tilt": 14},
            "question": "The ball is lifted, and then nothing more is given to it. Where is that energy at the end?",
            "sliders": [{"parameter": "theta", "label": "Angle θ"}, {"parameter": "M", "label": "Mass M"}],
            "derivation": "The ball's potential energy becomes kinetic, and the blow passes some of that to the "
                          "bricks. As they fall they give up potential energy of their own, so friction and impacts "
                          "can make more heat than the ball ever had to give."}}


def domino_run() -> Iterator[Entry]:
    """Inward along a spiral whose turns are 11 cm apart."""
    widening, spacing, angle = 0.11 / math.tau, 0.05, 0.0
    nudge = {"spin": [5, 0, 0], "velocity": [0, 0.0325, 0.2]}  # about its front edge
    for i in range(1000):
        radius = 1.37 - widening * angle
        heading = angle + math.pi / 2 + math.atan(widening / radius)
        yield {"name": f"domino{i + 1}", "parent": "dominoes", "shape": "box", "size": [0.013, 0.08, 0.04],
               "position": rounded(radius * math.cos(angle), 0.04, radius * math.sin(angle)),
               "rotation": [0, round(-math.degrees(heading) % 360, 1), 0], "mass": 0.03, "friction": 0.25,
               "color": colour(i / 1150), **(nudge if i == 0 else {})}
        angle += spacing / math.hypot(radius, widening)


def dominoes() -> Entry:
    return {
        "title": "A thousand dominoes",
        "notes": "One small push runs along 50 m of spiral.",
        "world": {"duration": 50},
        "groups": [{"name": "dominoes"}],
        "bodies": [{"name": "table", "shape": "ground"}, *domino_run()],
        "lesson": {
            "order": 2, "picture": 1.5,
            "stage": {"from": [-1.3, 0, -1.3], "to": [1.3, 0.1, 1.3], "turn": 60, "tilt": 42},
            "question": "The first domino is given less than a millijoule. Why does the wave not die away?",
            "derivation": "Each domino was given potential energy when it was stood up. Tipping it past its edge "
                          "takes far less than its fall gives back, so each pays for the next. The wave settles at "
                          "the speed at which impacts and friction take just what the falls release."}}


def galton_frame(pitch: float, half_width: float) -> Iterator[Entry]:
    for row in range(12):
        for i in range(-10, 11 - row % 2):
            yield {"name": f"peg{row + 1}_{i + 11}", "shape": "cylinder", "active": False, "radius": 0.018,
                   "length": 0.06, "position": rounded(pitch * (i + row % 2 / 2), 2.2 - 0.1 * row, 0)}
    for i in range(-10, 10):
        yield fixed_box(f"divider{i + 11}", [0.008, 1.0, 0.06], [pitch * (i + 0.5), 0.5, 0])
    for name, side in (("left", -1), ("right", 1)):
        yield fixed_box(f"{name} side", [0.04, 2.3, 0.06], [side * (half_width + 0.02), 1.15, 0])
        slope, length, thickness = math.radians(35), 1.4, 0.03
        centre = [side * (0.06 + length / 2 * math.cos(slope) + thickness / 2 * math.sin(slope)),
                  2.36 + length / 2 * math.sin(slope) - thickness / 2 * math.cos(slope), 0]
        yield fixed_box(f"{name} hopper", [length, thickness, 0.06], centre, rotation=[0, 0, side * 35])
    for name, z in (("back glass", -0.04), ("front glass", 0.04)):
        yield fixed_box(name, [2 * half_width, 4, 0.02], [0, 2, z], visible=False)


def galton_balls() -> list[Entry]:
    """Loosely packed in the hopper, and a little out of line, so that no two go the same way.

    They must bounce: dead balls stream down the diagonals between the pegs, and make two heaps.
    """
    dice = random.Random(2)
    places = [(0.046 * (i + row % 2 / 2) + dice.uniform(-0.002, 0.002), 2.42 + 0.041 * row)
              for row in range(30) for i in range(-25, 25)]
    inside = [(x, y) for x, y in places if abs(x) < 0.015 + (y - 2.36) / math.tan(math.radians(35))]
    return [{"name": f"ball{i + 1}", "parent": "balls", "shape": "sphere", "radius": 0.02, "mass": 0.05,
             "rotates": False, "position": rounded(x, y, 0), "restitution": 0.5, "color": colour(0.6 - i / 3000)}
            for i, (x, y) in enumerate(inside[:400])]


def galton_board() -> Entry:
    pitch = 0.13
    return {
        "title": "Galton board",
        "notes": "400 balls fall through 12 rows of pegs.",
        "world": {"duration": 16},
        "groups": [{"name": "board"}, {"name": "balls"}],
        "bodies": [{"name": "floor", "shape": "ground"},
                   *(Entry(part, parent="board") for part in galton_frame(pitch, 10.5 * pitch)), *galton_balls()],
        "lesson": {
            "order": 3, "picture": 3.5,
            "stage": {"from": [-1.4, 0, 0], "to": [1.4, 3.2, 0]},
            "question": "No one can say where one ball will land. What shape will all of them make?",
            "derivation": "Each row nudges a ball left or right by chance. Many ways of adding up the nudges end near "
                          "the middle, and few far from it, so the heaps follow the bell of the normal distribution. "
                          "Errors of measurement that have many small causes spread in the same way."}}


def molecules() -> Iterator[Entry]:
    """The left half all start at the speed v, and the right half at rest."""
    dice = random.Random(3)
    for i in range(500):
        place = [0.3 * (i // 50 - 4.5), 0.2 * (i // 5 % 10) + 0.1, 0.2 * (i % 5 - 2)]
        ball: Entry = {"name": f"ball{i + 1}", "parent": "gas", "shape": "sphere", "radius": 0.04, "mass": 0.1,
                       "rotates": False, "position": rounded(*place), "restitution": 1,
                       "color": "#e0453c" if i < 250 else "#3f7fe0"}
        if i < 250:
            z, turn = dice.uniform(-1, 1), dice.uniform(0, math.tau)
            across = math.sqrt(1 - z * z)
            ball["velocity"] = [f"{part}*v" for part in rounded(across * math.cos(turn), across * math.sin(turn), z)]
        yield ball


def gas_box() -> Iterator[Entry]:
    inside, middle = [3.0, 2.0, 1.0], [0.0, 1.0, 0.0]
    for axis, names in enumerate((("left", "right"), ("bottom", "top"), ("back", "front"))):
        for name, side in zip(names, (-1, 1)):
            size = [0.04 if i == axis else inside[i] + 0.08 for i in range(3)]
            place = [middle[i] + (side * (inside[i] / 2 + 0.02) if i == axis else 0) for i in range(3)]
            yield fixed_box(name, size, place, parent="box", visible=name != "front")


def gas() -> Entry:
    return {
        "title": "A gas of elastic balls",
        "notes": "250 fast balls meet 250 at rest, with no gravity and no loss.",
        "parameters": {"v": {"value": "1 m/s", "min": "0.2 m/s", "max": "4 m/s"}},
        "world": {"gravity": 0, "duration": 60},
        "groups": [{"name": "box"}, {"name": "gas"}],
        "bodies": [*gas_box(), *molecules()],
        "graphs": [{"title": "Energy of the whole gas", "y": ["energy.kinetic"]},
                   {"title": "Speeds of a red ball and a blue one", "y": ["ball1.speed", "ball500.speed"]}],
        "lesson": {
            "order": 4, "picture": 1.5,
            "stage": {"from": [-1.55, 0, -0.5], "to": [1.55, 2, 0.5], "turn": 8, "tilt": 6},
            "question": "Only the red balls move at first. After a minute, how is the energy shared? Could the "
                        "colors ever part again?",
            "sliders": [{"parameter": "v", "label": "Starting speed v"}],
            "derivation": "Elastic collisions keep the total kinetic energy, but share it out, until red and blue "
                          "have the same on average: they are at one temperature. No law of motion forbids the "
                          "colors to part, but there are so many more ways to be mixed that it is never seen."}}


def text_of(scene: Entry) -> str:
    """A line for each thing."""
    def written(value: object) -> str:
        if isinstance(value, list):
            return "[\n" + ",\n".join("    " + json.dumps(item, ensure_ascii=False) for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)
    members: Entry = {"freebody": 2, **scene}
    return "{\n" + ",\n".join(f'  "{key}": {written(value)}' for key, value in members.items()) + "\n}\n"


def main(arguments: list[str]) -> int:
    if arguments not in ([], ["--check"]):
        print(__doc__, file=sys.stderr)
        return 2
    scenes = {"wrecking-ball": wrecking_ball(), "dominoes": dominoes(), "galton-board": galton_board(), "gas": gas()}
    for name, scene in scenes.items():
        path = FOLDER / f"{name}.freebody"
        if not arguments:
            path.write_text(text_of(scene), encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text_of(scene):
            print(f"{path} is out of date: run python3 tools/showpieces.py", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
