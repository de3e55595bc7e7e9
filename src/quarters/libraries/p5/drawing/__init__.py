"""The drawing functions. Each module adds its own to the class of the one before.

The order is pen, styles, transforms, primitives, vertices, lettering and canvas.
"""
