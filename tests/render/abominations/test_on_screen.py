"""The public pictures and the lessons, as Discord shows them: in 277 by 350 pixels."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.games.abominations.creature import Creature
from bot.games.abominations.deck import Copies
from bot.games.abominations.ending import counts_as_complete
from bot.games.abominations.events import AwardTurned
from bot.games.abominations.rules import Points, Rules, deck_of
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import Feature
from bot.games.abominations.views import SeatTurn
from bot.games.house_rules import preset_rules
from bot.games.tuples import put
from render.abominations.artist import AbominationsArtist
from render.abominations.finale.film import film_frames
from render.abominations.finale.picture import finale_picture
from render.abominations.gallery import GAME, MOST, ODD_SITTERS, PLAIN, SPRAWLING
from render.abominations.lessons import teaching
from render.abominations.lessons.cover import cover_picture
from render.abominations.lessons.samples import SHOW_OFF, completed, grown, snake, specimen, sprawl, table_of
from render.abominations.table.layout import arrange
from render.abominations.table.news import windfalls
from render.abominations.table.picture import table_picture
from render.samples import SITTERS
from tests.render.proofreading import proofreading

pytestmark = pytest.mark.usefixtures("sketched")

ARTIST = AbominationsArtist()
HARD = ["forty", "one-tile", "two-changed", "most", "190", "any-order", "sprawling"]
PAGES = teaching.PICTURES
ONLY_CAPS = Rules(copies=Copies(2, 0, 0, 0, 0))


def words_of(draw, *args):
    """What a picture says, once it is known to be legible. Only a player's name may be cut short."""
    with proofreading() as proof:
        picture = draw(*args)
    assert proof.faults_on_screen(picture) == []
    assert proof.faults() == []
    names = [sitter.name for sitter in (*SITTERS, *ODD_SITTERS)]
    cut = [text[:-1] for text in proof.texts if text.endswith("…")]
    assert [text for text in cut if not any(name.startswith(text) for name in names)] == []
    return set(proof.texts)


