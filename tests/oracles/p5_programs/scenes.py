"""Scenes of 300 x 200 that every dialect can draw. The test supplies p5's names."""

# ruff: noqa: F821


def shapes():
    stroke_weight(4)
    fill(255, 0, 0)
    rect(10, 10, 60, 40)
    ellipse(120, 30, 70, 40)
    circle(190, 30, 40)
    triangle(230, 50, 290, 50, 260, 10)
    no_stroke()
    fill(0, 0, 255)
    quad(10, 70, 70, 80, 60, 120, 20, 110)
    square(90, 70, 40)
    rect(200, 110, -50, -40)
    for at, mode in enumerate((CORNER, CENTER, RADIUS)):
        rect_mode(mode)
        ellipse_mode(mode)
        fill(0, 128, 0)
        rect(30 + 100 * at, 150, 30, 20)
        fill(255, 255, 0, 128)
        ellipse(30 + 100 * at, 150, 30, 20)
    rect_mode(CORNERS)
    fill(0)
    rect(220, 70, 290, 100)


def arcs_and_lines():
    fill(255, 128, 0)
    stroke_weight(3)
    arc(40, 40, 70, 40, 0.5, 4)
    arc(115, 40, 70, 40, 0.5, 4, mode=PIE)
    arc(190, 40, 70, 40, 0.5, 4, mode=CHORD)
    arc(260, 40, 60, 60, -1, 1)
    stroke_weight(14)
    for at, cap in enumerate((ROUND, SQUARE, PROJECT)):
        stroke_cap(cap)
        line(30, 100 + 30 * at, 120, 100 + 30 * at)
    stroke_cap(ROUND)
    point(160, 120)
    stroke_weight(5)
    no_fill()
    bezier(180, 180, 180, 60, 290, 200, 280, 90)
    curve(100, 300, 150, 190, 220, 190, 300, 300)


def vertices():
    fill(0, 160, 255)
    stroke_weight(2)
    begin_shape()
    for x, y in ((50, 5), (78, 90), (5, 38), (95, 38), (22, 90)):
        vertex(x, y)
    end_shape(CLOSE)
    begin_shape()
    for x, y in ((110, 10), (190, 10), (190, 90), (110, 90)):
        vertex(x, y)
    begin_contour()
    for x, y in ((130, 30), (130, 70), (170, 70), (170, 30)):
        vertex(x, y)
    end_contour()
    end_shape(CLOSE)
    begin_shape()
    vertex(210, 80)
    bezier_vertex(210, 0, 290, 0, 290, 80)
    end_shape()
    begin_shape()
    for x, y in ((10, 190), (10, 190), (30, 120), (70, 130), (90, 190), (90, 190)):
        curve_vertex(x, y)
    end_shape()
    for left, kind in ((110, TRIANGLE_STRIP), (175, QUAD_STRIP), (240, TRIANGLES)):
        begin_shape(kind)
        for at in range(6):
            vertex(left + 10 * at, 110 + 70 * (at % 2))
        end_shape()


def transforms():
    picture = load_image("flag.png")
    for at in range(8):
        push_matrix()
        translate(40 + 72 * (at % 4), 30 + 100 * (at // 4))
        rotate(0.4 * (at % 3))
        scale(*((1, 1), (1.5, 1.5), (-1, 1), (0.6, 1.4))[at % 4])
        shear_x(0.5 * (at == 4))
        shear_y(-0.6 * (at == 7))
        no_stroke()
        fill(0, 160, 0)
        ellipse(0, 35, 40, 20)
        rect(-20, -20, 40, 10)
        image(picture, -20, 0)
        pop_matrix()


def styles():
    no_stroke()
    fill(255, 0, 0)
    push_matrix()
    fill(0, 0, 255)
    pop_matrix()
    rect(0, 0, 60, 60)
    push_style()
    translate(70, 0)
    pop_style()
    circle(30, 100, 50)
    reset_matrix()
    color_mode(HSB)
    for at in range(10):
        fill(25 * at, 90, 90)
        rect(30 * at, 140, 30, 30)
    color_mode(RGB, 10)
    fill(2, 9, 5)
    rect(0, 170, 300, 30)
    scale(3, 3)
    stroke(0)
    stroke_weight(3)
    line(50, 10, 90, 30)


def rounded_and_tinted():
    fill("teal")
    stroke_weight(4)
    rect(10, 10, 120, 70, 25)
    rect(150, 10, 120, 70, 0, 10, 60, 30)
    picture = load_image("flag.png")
    image_mode(CENTER)
    image(picture, 60, 140, 100, 80)
    tint(255, 128)
    image(picture, 170, 140, 100, 80)
    no_tint()
    image_mode(CORNER)
    image(picture, 240, 100, 50, 80, 10, 0, 20, 20)
    background("rgba(255, 255, 0, 0.3)")


def lettering():
    text_size(40)
    text("Hi", 10, 40)
    for at, (across, down) in enumerate(((LEFT, TOP), (CENTER, CENTER), (RIGHT, BOTTOM))):
        text_align(across, down)
        text("Lg\nET", 50 + 110 * at, 100)
    fill("red")
    text_style(BOLD)
    translate(120, 160)
    scale(-1, 1.5)
    text_align(CENTER, CENTER)
    text("FL", 0, 10)
