import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell
from bot.games.abominations.events import Played, Stole
from bot.games.abominations.rules import Die, Rules
from bot.games.abominations.tiles import Color, Feature, tile_of
from bot.games.abominations.views import Pile
from render.abominations import alt
from render.abominations.gallery import ODD_SITTERS
from render.abominations.lessons.samples import SHOW_OFF, grown, table_of
from render.abominations.words import outlook, tile_name
from render.protocol import ALT_TEXT_LIMIT, Sitter
from render.samples import SITTERS

pytestmark = pytest.mark.usefixtures("sketched")

LONG_NAMES = [Sitter(f"{seat}" + "W" * 31) for seat in range(6)]


def robbed_table():
    robbed = grown("N green Cyclops*, E red Centipede, EE yellow Chomper").without(Cell(1, 0))
    view = table_of([robbed, grown("N blue Eye Stalks")], Rules(), [Feature.EYES])
    piles = Pile(tile_of("Knee", Color.PINK), 2), Pile(None, 0), Pile(tile_of("Flapper", Color.RED), 1)
    return replace(view, piles=piles, bolts=(2, 0))


def test_the_text_view_is_enough_to_play_by():
    assert alt.describe(robbed_table(), 0, SITTERS[:2]).splitlines() == [
        "Round 1. It is Amara’s turn: Draw.",
        "Scores: Amara 3, Ben 6.",
        "To end: 2 more Awards and a complete creature.",
        "Buffet: A pink Knee (pile of 2), B empty (pile of 0), C red Flapper (pile of 1). Deck: 183.",
        "On pile A, the pink Knee: 2 ends at a corner, 1 bendy bit, 1 leg.",
        "On pile C, the red Flapper: 2 ends in line, 2 wings.",
        "Ben’s creature: 1 tile, 3 loose ends.",
        "Completed, worth 5: nobody.",
        "Most Colors, worth 1: Amara and Ben with 1.",
        "Fewest Tiles, worth 1: Amara and Ben with 1.",
        "Most Eyes, worth 3: Ben with 3; Amara has 1.",
        "",
        "Amara’s creature: 1 tile, 3 loose ends, 1 severed.",
        "Features: 1 head, 1 eye, 2 teeth, 1 horn.",
        "Colors: 1 green.",
        "Consistency: 1 point. In hand: 3 tiles.",
        "2 bolts to place.",
        "",
        "Places are counted from the Torso.",
        "Open spot at 1 right: needs an end right and left.",
        "Open spot at 1 down: needs an end up.",
        "Open spot at 1 left: needs an end right.",
        "At 1 up, green Cyclops: ends down, 1 head, 1 eye, 2 teeth, 1 horn, bolted.",
        "At 2 right, yellow Chomper: ends left, 5 teeth, severed.",
    ]


def test_the_text_view_leaves_out_no_tile_or_opening_of_the_largest_creature(hard):
    view = hard["190"].view
    lines = alt.describe(view, 0, SITTERS[:2]).splitlines()
    assert sum(line.startswith("At ") for line in lines) == 190
    assert sum(line.startswith("Open spot") for line in lines) == len(view.creatures[0].openings)


@pytest.mark.parametrize("name", ["小明 🎃", "＠everyone", "@\u200beveryone", r"\*" * 16])
def test_the_text_view_keeps_a_name_exactly_as_it_was_given(name):
    assert f"Scores: {name} 3, Drop 6." in alt.describe(robbed_table(), 0, [Sitter(name), Sitter(" ")])


def test_a_posts_alt_text_tells_every_theft_and_play_and_the_scores(games):
    for seats, game in games.items():
        for moment in game:
            text = alt.post_alt(moment.view, moment.events, LONG_NAMES[:seats])
            assert len(text) <= ALT_TEXT_LIMIT
            assert "Scores: " in text
            assert text.endswith((".", "!"))
            for event in moment.events:
                assert not isinstance(event, Played | Stole) or tile_name(event.placed.tile) in text


def test_alt_text_stays_within_its_limit_on_the_hardest_tables(hard):
    for view in (moment.view for moment in hard.values()):
        sitters = LONG_NAMES[: len(view.creatures)]
        texts = [
            alt.post_alt(view, (), sitters),
            alt.closer_alt(view, 0, sitters),
            alt.finale_alt(view, range(len(sitters)), sitters),
            alt.film_alt(view, sitters),
        ]
        assert all(0 < len(text) <= ALT_TEXT_LIMIT for text in texts)


def test_a_panels_alt_text_lists_the_hand_and_every_lettered_spot(steps):
    for name, (view, focus) in steps.items():
        text = alt.panel_alt(view, ODD_SITTERS[: len(view.creatures)], focus)
        assert len(text) <= ALT_TEXT_LIMIT
        assert all(tile_name(tile) in text for tile in view.hand), name
        assert ("Spots: A " in text) == bool(focus.spots), name


@pytest.mark.parametrize(
    ("changes", "words", "is_near"),
    [
        ({}, "To end: 2 more Awards and a complete creature", False),
        ({"awards": tuple(Feature)[:3]}, "The next creature completed ends the game!", True),
        ({"creatures": (grown(SHOW_OFF),) * 2}, "To end: 2 more Awards", False),
        (
            {"creatures": (grown(SHOW_OFF),) * 2, "awards": tuple(Feature)},
            "The game can end this turn!",
            True,
        ),
        ({"rules": Rules(ends_on="completing")}, "To end: 2 more Awards, then complete a creature", False),
        ({"rules": Rules(extra_awards=2)}, "To end: 4 more Awards and a complete creature", False),
        (
            {"creatures": (grown(SHOW_OFF),) * 2, "rules": Rules(least_tiles=20)},
            "To end: 2 more Awards and a complete creature",
            False,
        ),
        ({"turn": 58}, "This is the last round!", True),
        ({"deck_size": 5}, "The deck is nearly out: 5 left!", True),
        ({"rules": Rules(die=Die(award=0, go_mad=0))}, "To end: the last turn, or an empty deck", False),
    ],
)
def test_the_outlook_names_the_nearest_ending(changes, words, is_near):
    assert outlook(replace(robbed_table(), **changes)) == (words, is_near)
