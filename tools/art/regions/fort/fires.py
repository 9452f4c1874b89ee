"""Torches, the bonfire and the spit."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.wilderness.timber import log
from art.scenery.colors import IRON
from art.scenery.fittings import SIDES
from art.scenery.flames import burning, flames
from art.scenery.piece import Piece
from art.vec import X, Z, gradient, vec

CHARRED = ("#38282c", "#60402f")


def pieces() -> Iterator[Piece]:
    for name, model, height, halo, reach in (
        ("torch", _torch, 2.05, 36, 2.9),
        ("bonfire", _bonfire, 1.0, 70, 6.0),
        ("spit", _spit, 0.4, 46, 3.8),
    ):
        fire = burning(name, model, height, halo, strength=0.35, milliseconds=90)
        yield fire.marked(light_radius=reach, light_color="#ffcc90")


def _hearth(mesh: Mesh, radius: float, rng: Generator) -> None:
    for angle in circle(round(radius * 17)):
        stone = gradient(["#7c6064", "#b08870"], rng.random())
        mesh.ball(
            vec(np.cos(angle), np.sin(angle), 0.05) * radius, rng.uniform(0.13, 0.22, 3), stone
        )
    embers = gradient(["#58242c", "#e0502c", "#ffb050"], vec(0, 0.5, 1))[:, None]
    mesh.lathe(
        Z * 0.02, [(radius, 0), (radius * 0.6, 0.06), (0, 0.1)], embers, material=Material.GLOW
    )


def _torch(phase: float) -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(1)
    for angle in circle(3) + 0.4:
        outward = vec(np.cos(angle), np.sin(angle), 0)
        log(mesh, outward * 0.36, Z * 1.75 - outward * 0.14, 0.04, rng)
    mesh.lathe(Z * 1.6, [(0, 0), (0.2, 0.06), (0.29, 0.25), (0, 0.2)], IRON)
    flames(mesh, Z * 1.8, 0.72, phase)
    return mesh


def _bonfire(phase: float) -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(2)
    _hearth(mesh, 1.05, rng)
    for angle in circle(9):
        outward = vec(np.cos(angle), np.sin(angle), 0)
        log(
            mesh,
            outward * 0.9,
            outward * 0.25 + Z * rng.uniform(0.8, 1.2),
            0.09,
            rng,
            tones=CHARRED,
        )
    for x, size, delay in ((0, 2.1, 0), (-0.38, 1.2, 0.4), (0.36, 1.3, 0.7)):
        flames(mesh, vec(x, -abs(x) * 0.6, 0.25), size, phase + delay)
    return mesh


def _spit(phase: float) -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(3)
    _hearth(mesh, 0.65, rng)
    flames(mesh, Z * 0.08, 0.85, phase)
    roast = "#b8602c"
    log(mesh, (-1.35, 0, 1.2), (1.35, 0, 1.2), 0.035, rng)
    mesh.ball(Z * 1.2, (0.58, 0.3, 0.3), roast)
    mesh.tube([(-0.45, 0, 1.22), (-0.7, 0, 1.2), (-0.92, 0, 1.18)], (0.25, 0.19, 0.09), roast)
    mesh.tube([(-0.6, -0.1, 1.35), (-0.52, -0.15, 1.58)], (0.08, 0), roast)
    for side in SIDES:
        mesh.tube([(side * 0.3, -0.2, 1.1), (side * 0.52, -0.3, 0.82)], (0.13, 0.04), roast)
        for lean in SIDES:
            log(
                mesh,
                vec(side * 1.1 + lean * 0.2, lean * 0.3, 0),
                X * (side * 1.1 - lean * 0.05) + Z * 1.45,
                0.045,
                rng,
            )
    return mesh
