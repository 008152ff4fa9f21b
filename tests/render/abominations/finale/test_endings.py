from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.abominations.creature import Creature
from bot.games.abominations.rules import Die, Rules
from render.abominations.artist import AbominationsArtist
from render.abominations.finale.film import MOST_FRAMES, film_frames
from render.abominations.finale.picture import winnings
from render.abominations.gallery import GAME
from render.abominations.lessons.samples import grown, table_of
from render.samples import SITTERS, posts

pytestmark = pytest.mark.usefixtures("sketched")

ARTIST = AbominationsArtist()


def test_the_rosettes_of_each_seat_add_up_to_its_score(games):
    for view in (game[-1].view for game in games.values()):
        sums = [sum(points for _, points in winnings(view, seat)) for seat in range(len(view.creatures))]
        assert tuple(sums) == view.totals()


def test_the_finale_names_the_winner_and_the_creature(games):
    view = games[3][-1].view
    winner, alt = view.result.winners[0], ARTIST.finale(view, SITTERS[:3]).alt
    assert f"{SITTERS[winner].name}’s winner, {ARTIST.creature_name(view, winner)}" in alt


def test_a_game_stopped_early_has_the_table_for_its_finale(games):
    assert ARTIST.finale(games[3][5].view, SITTERS[:3]).alt.startswith("Every creature in its jar.")


def test_a_name_is_drawn_from_the_creatures_parts():
    view = table_of([grown("N green Eye Stalks, S green Boot"), Creature()], Rules())
    assert ARTIST.creature_name(view, 0).endswith(" Gogglestomp the Scaly")
    assert ARTIST.creature_name(view, 1).endswith(" Tummy the Bare")


def test_creatures_that_are_alike_still_get_different_names():
    view = table_of([Creature()] * 6, Rules())
    assert len({ARTIST.creature_name(view, seat) for seat in range(6)}) == 6


def test_the_film_is_a_webp_whose_first_frame_is_the_finished_table(games):
    def jars(frame):
        return frame.convert("RGB").crop((0, 70, *frame.size))

    film = ARTIST.film(games[2], SITTERS[:2])
    reel = Image.open(BytesIO(film.data))
    assert (reel.format, film.suffix) == ("WEBP", "webp")
    first, distances = jars(reel), []
    for index in (1, reel.n_frames - 1):
        reel.seek(index)
        distances.append(ImageStat.Stat(ImageChops.difference(first, jars(reel))).mean[0])
    from_the_start, from_the_end = distances
    assert from_the_end < from_the_start / 2


def test_the_film_of_a_long_game_has_a_bounded_length():
    history = posts(GAME, 6, Rules(die=Die(award=0, go_mad=0)), 1)
    assert len(history) > 2 * MOST_FRAMES
    assert MOST_FRAMES // 2 < len(film_frames(history, SITTERS)) <= MOST_FRAMES


@pytest.mark.parametrize("length", [1, 2])
def test_a_game_stopped_at_once_still_has_a_film(games, length):
    assert Image.open(BytesIO(ARTIST.film(games[2][:length], SITTERS[:2]).data)).is_animated
