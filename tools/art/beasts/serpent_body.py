"""The white serpent's flesh: a long painted tube, and a horned head with a frill."""

import functools

import numpy as np

from art.beasts import head
from art.beasts.head import BLACK, GULLET, SIDES, Head
from art.beasts.sculpt import Lump, coat, patch, sculpt, tufts
from art.ink import Mesh
from art.ink.mesh import circle, grid_triangles
from art.paint import GOLD, pressure
from art.vec import Array, X, Z, cross, gradient, lerp, ramp, smoothstep, spline, unit, vec

WHITE, PEARL, JADE, DEEP_JADE = "#fbfaf2", "#dcebe4", "#46b894", "#1e7868"
BELLY, SEAM = "#f6e2a8", "#cfa458"
GROUND_RINGS, NECK_RINGS, AROUND = 210, 110, 40
RINGS = GROUND_RINGS + NECK_RINGS
RADII = pressure((0.02, 0.11, 0.18, 0.225, 0.255, 0.27, 0.27, 0.245, 0.205, 0.175), RINGS)
DIAMONDS = 17
HEAD_SCALE = 1.5


@functools.cache
def _colors() -> Array:
    """Jade diamonds edged with gold down the back, and plates across the belly."""
    ring, angle = np.meshgrid(np.arange(RINGS), circle(AROUND), indexing="ij")
    round_ = abs((angle / np.pi + 1) % 2 - 1)  # 0 on the spine, 1 under the belly
    along = abs(ring / RINGS * DIAMONDS % 1 - 0.5) * 2
    diamond = (0.86 - along - round_ * 2.7) / 12
    spot = (0.3 - (1 - along) - abs(round_ - 0.4) * 3) / 12
    belly = (round_ - 0.7) / 4
    return coat(
        gradient([PEARL, WHITE, WHITE], round_ * 2),
        (GOLD, diamond + 0.018),
        (JADE, diamond),
        (DEEP_JADE, diamond - 0.04),
        (JADE, spot),
        (JADE, belly + 0.012),
        (BELLY, belly),
        (SEAM, np.where(ring % 5 == 0, belly, -1)),
    )


def add_body(mesh: Mesh, spine: Array, roll: float) -> None:
    """`spine` has RINGS points, from the tip of the tail. `roll` turns the neck over."""
    along = unit(np.gradient(spine, axis=0))
    reared = smoothstep(GROUND_RINGS - 8, GROUND_RINGS + 14, np.arange(RINGS))[:, None]
    back = unit(cross(lerp(unit(cross(along, Z)), X, reared), along))
    right = cross(along, back)
    turn = np.radians(roll) * smoothstep(GROUND_RINGS - 30, RINGS, np.arange(RINGS))[:, None]
    angles = (circle(AROUND) + turn)[..., None]
    normals = back[:, None] * np.cos(angles) + right[:, None] * np.sin(angles)
    points = spine[:, None] + normals * RADII[:, None, None]
    # In lengths, so that ink parts one coil from the next. Their seams are too flush to take any.
    for first in range(0, RINGS - 1, 107):
        rings = np.s_[first : first + 108]
        _add_length(mesh, points[rings], normals[rings], _colors()[rings])

    for ring in range(GROUND_RINGS + 14, RINGS - 2, 7):
        root, up = points[ring, 0], normals[ring, 0]
        crest = [root - up * 0.04, root + up * 0.1 - along[ring] * 0.03]
        crest.append(root + up * 0.19 - along[ring] * 0.15)
        mesh.tube(crest, (0.085, 0.05, 0.004), gradient([DEEP_JADE, JADE, GOLD], ramp(3))[:, None])
    for splay in (-1, 0, 1):
        tip = spine[0] - along[0] * (0.42 - 0.1 * abs(splay)) + back[0] * (0.12 + 0.16 * splay)
        plume = lerp(spine[3], tip, ramp(5)[:, None])
        mesh.tube(plume, (0.03, 0.06, 0.003), gradient([JADE, JADE, GOLD], ramp(5))[:, None])


def _add_length(mesh: Mesh, points: Array, normals: Array, colors: Array) -> None:
    mesh.add(points, grid_triangles(len(points), AROUND, True), colors, normal=normals)


