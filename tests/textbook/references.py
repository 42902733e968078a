#!/usr/bin/env python3
"""Prints the expected values that have no closed form, from each problem's own equations. Needs SciPy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy import cos, pi, sin, sqrt
from numpy.typing import NDArray
from scipy.integrate import quad, quad_vec, solve_ivp

Array = NDArray[Any]
X, Y, Z = np.eye(3)


@dataclass
class Part:
    mass: float
    centre: Array
    inertia: Sequence[float] = (0, 0, 0)
    axes: Array | None = None


def turn(axis: Array, angle: complex) -> Array:
    cross = np.cross(np.eye(3), axis)
    return np.asarray(np.eye(3) + sin(angle) * cross + (1 - cos(angle)) * cross @ cross)


def box_inertia(mass: float, size: Array) -> list[float]:
    return list(mass * (size @ size - size**2) / 12)


def integrate(rate: Callable[[float, Array], Any], start: Sequence[float], end: float, **options: Any) -> Any:
    return solve_ivp(rate, (0, end), start, **{"method": "DOP853", "rtol": 1e-12, "atol": 1e-13, **options})


def lagrange(
    parts: Callable[[Array], list[Part]], gravity: float, start: Sequence[float], end: float
) -> tuple[Array, list[Part]]:
    """Lagrange's equations for parts placed by minimal coordinates q. `start` is q, then its rate."""
    count = len(start) // 2

    def mass_and_weight(q: Array) -> tuple[Array, Array]:
        mass, weight = np.zeros((count, count)), np.zeros(count)
        for versions in zip(*(parts(q + 1e-30j * step) for step in np.eye(count))):  # complex-step derivatives
            part = versions[0]
            moves = np.array([each.centre.imag * 1e30 for each in versions])
            mass += part.mass * moves @ moves.T
            weight -= part.mass * gravity * moves[:, 1]
            turns = [each.axes.real.T @ each.axes.imag * 1e30 for each in versions if each.axes is not None]
            if turns:
                spins = np.array([[each[2, 1], each[0, 2], each[1, 0]] for each in turns])
                mass += spins @ np.diag(part.inertia) @ spins.T
        return mass, weight

    def rate(_: float, state: Array) -> Array:
        q, v = state[:count], state[count:]
        stencil = {1: 45, -1: -45, 2: -9, -2: 9, 3: 1, -3: -1}
        slopes = np.array(
            [sum(k * mass_and_weight(q + 2e-3 * n * e)[0] for n, k in stencil.items()) / 0.12 for e in np.eye(count)]
        )
        mass, weight = mass_and_weight(q)
        return np.append(v, np.linalg.solve(mass, weight + slopes @ v @ v / 2 - v @ (slopes @ v)))

    state = integrate(rate, start, end, rtol=1e-11, atol=1e-11).y[:, -1]
    return state, parts(state[:count])


def simple_pendulum() -> Any:
    return lagrange(lambda q: [Part(1, turn(Z, q[0]) @ -X)], 9.81, [0, 0], 10)[1][0].centre


def double_four_bar() -> Any:
    """The three cranks stay parallel, and the couplers level."""
    inertia = 3 * (1 / 3 + 0.01**2 / 12) + 2
    return integrate(lambda _, s: [s[1], 3.5 * 9.81 * sin(s[0]) / inertia], [0, 1], 10).y[:, -1]


def bricard() -> Any:
    """Alternate joints bend by θ and φ, with cos(θ/2)·cos(φ/2) = 1/2; q runs round that curve."""
    edges = [X, -Y, -Z, -X, Y, Z]

    def parts(q: Array) -> list[Part]:
        plus, minus = 2 * np.arcsin(cos(q[0]) / sqrt(2)), 2 * np.arcsin(sin(q[0]) / sqrt(2))
        corner, axes, bars = Y, np.eye(3), []
        for i, edge in enumerate(edges[:5]):
            axes = axes @ turn(np.cross(edges[i - 1], edge), plus + (-1) ** i * minus - pi / 2)
            bars.append(Part(1, corner + axes @ edge / 2, box_inertia(1, 0.1 + 0.9 * abs(edge)), axes))
            corner = corner + axes @ edge
        assert np.allclose(corner, Y - Z)
        return bars

    return lagrange(parts, 9.81, [0, 0], 10)[1][2].centre


