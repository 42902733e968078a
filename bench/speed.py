"""Runs the programs that bench/speed built, and prints their figures as Markdown tables."""
import argparse
import json
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build"
OURS = BUILD / "bench" / "peer_freebody"
# The likeliest to be fastest comes first, since the best time so far limits the others'.
PEERS = {"Jolt": "jolt", "Bullet": "bullet", "ODE": "ode", "MuJoCo": "mujoco"}
LARGE = ["pile 500", "pile 2000", "pile 5000", "pyramid 820"]
HEAPS = ["heap 12", "heap 30", "heap 100", "heap 500", "heap 2000", "mixed 500", "mixed 2000", "net 400"]
CASES = ["projectile", "slide", "creep", "roll", "pendulum", "bounce", "cradle", "galperin", "spin"]
PATIENCE = 1.25  # times the best peer's time, after which another is stopped
ROUNDS = 3

Figures = dict[str, float]
Part = dict[str, object]  # a body or a link, as in a scene file


def figures_of(program: Path, arguments: str | Path, limit: float | None = None, lanes: int = 8) -> Figures:
    """Empty if it was stopped after `limit` seconds of stepping."""
    environment = {**os.environ, "FREEBODY_LANES": str(lanes), **({"PEERS_LIMIT": str(limit)} if limit else {})}
    words = arguments.split() if isinstance(arguments, str) else [str(arguments)]
    try:
        printed = subprocess.run([str(program), *words], env=environment, capture_output=True, text=True,
                                 check=True, timeout=limit and 2 * limit + 10).stdout
    except subprocess.TimeoutExpired:
        return {}
    pairs = (line.split() for line in printed.splitlines())
    return {name: float(value) for name, value in pairs if name != "engine"}


def peer_program(name: str) -> Path:
    return BUILD / "peers" / f"peer_{name}"


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def step_time(figures: Figures) -> float:
    return figures.get("ms_per_step", math.inf)


def fastest_of(runs: Iterable[tuple[str, Figures]]) -> tuple[str, Figures]:
    return min(list(runs) or [("", Figures())], key=lambda run: step_time(run[1]))


def quality_of(figures: Figures) -> str:
    if "top_moved" in figures:
        return f"top moved {figures['top_moved']:.3f} m"
    if "strain" in figures:
        return f"rods {figures['strain']:.2%} out"
    return (f"{figures['escaped']:.0f} out, lowest {figures['lowest_centre']:.4f} m, "
            f"{figures['mean_speed']:.3f} m/s")


def race(arguments: str, peers: Iterable[str]) -> dict[str, Figures]:
    """Every peer runs once. Freebody and the fastest then take turns, and each keeps its best."""
    results: dict[str, Figures] = {}
    for name in peers:
        best = min((run["ms_per_step"] * run["steps"] / 1000 for run in results.values() if run), default=None)
        results[name] = figures_of(peer_program(PEERS[name]), arguments, best and PATIENCE * best)
    fastest = min(results, key=lambda name: step_time(results[name]), default=None)
    for turn in range(ROUNDS):
        results["Freebody"] = min(results.get("Freebody", {}), figures_of(OURS, arguments), key=step_time)
        if fastest and turn + 1 < ROUNDS:
            again = figures_of(peer_program(PEERS[fastest]), arguments)
            results[fastest] = min(results[fastest], again, key=step_time)
    return results


def crowds(with_peers: bool) -> None:
    print_heading("scene", "threads", "Freebody (ms a step)", "with 4 lanes", "fastest peer", "times as fast",
                  "over 1 thread", "Freebody at the end", "that peer at the end")
    for scene in LARGE:
        alone, paired = (race(f"{scene} {threads}", PEERS if with_peers else []) for threads in (1, 2))
        for threads, results in ((1, alone), (2, paired)):
            ours = results["Freebody"]
            # A peer may keep its time on one thread.
            runs = [(name, run) for name, run in (*alone.items(), *results.items()) if name != "Freebody"]
            name, best = fastest_of(runs)
            print_row(scene, str(threads), f"{step_time(ours):.2f}",
                      f"{step_time(figures_of(OURS, f'{scene} {threads}', lanes=4)):.2f}",
                      f"{name} {step_time(best):.2f}" if best else "",
                      f"{step_time(best) / step_time(ours):.1f}" if best else "",
                      f"{step_time(alone['Freebody']) / step_time(ours):.2f}" if threads > 1 else "",
                      quality_of(ours), quality_of(best) if best else "")


