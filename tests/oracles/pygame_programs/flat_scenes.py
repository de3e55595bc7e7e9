"""Prints the pixels of small OpenGL scenes, in the manner of sketchbook.py."""

import base64
import json
import math
import zlib

import pygame
from OpenGL import GL, GLU

SIDE = 48
COLOURS = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (0, 1, 1), (1, 0, 1)]
RING = [(math.cos(step * math.tau / 6), math.sin(step * math.tau / 6)) for step in range(6)]
CORNERS = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
ZIGZAG = [(-1, -0.7), (-1, 0.9), (0, -0.4), (0, 0.5), (1, -1), (1, 0.8)]
FLAG = bytes(
    level
    for y in range(8)
    for x in range(8)
    for level in (255 * (x < 2), 255 * (y < 4), 200, 255 - 200 * (x > 5))
)


def shape(mode, points=RING, colours=(), z=0):
    GL.glBegin(mode)
    for at, (x, y) in enumerate(points):
        if colours:
            GL.glColor3fv(colours[at % len(colours)])
        GL.glTexCoord2f((x + 1) / 2, (y + 1) / 2)
        GL.glVertex3f(x, y, z)
    GL.glEnd()


def primitive(mode, colours, shading):
    def scene():
        GL.glShadeModel(shading)
        GL.glLineWidth(4)
        GL.glPointSize(8)
        is_strip = mode in (GL.GL_TRIANGLE_STRIP, GL.GL_QUAD_STRIP)
        shape(mode, ZIGZAG if is_strip else RING, colours)

    return scene


def layers(function):
    GL.glEnable(GL.GL_DEPTH_TEST)
    GL.glDepthFunc(function)
    for at, z in enumerate((0.5, 0, 0, -0.5)):
        GL.glTranslatef(0.3, 0.2, 0)
        shape(GL.GL_QUADS, [(x / 2 - 1, y / 2 - 1) for x, y in CORNERS], [COLOURS[at]], z)


def blended():
    shape(GL.GL_TRIANGLES, colours=[COLOURS[2]])
    GL.glEnable(GL.GL_BLEND)
    GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
    GL.glColor4ub(255, 255, 0, 128)
    shape(GL.GL_TRIANGLE_FAN, [(0, 0), *RING, RING[0]])


def seen_from_afar():
    GL.glMatrixMode(GL.GL_PROJECTION)
    GL.glLoadIdentity()
    GLU.gluPerspective(45, 1, 1, 50)
    GL.glMatrixMode(GL.GL_MODELVIEW)
    GLU.gluLookAt(0.5, 0, 4, 0.5, 0, 0, 1, 2, 0)
    matrix = GL.glGetFloatv(GL.GL_MODELVIEW_MATRIX)
    GL.glLoadMatrixf(matrix)
    shape(GL.GL_TRIANGLES)
    shape(GL.GL_QUADS, CORNERS, z=3.5)


def pictured(mode, points, repeats=1):
    GL.glBindTexture(GL.GL_TEXTURE_2D, GL.glGenTextures(1))
    for name in (GL.GL_TEXTURE_MIN_FILTER, GL.GL_TEXTURE_MAG_FILTER):
        GL.glTexParameteri(GL.GL_TEXTURE_2D, name, GL.GL_NEAREST)
    GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, GL.GL_RGBA, 8, 8, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, FLAG)
    GL.glEnable(GL.GL_TEXTURE_2D)
    GL.glRotatef(30 * (repeats == 1), 0, 0, 1)
    GL.glScalef(0.8 / repeats, 0.8 / repeats, 1)
    GL.glColor3f(1, 0.5, 1)
    shape(mode, [(x * repeats, y * repeats) for x, y in points])


def blitted():
    blended()
    GL.glRasterPos2f(-1, -0.5)
    GL.glPixelZoom(4, 3)
    GL.glDrawPixels(8, 8, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, FLAG)


def from_a_list():
    number = GL.glGenLists(1)
    GL.glNewList(number, GL.GL_COMPILE)
    GL.glTranslatef(0.5, 0, 0)
    GLU.gluDisk(GLU.gluNewQuadric(), 0.2, 0.5, 24, 1)
    GL.glEndList()
    GL.glTranslatef(-0.8, 0, 0)
    for colour in COLOURS[:2]:
        GL.glColor(colour)
        GL.glCallList(number)


def from_arrays():
    GL.glEnableClientState(GL.GL_VERTEX_ARRAY)
    GL.glEnableClientState(GL.GL_COLOR_ARRAY)
    GL.glVertexPointer(2, GL.GL_FLOAT, 0, RING)
    GL.glColorPointer(3, GL.GL_FLOAT, 0, COLOURS)
    GL.glDrawElements(GL.GL_TRIANGLES, 3, GL.GL_UNSIGNED_INT, [0, 2, 4])


def confined():
    GL.glViewport(0, 0, 30, 40)
    GL.glEnable(GL.GL_SCISSOR_TEST)
    GL.glScissor(10, 10, 30, 36)
    GL.glClearColor(0, 0.5, 0, 1)
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)
    GL.glRectf(-9, -9, 9, 0.5)


def culled():
    GL.glEnable(GL.GL_CULL_FACE)
    shape(GL.GL_TRIANGLES, RING[:3] + RING[:2:-1])
    GL.glPolygonMode(GL.GL_FRONT_AND_BACK, GL.GL_LINE)
    GL.glLineWidth(4)
    shape(GL.GL_QUADS, CORNERS)


def two_faced():
    GL.glPolygonMode(GL.GL_BACK, GL.GL_LINE)
    GL.glLineWidth(4)
    shape(GL.GL_TRIANGLES, RING[:3] + RING[:2:-1])


SCENES = {
    f"{mode} in {len(colours)} colours, {shading}": primitive(mode, colours, shading)
    for mode in range(10)
    for colours, shading in ((COLOURS[:1], 0x1D01), (COLOURS, 0x1D01), (COLOURS, 0x1D00))
} | {
    "first wins": lambda: layers(GL.GL_LESS),
    "last wins": lambda: layers(GL.GL_LEQUAL),
    "texture": lambda: pictured(GL.GL_QUADS, CORNERS),
    "texture on triangles": lambda: pictured(
        GL.GL_TRIANGLES, [*CORNERS[:3], *CORNERS[2:], (-1, -1)]
    ),
    "repeated texture": lambda: pictured(GL.GL_QUADS, CORNERS, 2),
}
for each in (
    blended, seen_from_afar, blitted, from_a_list, from_arrays, confined, culled, two_faced,
):  # fmt: skip
    SCENES[each.__name__] = each

pygame.display.set_mode((SIDE, SIDE), pygame.OPENGL | pygame.DOUBLEBUF)
for name, scene in SCENES.items():
    GL.glPushAttrib(GL.GL_ALL_ATTRIB_BITS)
    GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT)
    GL.glMatrixMode(GL.GL_PROJECTION)
    GL.glLoadIdentity()
    GLU.gluOrtho2D(-1.2, 1.2, -1.2, 1.2)
    GL.glMatrixMode(GL.GL_MODELVIEW)
    GL.glLoadIdentity()
    scene()
    GL.glPopAttrib()
    pixels = bytearray(GL.glReadPixels(0, 0, SIDE, SIDE, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE))
    pixels[3::4] = b"\xff" * SIDE**2
    print(json.dumps([name, None, base64.b64encode(zlib.compress(pixels)).decode()]))
print("end")