def flyball_governor() -> Any:
    """The arms' droop, the slider's height and their rates; the angular momentum gives the shaft's spin."""
    thin, arm, moment = 0.3 * 0.01**2 / 12, 0.3 / 3 + 5, 0.3 / 2 + 5

    def about_shaft(droop: float) -> float:
        return float(2 * thin + 0.005 + 2 * (arm * cos(droop) ** 2 + thin * (1 + sin(droop) ** 2)))

    momentum = 2 * pi * about_shaft(pi / 6)

    def rate(_: float, state: Array) -> list[float]:
        droop, height, droop_rate, climb = state
        span = np.array([cos(droop) / 2, 1 - sin(droop) / 2 - height])
        length = np.hypot(*span)
        by_droop, by_height = span @ [-sin(droop) / 2, -cos(droop) / 2] / length, -span[1] / length
        tension = 8e5 * (length - 0.5) + 4e4 * (by_droop * droop_rate + by_height * climb)
        flung = (momentum / about_shaft(droop)) ** 2 * (thin - arm) * sin(droop) * cos(droop)
        torque = flung + 9.81 * moment * cos(droop) - tension * by_droop
        return [droop_rate, climb, torque / (arm + thin), -9.81 - 2 * tension * by_height / 3]

    state = integrate(rate, [pi / 6, 0.5, 0, 0], 0.25, method="Radau", rtol=1e-10, atol=1e-11).y[:, -1]
    return state[1], momentum / about_shaft(state[0])


def spatial_slider_crank() -> Any:
    def parts(q: Array) -> list[Part]:
        axes, pivot = turn(X, q[0]), np.array([0, 0.12, 0.1])
        pin = pivot + axes @ (0.08 * Y)
        crank = Part(0.12, (pivot + pin) / 2, box_inertia(0.12, np.array([0.01, 0.08, 0.01])), axes)
        return [crank, Part(2, X * sqrt(0.3**2 - pin @ pin))]

    state, placed = lagrange(parts, 9.81, [0, 6], 5)
    return state[0], placed[1].centre[0]


def double_pendulum() -> Any:
    def parts(q: Array) -> list[Part]:
        upper = turn(Z, q[0]) @ X
        return [Part(1, upper), Part(2, upper + turn(Z, q[1]) @ X / 2)]

    return lagrange(parts, 9.8, [0, pi / 2, 0, 0], 4)[1][1].centre


def swinging_atwood() -> Any:
    def parts(q: Array) -> list[Part]:
        return [Part(1, q[0] * turn(Z, q[1]) @ X), Part(3, q[0] * Y)]

    return lagrange(parts, 9.8, [1, 0, 0, 0], 3)[1][0].centre


def rocking_block() -> Any:
    """When the rocking ends: the first fall, then two falls for each later peak."""
    slender, rate_squared = np.arctan(0.25), 3 * 9.8 / (2 * np.hypot(0.2, 0.8))

    def fall(peak: float) -> float:
        def slowness(u: float) -> float:  # the tilt is peak·(1 − u²)
            drop = 2 * sin(slender - peak + peak * u * u / 2) * sin(peak * u * u / 2)
            return float(2 * peak * u / sqrt(2 * rate_squared * drop))

        return float(quad(slowness, 0, 1, epsabs=1e-14)[0])

    peak = np.radians(10)
    height, total = cos(slender - peak) - cos(slender), fall(peak)
    for _ in range(400):
        height *= (1 - 1.5 * sin(slender) ** 2) ** 2
        for _ in range(60):
            peak = 2 * np.arcsin(height / (2 * sin(slender - peak / 2)))
        total += 2 * fall(peak)
    return fall(np.radians(10)), total


