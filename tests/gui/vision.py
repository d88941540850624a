"""How far apart two colours look, with full colour vision and with each dichromacy."""

import numpy as np

# On linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "full": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _linear(colours):
    rgb = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]) / 255
    return np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)


def lab(colours, vision="full"):
    seen = np.clip(_linear(colours) @ np.transpose(VISIONS[vision]), 0, 1)
    x, y, z = np.cbrt(seen @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)).T  # no colour here is near black
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)


def least_distance(colours, vision):
    """Between the closest two, in CIELAB, where about 2.3 is just noticeable."""
    points = lab(colours, vision)
    return np.linalg.norm(points[:, None] - points, axis=2)[np.triu_indices(len(points), 1)].min()


def contrast(one, other):
    """As WCAG reckons it: text needs 4.5, and 7 is its highest grade."""
    darker, lighter = sorted(_linear([one, other]) @ _TO_XYZ[1])
    return (lighter + 0.05) / (darker + 0.05)
