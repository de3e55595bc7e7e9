"""Whether polygons overlap, with arcade's results."""

from collections.abc import Sequence

Polygon = Sequence[Sequence[float]]


def overlap(one: Polygon, other: Polygon, *, boxes_meet: bool = False) -> bool:
    """Two convex polygons overlap unless the line of some edge has them on either side.

    Whoever has compared their bounding boxes has tried the level and upright edges already.
    """
    if not one or not other:
        return False
    for polygon in (one, other):
        x1, y1 = polygon[-1]
        for x2, y2 in polygon:
            across, up, x1, y1 = y2 - y1, x1 - x2, x2, y2
            if boxes_meet and bool(across) != bool(up):
                continue
            shadow_one = [across * x + up * y for x, y in one]
            shadow_other = [across * x + up * y for x, y in other]
            if max(shadow_one) <= min(shadow_other) or max(shadow_other) <= min(shadow_one):
                return False
    return True


def is_upright_box(polygon: Polygon) -> bool:
    if len(polygon) != 4:
        return False
    (x1, y1), (x2, y2), (x3, y3), (x4, y4) = polygon
    is_level = y1 == y2 and x2 == x3 and y3 == y4 and x4 == x1
    return x1 != x3 and y1 != y3 and (is_level or (x1, y2, x3, y4) == (x2, y3, x4, y1))