def heaps(with_peers: bool) -> None:
    races = {scene: race(f"{scene} 1", PEERS if with_peers else []) for scene in HEAPS}
    print_heading("scene", "Freebody (ms a step)", "over `heap 500`", "fastest peer", "times as fast",
                  "Freebody at the end", "that peer at the end")
    unit = step_time(races["heap 500"]["Freebody"])
    for scene, results in races.items():
        ours = results.pop("Freebody")
        name, best = fastest_of(results.items())
        print_row(scene, f"{step_time(ours):.3g}", f"{step_time(ours) / unit:.2f}",
                  f"{name} {step_time(best):.3g}" if best else "",
                  f"{step_time(best) / step_time(ours):.2g}" if best else "",
                  quality_of(ours), quality_of(best) if best else "")


def unit_of_cost(with_peers: bool) -> tuple[float, str]:
    """In seconds, and its name. The yardstick is Jolt's time for a simulated second of the pile of 500."""
    if not with_peers:
        return 1.0, "s"
    runs = sorted(figures_of(peer_program("jolt"), "pile 500 1")["ms_per_step"] for _ in range(ROUNDS))
    yardstick = 0.06 * runs[ROUNDS // 2]
    print(f"\nA yardstick is {yardstick:.3f} s.")
    return yardstick, "yardsticks"


def scenes(with_peers: bool) -> None:
    """What people build, by family."""
    unit, name = unit_of_cost(with_peers)
    families: dict[str, list[Figures]] = {}
    for path in sorted((BUILD.parent / "bench" / "scenes").glob("*.freebody")):
        families.setdefault(path.stem.split("_")[0], []).append(figures_of(BUILD / "bench" / "scene_speed", path))
    print_heading("scenes", "how many", "wholly exact", f"worst second ({name})", "longest step (ms)")
    for family, each in families.items():
        worst = sorted(run["worst_second"] / unit for run in each)
        print_row(family, str(len(each)), f"{sum(run['exact'] for run in each):.0f}",
                  " to ".join(dict.fromkeys(f"{cost:.2g}" for cost in (worst[0], worst[-1]))),
                  f"{1000 * max(run['longest_step'] for run in each):.0f}")


def smooth_scenes() -> dict[str, tuple[float, list[Part], list[Part]]]:
    """The duration, bodies and links of each. The body that matters is called `it`."""
    names = [*(f"link{i}" for i in range(12)), "it"]
    chain: list[Part] = [{"name": name, "shape": "box", "size": [0.2, 0.02, 0.02], "mass": 0.1,
                          "position": [0.2 * i + 0.1, 0]} for i, name in enumerate(names[:-1])]
    load: Part = {"name": "it", "shape": "sphere", "radius": 0.15, "mass": 500, "position": [2.6, 0]}
    hinges: list[Part] = [{"type": "hinge", "bodies": names[max(i - 1, 0):i + 1], "at": [0.2 * i, 0]}
                          for i in range(13)]
    ground: Part = {"name": "floor", "shape": "ground", "friction": 0.5}
    wheel: Part = {"name": "it", "shape": "cylinder", "radius": 0.3, "length": 0.1, "position": [0, 0.3],
                   "velocity": [30, 0], "spin": [0, 0, -100]}
    bob: Part = {"name": "it", "shape": "sphere", "radius": 0.02, "position": [-49.5, 2]}
    rod: Part = {"type": "rod", "ends": [[-50, 3], "it"]}
    boxes: list[Part] = [{"name": f"box{i}", "shape": "box", "position": [2 * (i % 32), 0.5, 2 * (i // 32)]}
                         for i in range(1000)]
    return {"500 kg on 12 hinged links, for 2 s": (2, [*chain, load], hinges),
            "a wheel, for 200,000 turns": (200_000 * 2 * math.pi / 100, [ground, wheel], []),
            "a pendulum, for 5,000 s": (5000, [ground, bob], [rod]),
            "the same, beside 1,000 boxes": (5000, [ground, bob, *boxes], [rod])}


def timed_measure(*arguments: str) -> tuple[float, str]:
    """Seconds that `freebody measure` takes, and what it prints."""
    begin = time.perf_counter()
    done = subprocess.run([str(BUILD / "freebody"), "measure", *arguments], capture_output=True, text=True, check=True)
    return time.perf_counter() - begin, done.stdout


def smooth(with_peers: bool) -> None:
    unit, name = unit_of_cost(with_peers)
    print_heading("scene", f"the whole run ({name})", "exact")
    for title, (duration, bodies, links) in smooth_scenes().items():
        with tempfile.NamedTemporaryFile("w", suffix=".freebody") as file:
            json.dump({"freebody": 2, "world": {"duration": duration}, "bodies": bodies, "links": links,
                       "measures": {"stayed": {"of": "it.exact", "at": duration}}}, file)
            file.flush()
            seconds, printed = min(timed_measure(file.name, "--threads", "1") for _ in range(ROUNDS))
        print_row(title, f"{seconds / unit:.3g}", "yes" if printed.split()[-1] == "1" else "no")


def exact(with_peers: bool) -> None:
    print_heading("case", "Freebody's error", "CPU (ms)", "most accurate peer", "its error", "its CPU (ms)",
                  "times as fast")
    programs = {**PEERS, "Bullet, double": "bullet64"} if with_peers else {}
    peers = {name: figures_of(peer_program(program), "accuracy") for name, program in programs.items()}
    ours = figures_of(OURS, "accuracy")
    for case in CASES:
        error, cpu = f"{case}.error", f"{case}.cpu_ms"
        cells = ["", "", "", ""]
        if ranked := sorted((run[error], run[cpu], name) for name, run in peers.items() if not math.isnan(run[error])):
            least, needs, name = ranked[0]
            cells = [name, f"{least:.1g}", f"{needs:.3g}", f"{needs / ours[cpu]:.1f}"]
        print_row(case, f"{ours[error]:.1g}", f"{ours[cpu]:.3g}", *cells)


def sweep_seconds(threads: int) -> float:
    return timed_measure("labs/projectile", "--vary", "theta=20:69.95:0.05", "--threads", str(threads))[0]


def sweep() -> None:
    print_heading("threads", "1,000 runs of `labs/projectile`, over 1 thread")
    counts = [count for count in (1, 2, 4, 8) if count <= (os.cpu_count() or 1)]
    seconds = [min(times) for times in zip(*([sweep_seconds(count) for count in counts] for _ in range(ROUNDS)))]
    for count, taken in zip(counts, seconds):
        print_row(str(count), f"{seconds[0] / taken:.2f} ({taken:.2f} s)")


def table_from(program: str) -> None:
    print(flush=True)
    subprocess.run([str(BUILD / "bench" / program)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/speed")
    parser.add_argument("--peers", action="store_true", help="also build and run Bullet, ODE, Jolt and MuJoCo")
    parser.add_argument("tables", nargs="*", help="scenes, smooth, heaps, crowds, exact, scaling, sweep or window")
    given = parser.parse_intermixed_args()
    tables: dict[str, Callable[[], None]] = {
        "scenes": lambda: scenes(given.peers), "smooth": lambda: smooth(given.peers),
        "heaps": lambda: heaps(given.peers),
        "crowds": lambda: crowds(given.peers), "exact": lambda: exact(given.peers),
        "scaling": lambda: table_from("crowd_speed"), "sweep": sweep, "window": lambda: table_from("window_speed")}
    for name in set(given.tables) - set(tables):
        parser.error(f"there is no table called {name}; there are {', '.join(tables)}")
    for name in given.tables or tables:
        tables[name]()


if __name__ == "__main__":
    main()