def slide_and_spin(mass_moment: float, height: float, moments: Array, rim: Callable[[Array, float], Array],
                   start: Sequence[float], end: float) -> Any:
    """A kilogram with a flat base and μ = 0.3. Friction is summed over a pressure that is linear in x and z.

    `rim` gives the distance from a point to the base's edge in each direction. The sum is in polar coordinates about
    the point that does not slip, if that is well inside the base, else about the middle.
    """
    radii, weights = np.polynomial.legendre.leggauss(60)
    radii, weights = (radii + 1) / 2, weights / 2

    def rate(_: float, state: Array) -> list[float]:
        axes = turn(Y, state[2])
        velocity = axes.T @ [state[3], 0, state[4]]

        def along_ray(angle: float) -> Array:
            still = np.cross(Y, velocity) / state[5]
            apex = still if np.linalg.norm(still) < 0.9 * rim(0 * X, np.arctan2(still[2], still[0])) else 0 * X
            reach = rim(apex, angle)
            points = apex + np.outer(reach * radii, [cos(angle), 0, sin(angle)])
            slips = velocity + np.cross(state[5] * Y, points)
            forces = Y - 0.3 * slips / np.linalg.norm(slips, axis=1)[:, None]
            wrenches = np.hstack([forces, np.cross(points - height * Y, forces)])
            shapes = np.column_stack([np.ones(len(points)), points[:, 0], points[:, 2]]) / moments
            return np.asarray(wrenches.T @ (shapes * (reach**2 * radii * weights)[:, None]))

        response = quad_vec(along_ray, 0, 2 * pi, epsabs=1e-11, epsrel=1e-11)[0]
        wrench = response @ np.linalg.solve(response[[1, 3, 5]], [9.8, 0, 0])
        force = axes @ wrench[:3]
        return [*state[3:], force[0], force[2], wrench[4] / mass_moment]

    return integrate(rate, start, end, rtol=1e-10, atol=1e-11).y[:, -1]


def spinning_sliding_box() -> Any:
    def rim(point: Array, angle: float) -> Any:
        way = np.array([cos(angle), sin(angle)]) + 1e-300
        return np.min((np.sign(way) * [0.15, 0.2] - point[[0, 2]]) / way)

    return slide_and_spin(0.25 / 12, 0.05, 0.12 * np.array([1, 0.09 / 12, 0.16 / 12]), rim, [0, 0, 0, 3, 0, 4], 0.7)


def spinning_sliding_can() -> Any:
    def rim(point: Array, angle: float) -> Any:
        ahead = point[0] * cos(angle) + point[2] * sin(angle)
        return sqrt(0.01 - point @ point + ahead**2) - ahead

    return slide_and_spin(0.005, 0.01, pi * 0.01 * np.array([1, 0.0025, 0.0025]), rim, [0, 0, 0, 2, 0, 30], 0.3)


def block_tips_off_a_table() -> Any:
    """A smooth block slides and turns on the edge until the normal force is gone; then vx and the spin stay."""
    half, inertia = 0.05, (0.4**2 + 0.1**2) / 12

    def normal(_: float, state: Array) -> float:
        past, tilt, speed, spin = state
        return float((9.8 * cos(tilt) - 2 * speed * spin - half * spin**2) / (1 + past**2 / inertia))

    def rate(time: float, state: Array) -> list[float]:
        past, tilt, speed, spin = state
        gain = normal(time, state) * past / inertia
        return [speed, spin, 9.8 * sin(tilt) + past * spin**2 - half * gain, gain]

    setattr(normal, "terminal", True)
    path = integrate(rate, [0, 0, 0.3, 0], 1, events=normal)
    past, tilt, speed, spin = path.y[:, -1]
    return path.t[-1], past, (speed + half * spin) * cos(tilt) - past * spin * sin(tilt), -spin


if __name__ == "__main__":
    for problem in (
        simple_pendulum,
        double_four_bar,
        bricard,
        flyball_governor,
        spatial_slider_crank,
        double_pendulum,
        swinging_atwood,
        rocking_block,
        spinning_sliding_box,
        spinning_sliding_can,
        block_tips_off_a_table,
    ):
        print(problem.__name__, *(f"{value:.10g}" for value in problem()), flush=True)
