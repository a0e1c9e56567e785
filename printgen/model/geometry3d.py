"""3D vectors and rigid transforms. A flat net lies in z = 0 with y down, so its front faces negative z."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.model.geometry import Affine, Edge, Point

Vector = tuple[float, float, float]


def add(a: Vector, b: Vector, times: float = 1) -> Vector:
    """Return `a + times * b`."""
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def normalize(a: Vector) -> Vector:
    return add((0, 0, 0), a, 1 / math.hypot(*a))


def average_vectors(points: Sequence[Vector]) -> Vector:
    x, y, z = (sum(values) / len(points) for values in zip(*points, strict=True))
    return x, y, z


class RigidTransform(NamedTuple):
    """A rigid motion, given by where it takes the origin and the x and y axes. In `p @ q`, q applies first."""

    origin: Vector = (0, 0, 0)
    x: Vector = (1, 0, 0)
    y: Vector = (0, 1, 0)

    @staticmethod
    def from_affine(flat: Affine) -> "RigidTransform":
        """Return the motion that moves the plane z = 0 within itself as `flat` does."""
        return RigidTransform((flat.e, flat.f, 0), (flat.a, flat.b, 0), (flat.c, flat.d, 0))

    @property
    def normal(self) -> Vector:
        """The direction in which the printed front faces."""
        return cross(self.y, self.x)

    def __call__(self, point: Point) -> Vector:
        return add(add(self.origin, self.x, point[0]), self.y, point[1])

    def __matmul__(self, inner: "RigidTransform") -> "RigidTransform":
        return RigidTransform(
            add(self.origin, self.rotate_vector(inner.origin)), self.rotate_vector(inner.x), self.rotate_vector(inner.y)
        )

    def rotate_vector(self, v: Vector) -> Vector:
        return add(add(add((0, 0, 0), self.x, v[0]), self.y, v[1]), self.normal, -v[2])

    def lift(self, distance: float) -> "RigidTransform":
        """Return this plane moved towards its front."""
        return self._replace(origin=add(self.origin, self.normal, distance))

    def measure_tilt(self, up: Vector, from_behind: bool = False) -> float:
        """Return the clockwise turn, in degrees, that makes a picture on this plane point its top towards `up`."""
        return math.degrees(math.atan2(dot(self.x, up) * (-1 if from_behind else 1), -dot(self.y, up)))

    def inverse(self) -> "RigidTransform":
        z = cross(self.x, self.y)
        turn = RigidTransform((0, 0, 0), (self.x[0], self.y[0], z[0]), (self.x[1], self.y[1], z[1]))
        return turn._replace(origin=add((0, 0, 0), turn.rotate_vector(self.origin), -1))

    def project(self, v: Vector) -> Point:
        """Return the point of this plane that is nearest to `v`, in the plane's coordinates."""
        offset = add(v, self.origin, -1)
        return dot(offset, self.x), dot(offset, self.y)

    def signed_distance(self, v: Vector) -> float:
        """Return how far `v` is in front of this plane."""
        return dot(add(v, self.origin, -1), self.normal)


def rotate_about_hinge(axis: Edge, degrees: float) -> RigidTransform:
    """Return the rotation about `axis` that lifts what lies on its right towards the front."""
    (ax, ay), (bx, by) = axis
    along = normalize((bx - ax, by - ay, 0))
    across = (-along[1], along[0], 0.0)
    lifted = add((0, 0, -math.sin(math.radians(degrees))), across, math.cos(math.radians(degrees)))
    x, y = (add(add((0, 0, 0), along, along[i]), lifted, across[i]) for i in (0, 1))
    return RigidTransform(add(add((ax, ay, 0), x, -ax), y, -ay), x, y)
