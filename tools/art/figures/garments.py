"""Meshes for whatever hangs: skirts, sleeves, capes and streamers."""

import numpy as np

from art.figures.costume import GOLD, Cape, Skirt, Sleeve, Streamer
from art.figures.skeleton import Bone, Limb
from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.vec import Array, Z, cross, lerp, ramp, smoothstep, spline, unit

SHEET_ROWS = 25
FLOOR = 0.012


def piping(down: Array, around: Array) -> Array:
    """A line above the hem."""
    return smoothstep(0.05, 0.02, np.abs(down - 0.8))


def waves(down: Array, around: Array) -> Array:
    """A band of embroidered crests."""
    return smoothstep(0.06, 0.03, np.abs(down - 0.8 + 0.16 * np.abs(np.sin(around * 25))))


def tiger_stripes(down: Array, around: Array) -> Array:
    return smoothstep(0.2, 0.6, np.sin(64 * around + 1.3 * np.sin(9 * down + 23 * around)))


def lames(down: Array, around: Array) -> Array:
    """The lacing between rows of small plates."""
    rows, columns = np.cos(down * 12 * np.pi) > 0.9, np.cos(around * 32 * np.pi) > 0.9
    return np.maximum(rows, 0.5 * columns)


def add_skirt(mesh: Mesh, skirt: Skirt, strands: Array) -> None:
    panels = np.split(strands, 2, axis=1) if skirt.tails else [strands]
    for index, panel in enumerate(panels):
        points = _pleat(panel, folds=1 if skirt.apron else 8 // len(panels), depth=0.034)
        around = ramp(points.shape[1], index, index + 1)[:, None] / len(panels)
        mesh.grid(points, _skirt_colors(skirt, points, around))


def _skirt_colors(skirt: Skirt, points: Array, around: Array) -> Array:
    down = ramp(SHEET_ROWS)[:, None, None]
    fade = skirt.color if skirt.fade is None else skirt.fade
    colors = lerp(skirt.color, fade, smoothstep(0.42, 0.95, down)).repeat(points.shape[1], 1)
    if skirt.pattern:
        colors = lerp(colors, skirt.accent, skirt.pattern(down, around))
    colors[-round(2.4 / skirt.length) :] = skirt.border
    if not skirt.apron:
        # Measured in metres, because the columns spread far apart over a raised knee.
        across = np.linalg.norm(np.diff(points, axis=1, prepend=points[:, :1]), axis=-1).cumsum(1)
        from_edge = np.minimum(across, across[:, -1:] - across)[..., None]
        colors = lerp(skirt.border, colors, smoothstep(0.03, 0.045, from_edge))
    return colors


def add_cape(mesh: Mesh, cape: Cape, strands: Array) -> None:
    points = _pleat(strands, folds=5, depth=0.04)
    colors = np.tile(cape.color, (*points.shape[:2], 1))
    colors[-2:] = colors[:, :1] = colors[:, -1:] = cape.border
    mesh.grid(points, colors)


def _pleat(strands: Array, folds: int, depth: float) -> Array:
    """Smooth the simulated sheet and fold it, so that the shading breaks into long strokes."""
    points = _resample(strands, SHEET_ROWS)
    columns = 2 * strands.shape[1] - 1
    points = _resample(points.swapaxes(0, 1), columns).swapaxes(0, 1)
    normals = unit(cross(np.gradient(points, axis=0), np.gradient(points, axis=1)))
    across = ramp(columns, 0, 2 * np.pi)
    wave = np.sin(across * folds + np.sin(across * 3)) * ramp(SHEET_ROWS)[:, None]
    points = points + normals * wave[..., None] * depth
    points[..., 2] = np.maximum(points[..., 2], FLOOR)
    return points


def _resample(points: Array, rows: int) -> Array:
    return spline(points.reshape(len(points), -1), rows).reshape(rows, -1, 3)


def add_arm(
    mesh: Mesh, sleeve: Sleeve, arm: Limb, hang: Array, breadth: float, skin: Array
) -> None:
    if sleeve.drop:
        _add_wide_sleeve(mesh, sleeve, arm, hang, breadth)
        mesh.tube([arm.joint, arm.end], (0.04, 0.034), skin, material=Material.SKIN)
    else:
        path = spline([arm.root, arm.joint, lerp(arm.joint, arm.end, 0.45)], 9)
        radii = np.array([0.068, 0.07, 0.062, 0.064, 0.046]) * breadth
        material = Material.SKIN if np.array_equal(sleeve.color, skin) else None
        mesh.tube(path, radii, sleeve.color, sides=10, material=material)
        mesh.ball(arm.root, 0.072 * breadth, sleeve.color, material=material, ink=0.8)
        bracer = lerp(arm.joint, arm.end, np.array([[0.36], [0.44], [0.46], [0.88]]))
        colors = np.array([GOLD, GOLD, sleeve.cuff, sleeve.cuff])[:, None]
        mesh.tube(bracer, (0.054, 0.054, 0.052, 0.042) * np.sqrt([breadth]), colors)
    mesh.ball(arm.end, 0.048 * breadth, skin, material=Material.SKIN, ink=0.8)


def _add_wide_sleeve(mesh: Mesh, sleeve: Sleeve, arm: Limb, hang: Array, breadth: float) -> None:
    """Rings along the arm, drawn out into teardrops that deepen toward the cuff."""
    stops = np.array([0, 3, 10, 18, 26, 34, 42, 43, 50])
    path = spline([arm.root, arm.joint, lerp(arm.joint, arm.end, 0.8)], 51)
    along = unit(np.gradient(path, axis=0))[stops]
    below = unit(hang - along * (along @ hang)[:, None] * 0.92)
    beside = unit(cross(along, below))[:, None]
    below, share = below[:, None], (stops / 50)[:, None, None]

    angles = circle(14)[:, None]
    radius = (0.07 * breadth + 0.05 * sleeve.drop * share) * np.minimum(1, 0.4 + share * 10)
    rings = radius * (beside * np.cos(angles) + below * np.sin(angles))
    sag = np.maximum(np.sin(angles), 0) ** 2 * share**1.3 * sleeve.drop
    creases = beside * 0.16 * np.sin(share * 10)
    points = path[stops][:, None] + rings + sag * (unit(below + hang * 1.5) + creases)
    points[..., 2] = np.maximum(points[..., 2], FLOOR)

    fade = sleeve.color if sleeve.fade is None else sleeve.fade
    colors = lerp(sleeve.color, fade, smoothstep(0.25, 0.9, sag / sleeve.drop))
    colors[-2:] = sleeve.cuff
    mesh.grid(points, colors, closed=True)
    mesh.ball(arm.root, 0.07 * breadth, sleeve.color, ink=0.5)


def add_streamer(mesh: Mesh, streamer: Streamer, strand: Array, chest: Bone) -> None:
    """A flattened tube that twists, so that some of it is broad from every side."""
    path, share = spline(strand, 19), ramp(19)
    along = unit(np.gradient(path, axis=0))
    through = unit(cross(along, chest.right + Z * 0.2))
    across = cross(through, along)
    twist = (share * 2.6)[:, None]
    broad = across * np.cos(twist) + through * np.sin(twist)
    thin = cross(along, broad) * streamer.thickness
    angles = circle(6)[:, None]
    widths = np.interp(share, ramp(len(streamer.widths)), streamer.widths)[:, None, None]
    rings = broad[:, None] * np.cos(angles) + thin[:, None] * np.sin(angles)
    tip = streamer.color if streamer.fade is None else streamer.fade
    colors = lerp(streamer.color, tip, smoothstep(0.35, 0.9, share)[:, None, None])
    mesh.grid(path[:, None] + rings * widths, colors, closed=True, ink=streamer.ink)
