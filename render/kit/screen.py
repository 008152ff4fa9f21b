"""How large Discord shows a picture, and so how wide, how tall and how finely we may draw one."""

from math import ceil

BOX = 277, 350  # A phone's column, and the most height that a desktop gives a picture.
LEGIBLE = 9  # The smallest lettering that can be read there, in the screen's pixels.

WIDTH = 840  # Of every picture: a phone has about three dots to each of its pixels.
TALLEST = WIDTH * 5 // 4
SMALLEST = ceil(LEGIBLE * WIDTH / BOX[0])  # The size of lettering that comes out `LEGIBLE`.


def scale_on_screen(size: tuple[int, int]) -> float:
    return min(BOX[0] / size[0], BOX[1] / size[1], 1)
