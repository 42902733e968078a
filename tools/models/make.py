"""Writes the island's models: python3 tools/models/make.py [--check]. With --check it only compares them."""
import sys
from pathlib import Path

import fittings
import land
import plants
from hall import hall

FOLDER = Path(__file__).resolve().parents[2] / "content" / "meshes" / "island"

PALETTE = {
    "brick": "b85f46", "dark_brick": "a04e3a", "stone": "ecdcba", "plaster": "d9b48c", "timber": "74492f",
    "tile": "ab5238", "pale_tile": "c46846", "iron": "2c3a3c", "pearl": "fff6ea",
    "paver": "b97558", "concrete": "d4c8ae", "pale_concrete": "e0d5bc", "pool_tile": "2f93a8",
    "pale_pool_tile": "8fd6d6", "soil": "7d5638", "sandstone": "bb8f62", "pale_rock": "b3a08c",
    "rock": "94837c", "dark_rock": "776c74", "bark": "6b4c36", "needles": "35704a",
}


def materials() -> str:
    lines = ["# The island's palette. Made by tools/models."]
    for name, code in PALETTE.items():
        lines += [f"newmtl {name}", "Kd " + " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(code))]
    return "\n".join(lines) + "\n"


def files() -> dict[str, str]:
    models = {
        "hall": hall(), "quad": land.quad(), "rock": land.rock(), "tree": plants.broad_tree(),
        "tall_tree": plants.tall_tree(), "cedar": plants.cedar(), "shrubs": plants.shrubs(),
        "fountain": fittings.fountain(), "streetlight": fittings.streetlight(), "bench": fittings.bench(),
        "fish": fittings.fish(), "cloud": fittings.cloud(),
    }
    return {"island.mtl": materials()} | {f"{name}.obj": model.obj() for name, model in models.items()}


def main(arguments: list[str]) -> int:
    if arguments not in ([], ["--check"]):
        print(__doc__, file=sys.stderr)
        return 2
    stale = {FOLDER / name: text for name, text in files().items()
             if not (FOLDER / name).exists() or (FOLDER / name).read_text(encoding="utf-8") != text}
    for path, text in stale.items():
        if arguments:
            print(f"{path} is not what the program makes", file=sys.stderr)
        else:
            path.write_text(text, encoding="utf-8")
    return 1 if stale and arguments else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
