"""The landmark: a crag that the wind has worn into a roaring tiger, with a den for its throat."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import default_rng

from art.beasts.sculpt import Lump, sculpt
from art.ink import Material, Mesh
from art.paint import wash
from art.regions.fort.rock import BEDS, bed_color, pillar, scrub, weathered
from art.regions.wilderness.geology import grounded
from art.scenery.fittings import SIDES
from art.scenery.foliage import directions
from art.scenery.piece import Piece, photograph
from art.scenery.trees import pine
from art.vec import (
    Array,
    X,
    Y,
    Z,
    gradient,
    lerp,
    ramp,
    rgb,
    rotation,
    smoothstep,
    spline,
    unit,
    vec,
)

TAWNY = "#f4b068"
VARNISH = "#40262e"
IVORY = "#f4e4c0"
POSE = rotation(Z, -0.14) @ rotation(X, -0.3)
SKULL = (
    Lump((0, 1.2, 4.0, 2.3), (0, 1.4, 3.2, 2.4), width=1.25),
    Lump((0, -0.6, 4.7, 0.7), (0, -2.3, 3.85, 0.5), width=1.25, melt=0.4),  # the nose's bridge
    Lump((0, 0.2, 0.5, 0.7), (0, -2.1, 0.15, 0.55), width=2.4, melt=0.3),  # the lower jaw
)
PAIRED = (
    Lump((0.72, -2.05, 3.25, 0.68), (1.35, -1.0, 3.2, 0.7), melt=0.12),  # whisker pad
    Lump((0.6, -1.25, 4.75, 0.28), (1.95, -0.5, 5.4, 0.36), melt=0.2),  # brow
    Lump((2.2, -0.2, 3.6, 0.95), (2.1, -0.3, 0.6, 0.7), melt=0.4),  # cheek
    Lump((2.15, 0.9, 5.6, 0.7), (2.55, 0.9, 6.35, 0.68), melt=0.2),  # ear
    *(
        Lump((2.4, 0.4, z + 0.5, 0.85), (x, 0.2, z - 0.4, 0.1), melt=0.15)  # ruff
        for x, z in ((3.9, 4.0), (4.25, 2.9), (3.9, 1.8), (3.3, 0.9))
    ),
)
# Strokes across the face, as x and z. The first four make the 王 on its brow.
STRIPES = (
    ((0, 6.05), (0.75, 6.05)),
    ((0, 5.72), (0.6, 5.74)),
    ((0, 5.35), (0.8, 5.42)),
    ((0, 5.3), (0, 6.1)),
    ((2.3, 5.5), (1.2, 5.85)),
    ((3.0, 4.7), (2.2, 4.95)),
    ((3.6, 3.7), (1.9, 4.1)),
    ((3.9, 2.6), (2.3, 3.4)),
    ((3.6, 1.5), (2.3, 2.5)),
    ((1.4, 3.5), (0.55, 3.35)),
    ((1.45, 3.1), (0.55, 3.05)),
    ((2.55, 6.3), (2.35, 5.95)),
)


def pieces() -> Iterator[Piece]:
    mesh, rng = Mesh(Material.WORN), default_rng(1)
    mesh.merge(_head(), Z * 0.1, turn=POSE, scale=0.88)
    for x, y, radius, height in (
        (-3.8, 3.4, 1.7, 4.4),
        (4.0, 3.4, 1.8, 6.0),
        (-1.4, 5.2, 1.7, 5.0),
        (1.5, 5.4, 1.6, 5.8),
        (-5.2, 1.6, 1.2, 2.8),
        (-3.4, 0.2, 0.9, 1.0),
        (3.3, 0.2, 1.0, 1.2),
    ):
        pillar(mesh, vec(x, y, 0), radius, height, rng)
        scrub(mesh, vec(x - 0.3, y - 0.4, height), 0.5, rng)
    mesh.merge(pine(8, -1.2, 2.6), (-4.0, 3.3, 4.4))
    yield grounded(weathered(photograph("tiger_crag", mesh, line=1.3, shines=True)))


def _coat(points: Array, normals: Array) -> Array:
    flat = np.c_[abs(points[:, 0]), points[:, 2]]
    color = lerp(rgb(TAWNY), bed_color(points[:, 2]), 0.35)
    muzzle = smoothstep(-1.0, -1.9, points[:, 1]) * smoothstep(3.8, 3.5, points[:, 2])
    color = wash(color, BEDS[4], np.maximum(muzzle, smoothstep(3.0, 3.8, flat[:, 0])) * 0.85)
    for start, end in np.array(STRIPES):
        share = ((flat - start) @ (end - start) / ((end - start) ** 2).sum()).clip(0, 1)
        distance = np.linalg.norm(flat - lerp(start, end, share[:, None]), axis=1)
        width = (0.07 if start[0] < 2 and start[1] < 4 else 0.17) * (1 - 0.7 * share)
        stripe = smoothstep(0.03, -0.03, distance - width) * (normals[:, 1] < 0.3)
        color = wash(color, VARNISH, 0.85 * stripe)
    return color


def _head() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(2)
    skin = sculpt([*SKULL, *(twin for lump in PAIRED for twin in lump.paired())], 0.075, _coat)
    # Lit as if chiselled, and notched along the beds.
    facets = directions(46, rng)
    chips = np.sin(skin.points @ rng.normal(size=(3, 3)) * 2.2) * 0.16
    normals = facets[((skin.normals + chips) @ facets.T).argmax(1)]
    beds = (skin.points[:, 2:] * 1.7 + chips[:, :1] * 2) % 1
    colors = skin.colors * (1 - 0.25 * smoothstep(0.2, 0.05, beds))
    points = skin.points + skin.normals * (0.07 * beds + 0.3 * chips[:, 1:2] - 0.04)
    replace(skin, points=points, normals=unit(normals + skin.normals), colors=colors).add_to(mesh)

    across, up = np.meshgrid(ramp(13, -1, 1), ramp(9))
    throat = np.stack([across * 1.75, -1.15 + 0.3 * across**2, 0.6 + up * 2.5], -1)
    heat = 1.05 - np.hypot(across * 0.9, up * 1.1)
    fire = gradient(["#24121e", "#5c1c24", "#c8402a", "#ff9c3c", "#ffe08c"], heat)
    mesh.grid(throat, fire, ink=0, material=Material.GLOW)
    nose = [(0, -0.42), (0.2, -0.25), (0.52, 0.08), (0.45, 0.2), (0, 0.24)]
    mesh.lathe((0, -2.7, 3.8), nose, VARNISH, scale=(1, 0.5, 1))
    for side in SIDES:
        _eye(mesh, side)
        mesh.ball((side * 2.5, 0.3, 6.3), (0.36, 0.14, 0.42), VARNISH, ink=0)
        fangs = [(1.15, -2.15, 2.85, -1.35), (1.0, -2.3, 0.5, 0.95)]
        fangs += [
            (x, -2.45, z, long) for x in (0.2, 0.58) for z, long in ((2.8, -0.45), (0.55, 0.36))
        ]
        for x, y, z, long in fangs:
            bends = np.array([(0, 0, 0), (0.03, -0.15, long / 2), (-0.08, -0.1, long)])
            tooth = (vec(x, y, z) + spline(bends, 8)) * (side, 1, 1)
            mesh.tube(tooth, vec(1, 0.75, 0.05) * (0.13 + 0.13 * abs(long)), IVORY, sides=10)
    return mesh


def _eye(mesh: Mesh, side: int) -> None:
    centre = vec(side * 1.28, -1.08, 4.55)
    slant = rotation(Z, side * 0.42) @ rotation(Y, -side * 0.42)
    mesh.ball(centre, (0.74, 0.26, 0.38), VARNISH, turn=slant, ink=0)
    for depth, radii, color in (
        (0.12, (0.54, 0.2, 0.25), "#ff9428"),
        (0.2, (0.3, 0.18, 0.21), "#ffe878"),
        (0.32, (0.06, 0.1, 0.2), VARNISH),
    ):
        mesh.ball(centre - Y * depth, radii, color, turn=slant, ink=0, material=Material.GLOW)
