"""Snow and ice, to lay on any mesh."""

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.ink.mesh import MATERIAL, PART, POSITION, circle
from art.vec import Array, Z, cross, gradient, ramp, smoothstep, unit

SNOW = "#eef6ff"
ICE = ("#e8faff", "#b0e8ff", "#d0f4ff")
BOX_VERTICES = 24


def snowed(mesh: Mesh, depth: float = 0.07, on_leaves: bool = True) -> Mesh:
    """Heaps snow on whatever faces the sky, and on each clump of leaves. Returns the mesh."""
    vertices, triangles = mesh.arrays()
    points = vertices[:, POSITION].astype(float)
    parts = np.unique(vertices[:, PART], return_inverse=True)[1]
    leafy = vertices[:, MATERIAL] == Material.LEAF
    rng = np.random.default_rng(len(points))

    normals = _outward_normals(points, triangles, parts)
    gusts = np.sin(points @ rng.normal(0, 3, (3, 4))).mean(1)
    cover = smoothstep(0.4, 0.75, normals[:, 2] + 0.2 * gusts) * ~leafy
    # A box's top has no rounded edge to hide a thick layer's underside.
    thickness = np.where(np.bincount(parts)[parts] == BOX_VERTICES, 0.04, depth + 0.02)
    blanket = points + normals * (cover * thickness - 0.02)[:, None]
    covered = triangles[cover[triangles].max(1) > 0]
    mesh.add(blanket, covered, SNOW, normal=unit(normals + Z), ink=0.3, material=Material.CLOTH)
    for part in np.unique(parts[leafy & on_leaves]):
        _cap(mesh, points[parts == part], rng)
    return mesh


def _outward_normals(points: Array, triangles: Array, parts: Array) -> Array:
    """Parts are wound either way, so each is turned to face away from its own middle."""
    first, second, third = points[triangles.T]
    normals = np.zeros_like(points)
    np.add.at(normals, triangles, cross(second - first, third - first)[:, None])
    counts = np.bincount(parts)
    middles = np.stack([np.bincount(parts, axis) / counts for axis in points.T], -1)
    outward = (normals * (points - middles[parts])).sum(1)
    votes = np.where(counts[parts] == BOX_VERTICES, outward, np.bincount(parts, outward)[parts])
    return unit(normals) * np.sign(votes)[:, None]


def _cap(mesh: Mesh, clump: Array, rng: Generator) -> None:
    low, high = np.percentile(clump, (3, 98.5), axis=0)
    radii = (high - low) * (0.52, 0.52, 1.12)
    if radii[0] < 0.16:
        return
    angles = circle(28)
    lobes = 0.13 * np.sin(angles * 3 + rng.random() * 6) + 0.08 * np.sin(angles * 7 + low[0] * 9)
    polar = ramp(8)[:, None] * (0.95 + lobes)
    dome = np.stack([np.sin(polar) * np.cos(angles), np.sin(polar) * np.sin(angles), np.cos(polar)])
    foot = (low + high) * (0.5, 0.5, 0) + Z * low[2]
    points = foot + np.moveaxis(dome, 0, -1) * radii
    mesh.grid(points, SNOW, closed=True, ink=0.25, material=Material.CLOTH)


def icicles(mesh: Mesh, roots: Array, longest: float, rng: Generator) -> None:
    for root in roots:
        length = longest * (0.2 + 0.8 * rng.random() ** 2)
        path = root - np.outer(ramp(3, 0, length), Z)
        radius = 0.02 + 0.055 * length
        color = gradient(ICE, ramp(3))[:, None]
        mesh.tube(path, (radius, 0), color, sides=5, ink=0.15, material=Material.CLOTH)