def _paint_face(points: Array, normals: Array) -> Array:
    blaze = patch(points, (0, -0.06, 0.15, 0.06), (0, 0.26, 0.06, 0.016))
    return coat(
        WHITE,
        (GOLD, blaze + 0.016),
        (JADE, blaze),
        ("#d03838", patch(points, (0.085, 0.2, 0.03, 0.02), (0.165, 0.02, 0.075, 0.04))),
        (BLACK, patch(points, (0.1, 0.17, 0.035, 0.022), (0.145, 0.08, 0.055, 0.03))),
        (DEEP_JADE, patch(points, (0.038, 0.385, 0.02, 0.017))),
        (GULLET, np.minimum((-0.7 - normals[:, 2]) / 10, points[:, 1] - 0.02)),
    )


@functools.cache
def build_head() -> Head:
    lumps = [
        Lump((0, -0.03, 0.01, 0.125), (0, 0.1, 0.01, 0.095), width=1.35),
        Lump((0, 0.14, 0, 0.075), (0, 0.34, -0.008, 0.048), width=1.45),
        *Lump((0.07, 0.18, 0.062, 0.022), (0.125, 0.03, 0.105, 0.032), melt=0.025).paired(),
    ]
    face = sculpt(lumps, head.STEP, _paint_face)
    skull = head.rigid(face)
    horn = [(0.07, 0, 0.1), (0.12, -0.1, 0.24), (0.2, -0.24, 0.33), (0.2, -0.32, 0.5)]
    head.spikes(skull, horn, (0.04, 0.032, 0.024, 0.004), GOLD, 1)
    tine = [(0.115, -0.09, 0.22), (0.12, -0.04, 0.32), (0.1, -0.05, 0.41)]
    head.spikes(skull, tine, (0.024, 0.018, 0.003), GOLD, 1)
    fang = [(0.055, 0.32, -0.03), (0.058, 0.33, -0.1), (0.055, 0.3, -0.18)]
    head.spikes(skull, fang, (0.02, 0.014, 0.002), ink=0.7)
    whisker = [(0.06, 0.33, 0), (0.19, 0.3, -0.01), (0.26, 0.2, -0.14), (0.34, 0.12, -0.24)]
    head.spikes(skull, whisker, (0.01, 0.009, 0.004), GOLD)

    lump = Lump((0, 0, -0.085, 0.07), (0, 0.31, -0.07, 0.028), width=1.7)
    chin = sculpt([lump], head.STEP, head.jaw_painter(BELLY))
    beard = (chin.normals[:, 2] < -0.8) & (chin.points[:, 1] > 0.12)
    jaw = head.rigid(chin, tufts(chin, beard, (0, -0.8, -1), (0.12, 0.028), tip=JADE))
    head.spikes(jaw, [(0.035, 0.28, -0.06), (0.038, 0.285, 0)], (0.013, 0.002))
    eyes = head.eyes(face, (0.12, 0.135, 0.045), 0.022, "#ffd838")
    return Head(skull, jaw, eyes, (0, -0.02, -0.06), HEAD_SCALE)


def frill(spread: float) -> Mesh:
    """Two fans of webbed spines behind the jaws, in the head's space. 1 holds them wide open."""
    mesh, ribs, between = Mesh(), 5, 4
    share = ramp((ribs - 1) * between + 1)
    angles = np.radians(lerp(52, -62, share))
    scallop = 1 - 0.24 * abs(np.sin(share * (ribs - 1) * np.pi))
    length = (0.3 + 0.1 * spread) * scallop * (0.8 + 0.3 * np.sin(np.pi * share**0.8))
    outward = np.c_[np.cos(angles), 0 * angles, np.sin(angles)]
    heading = unit(outward * (0.45 + 0.8 * spread) + vec(0, -0.75, 0))
    rows = ramp(6)[:, None, None]
    web = outward * (0.13, 0, 0.09) + (0, -0.04, 0) + heading * length[:, None] * rows
    colors = gradient([WHITE, "#a8e4c8", JADE, DEEP_JADE], rows[..., 0])
    for side in SIDES:
        mesh.grid(web * side, colors)
        for rib in web[:, ::between].swapaxes(0, 1):
            path = spline([rib[0], lerp(rib[0], rib[-1], 1.18)], 3)
            mesh.tube(path * side, (0.018, 0.014, 0.003), GOLD, sides=5, ink=0.5)
    return mesh
