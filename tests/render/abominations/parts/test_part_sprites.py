from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.abominations.tiles import BOX, SIDES, TORSO, Color, fitting_turns, tile_of, turned
from render.abominations import ahead
from render.abominations.artist import AbominationsArtist
from render.abominations.gallery import ODD_SITTERS
from render.abominations.parts.designs import PART_DESIGNS
from render.abominations.parts.flesh import JOINT
from render.abominations.parts.skins import SKINS
from render.abominations.parts.sprites import USUAL_MASTER, drawn, ghost_part, part, severed_part
from render.abominations.parts.torsos import torso_of
from render.abominations.scene.icons import swatch
from render.kit.encode import MOST_BYTES
from render.protocol import ALT_TEXT_LIMIT

TILES = [*map(torso_of, range(6)), *(tile_of(design, Color.BLUE) for design in BOX.designs)]


def edge(image, side):
    """How opaque each pixel along one side is."""
    size = image.width
    strip = {"N": (0, 0, size, 1), "S": (0, size - 1, size, size), "W": (0, 0, 1, size)}
    return image.getchannel("a").crop(strip.get(side, (size - 1, 0, size, size))).tobytes()


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def test_every_design_in_the_box_has_a_drawing_of_its_own():
    assert set(PART_DESIGNS) == {tile.design for tile in TILES}
    assert len({part(tile, 0, 84).tobytes() for tile in TILES}) == 32 + 6


@pytest.mark.parametrize("tile", TILES, ids=lambda tile: tile.design)
def test_each_end_meets_the_torsos_joint_in_every_turn_and_blank_sides_stay_clear(tile):
    for turns in range(4 if tile.color else 1):  # A Torso is never turned.
        for size in (USUAL_MASTER, 108, 48):
            image = part(tile, turns, size)
            for side in SIDES:
                if side not in turned(tile.ends, turns):
                    assert max(edge(image, side)) < 128, (turns, size, side)
                    continue
                facing = SIDES[(SIDES.index(side) + 2) % 4]
                ours, theirs = (
                    {at for at, alpha in enumerate(each) if alpha >= 128}
                    for each in (edge(image, side), edge(part(TORSO, 0, size), facing))
                )
                assert len(ours & theirs) >= size * JOINT / 100, (turns, size, side)
                assert len(ours ^ theirs) <= 2 + size // 50, (turns, size, side)


@pytest.mark.parametrize(("first", "second"), list(combinations(Color, 2)))
def test_colors_differ_by_print_even_in_gray_of_the_same_brightness(first, second):
    def print_of(color):
        gray = swatch(color, 84).crop((20, 20, 64, 64)).convert("L")
        mean = ImageStat.Stat(gray).mean[0]
        return gray.point(lambda value: round(128 + value - mean))

    assert difference(print_of(first), print_of(second)) > 12


@pytest.mark.parametrize("color", Color)
def test_a_dyed_part_looks_as_if_it_were_drawn_in_its_color(color):
    def flat(image):
        return Image.alpha_composite(Image.new("RGBA", image.size, "teal"), image.convert("RGBA"))

    dyed = part(tile_of("Hand", color), 1, USUAL_MASTER)
    assert difference(flat(dyed), flat(drawn("Hand", 1, USUAL_MASTER, SKINS[color]))) < 2


def test_a_severed_tile_is_gray_and_a_ghost_keeps_its_color():
    def saturation(look):
        image = look(tile_of("Hand", Color.RED), 0, 84)
        return ImageStat.Stat(image.convert("RGB").convert("HSV"), image.getchannel("A")).mean[1]

    assert saturation(severed_part) < 60 < 110 < saturation(ghost_part)


def test_the_table_sizes_between_them_draw_every_design_ahead_in_every_turn_that_is_played():
    drawings = [draw for seats in range(2, 7) for draw in ahead.drawings(seats)]
    played = {
        (name, turns)
        for name, design in BOX.designs.items()
        for side in "NESW"
        for turns in fitting_turns(design.ends, side, "")
    }
    assert sorted(draw.args for draw in drawings) == sorted(played)
    assert drawings[0]().data


@pytest.mark.parametrize("name", ["forty", "most", "sprawling"])
def test_the_busiest_posts_are_small_files(hard, name):
    post = AbominationsArtist().post(hard[name], ODD_SITTERS)
    assert len(post.data) <= MOST_BYTES
    assert 0 < len(post.alt) <= ALT_TEXT_LIMIT


def test_a_film_is_a_small_file(games):
    assert len(AbominationsArtist().film(games[2], ODD_SITTERS[:2]).data) < 1_000_000