@pytest.mark.parametrize("name", HARD)
def test_a_hard_table_is_legible(hard, name):
    assert words_of(table_picture, hard[name].view, hard[name].events, ODD_SITTERS)


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_posts_and_the_film_of_a_game_are_legible_from_first_to_last(games, seats):
    game = games[seats]
    for moment in (game[0], game[len(game) // 2], game[-1]):
        assert str(max(moment.view.totals())) in words_of(table_picture, moment.view, moment.events, SITTERS)
    assert "How the creatures grew" in words_of(film_frames(game, SITTERS[:seats])[0][0])


def test_the_cover_is_legible():
    assert "Abominations" in words_of(cover_picture)


@pytest.mark.parametrize("winners", [1, 2, 3, 5, 6])
def test_a_finale_is_legible_however_many_share_the_win(winners):
    view = table_of([grown(SHOW_OFF)] * winners + [snake(12)] * (6 - winners), MOST, list(Feature))
    assert set(map(str, view.totals())) <= words_of(finale_picture, view, range(winners), ODD_SITTERS)


@pytest.mark.parametrize("creature", [snake(12), sprawl(60, 2)], ids=["wide", "square"])
def test_a_portrait_has_room_for_every_rosette_or_for_none(creature):
    for points in (0, 20):
        view = table_of([creature, Creature()], Rules(points=Points(*[points] * 6)), list(Feature))
        assert ("+20" in words_of(finale_picture, view, [0], SITTERS)) == bool(points)


def test_a_figure_stands_on_the_bottom_edge_of_a_clear_sheet():
    figure = ARTIST.figure(table_of([grown(SHOW_OFF), Creature()], Rules()), 0, 320, 400)
    left, top, right, bottom = figure.getbbox()
    assert (figure.size, bottom) == ((320, 400), 400)
    assert 0 < left < right < 320
    assert top > 0


@pytest.mark.parametrize("page", PAGES)
def test_a_rules_page_is_legible(page):
    assert words_of(page, Rules())
    assert words_of(page, SPRAWLING)


def test_the_rules_pages_say_only_what_the_house_rules_allow():
    assert words_of(teaching.rolling, Rules(steal="off")) & {"Steal", "Go Mad"} == {"Go Mad"}
    assert words_of(teaching.rolling, PLAIN) & {"Steal", "Award", "Go Mad"} == {"Steal"}
    assert "The owner gets 4 bolts" in words_of(teaching.stealing, MOST)
    assert words_of(teaching.stealing, PLAIN) == {
        "Before",
        "No loose ends",
        "Stolen!",
        "Only tips can be taken",
    }
    assert "A tile is gone" in words_of(teaching.stealing, ONLY_CAPS)
    assert {"Most Eyes", "+20", "+60"} <= words_of(teaching.scoring, MOST)
    assert "Most Eyes" not in words_of(teaching.scoring, PLAIN) | words_of(teaching.scoring, SPRAWLING)
    assert "Complete? Here, play goes on" in words_of(teaching.ending, PLAIN)
    assert words_of(teaching.ending, SPRAWLING) >= {
        "Completing a creature ends it",
        "No loose ends, and at least 20 tiles!",
    }


@pytest.mark.parametrize(
    "rules",
    [
        SPRAWLING,
        ONLY_CAPS,
        preset_rules(GAME, "epic"),
        Rules(least_tiles=20, copies=Copies(1, 0, 1, 0, 0)),
        Rules(least_tiles=20, copies=Copies(1, 0, 0, 1, 0)),
        Rules(least_tiles=20, copies=Copies(1, 0, 0, 0, 1)),
    ],
    ids=["sprawling", "caps", "epic", "corners", "forks", "crosses"],
)
def test_a_lesson_grows_its_creatures_from_the_tables_own_deck(rules):
    whole = completed(rules)
    assert counts_as_complete(whole, rules)
    assert {*whole.scoring_tiles, *specimen(SHOW_OFF, rules).scoring_tiles} <= set(deck_of(rules))


def test_the_points_of_a_fresh_award_hang_apart_from_the_score():
    view = table_of(
        [grown("N red Eye Stalks"), grown("N blue Hand")], Rules(), [Feature.FINGERS, Feature.EYES]
    )
    assert windfalls(view.standings(), [Feature.EYES]) == {0: 3}
    assert "+3" in words_of(table_picture, view, [AwardTurned(1, Feature.EYES)], SITTERS)
    assert "+3" not in words_of(table_picture, view, [], SITTERS)


def test_a_post_speaks_of_the_turn_limit_only_when_it_is_near():
    def speaks_of_it(turn):
        view = replace(table_of([Creature()] * 2, Rules()), turn=turn)
        return any("round" in text or "30" in text for text in words_of(table_picture, view, (), SITTERS))

    assert (speaks_of_it(6), speaks_of_it(58)) == (False, True)


def test_a_closed_creature_under_the_least_size_is_not_called_complete():
    closed = grown("N red Bunny, E blue Hand, S green Boot, W red Claw")
    view = replace(table_of([closed, Creature()], Rules(least_tiles=8, bolting="guard")), bolts=(2, 0))
    assert {"Guarded", "4 of 8 tiles"} <= words_of(table_picture, view, (), SITTERS)


def test_in_any_order_a_jar_shows_whether_its_seat_has_played(hard):
    view = hard["any-order"].view
    played = replace(view, turns=put(view.turns, 2, SeatTurn(Phase.WAIT)))
    changed = ImageChops.difference(*(table_picture(each, (), SITTERS) for each in (view, played))).getbbox()
    seats, layout = arrange(view, ())
    frame = layout.jars[seats.index(2)].inset(-9).corners
    assert max(abs(a - b) for a, b in zip(changed, frame, strict=True)) <= 2


def test_each_seat_has_a_torso_of_its_own():
    view = table_of([Creature()] * 6, Rules())
    torsos = [ARTIST.figure(view, seat, 160, 160).tobytes() for seat in range(6)]
    assert all(one != other for one, other in combinations(torsos, 2))
