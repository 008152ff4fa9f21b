"""Every picture with words, in each language and in a made-up one that is 40% longer than English."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Creature
from bot.games.house_rules import preset_rules
from bot.games.monster.cards import SLOTS_FOR, Slot
from bot.games.monster.rules import Rules
from bot.games.monster.state import Phase
from bot.games.protocol import Result
from bot.games.registry import GAMES
from bot.wording import ENGLISH, Language, say
from bot.wording.languages import NAMES
from cogs.games.registry import FRONTENDS
from render.abominations import gallery as abominations
from render.abominations.artist import AbominationsArtist
from render.abominations.finale.film import film_frames
from render.abominations.finale.picture import finale_picture
from render.abominations.lessons import teaching
from render.abominations.lessons.cover import cover_picture
from render.abominations.lessons.samples import table_of
from render.abominations.panel.picture import draw_panel as abominations_panel
from render.kit import cache
from render.lettered import lettering_for
from render.monster.finale import film
from render.monster.finale.picture import draw_cover
from render.monster.focus import Focus
from render.monster.gallery import LESSONS, ODD_DECK
from render.monster.lessons import pages
from render.monster.panel.picture import draw_panel as monster_panel
from render.protocol import Moment, Picture, Sitter
from render.registry import ARTISTS
from render.samples import posts
from render.tournament import Placing, draw_podium, draw_standings
from render.trial import Series, trial_chart
from tests.render.monster import tables
from tests.render.proofreading import proofreading
from tests.wording.made_up import MADE_UP, english_in

pytestmark = pytest.mark.usefixtures("sketched")

SITTERS = [
    *map(Sitter, ["Amara", "🎃", "Ben", "Cat", "Dan", "Eve"])
]  # The second is shown by its seat's label.
LANGUAGES = [MADE_UP, *(Language(code) for code in NAMES if code != ENGLISH.code)]


def monster_pictures(language):
    artist, two, five = tables.ARTIST.in_language(language), SITTERS[:2], SITTERS[:5]
    last = tables.history(2)[-1].view
    whole = replace(last, monsters=(tables.monster("FFFFF"), tables.monster("FMTDR")))
    dusk = replace(tables.day(5, ODD_DECK).view, phase=Phase.DUSK)
    yield draw_cover(language)
    for pick in (tables.day, tables.night, tables.dawn):
        yield artist.post(pick(5, ODD_DECK), five)
    yield artist.post(Moment(dusk, ()), five)
    yield artist.closer(whole, 0, two)
    yield artist.closer(tables.night(2).view, 1, two)
    yield artist.finale(replace(whole, result=Result((1,), last.totals, 9, "time")), two)
    yield artist.finale(replace(whole, result=Result((0, 1), last.totals, 9, "whole")), two)
    views = [tables.GAME.view(state, 0) for state in tables.states(2)]
    drawn = next(view for view in views if getattr(view, "has_drawn", False))
    asleep, card = tables.GAME.view(tables.night_state(2), 0), drawn.hand[0]
    for view, focus in (
        (views[0], Focus()),
        (drawn, Focus(card=card, slot=SLOTS_FOR[card.part][-1])),
        (drawn, Focus(card=card, discarding=True)),
        (asleep, Focus(slot=Slot.HEAD, target=(1, Slot.HEAD))),
    ):
        yield monster_panel(view, two, focus, language=language)
    yield from (page(Rules(), language) for page in LESSONS)
    yield pages.winning_page(Rules(whole_monster="points", whole_points=0), language)
    reel = film.shots(tables.history(2), two)
    for shot in {(shot.hour, shot.milliseconds): shot for shot in reel}.values():
        yield film._frame(shot, two, language)


def abominations_pictures(language, hard, games, steps):
    artist, four, last = AbominationsArtist(language), SITTERS[:4], games[4][-1].view
    yield cover_picture(language)
    yield film_frames(games[4], four, language)[0][0]()
    yield finale_picture(last, last.result.winners, four, language)
    yield artist.closer(last, 1, four)
    bare = Moment(table_of([Creature()] * 2, abominations.SPRAWLING), ())
    for moment in (hard["any-order"], hard["two-changed"], games[4][9], bare):
        yield artist.post(moment, SITTERS[: len(moment.view.creatures)])
    for view, focus in map(steps.get, ("draw", "play", "ghost", "theft")):
        yield abominations_panel(view, four, focus, language)
    for page in teaching.PICTURES:
        yield page(abominations.SPRAWLING, language)


def shared_pictures(language):
    placings = [Placing(sitter.name, 12.5, 4) for sitter in SITTERS[:3]]
    endings = dict.fromkeys((title for each in FRONTENDS.values() for title in each.endings.values()), 0.5)
    yield trial_chart([Series(say("These rules"), 300, 9.9, endings, [0.2] * 5)], language)
    yield draw_standings(say("Final standings"), placings, 240, language)
    yield draw_podium(placings, [None] * 3, language)


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_no_lettering_is_cut_covered_or_too_small_and_no_english_is_left(language, hard, games, steps):
    if lettering_for(language) != language:
        pytest.skip("needs Noto CJK: apt install fonts-noto-cjk")

    with proofreading() as proof:
        pictures = [
            *monster_pictures(language),
            *abominations_pictures(language, hard, games, steps),
            *shared_pictures(language),
        ]

    faults = {fault for picture in pictures for fault in proof.faults_on_screen(picture)}
    assert sorted({*faults, *proof.faults(), *(f"{text!r} is cut" for text in proof.cut)}) == []
    if language is MADE_UP:
        alts = [picture.alt for picture in pictures if isinstance(picture, Picture)]
        assert english_in(" ".join([*proof.texts, *alts]), [sitter.name for sitter in SITTERS]) == []


@pytest.mark.parametrize("key", GAMES)
def test_text_only_and_the_alt_text_of_a_games_end_keep_no_english(key):
    artist, two = ARTISTS[key], SITTERS[:2]
    history = posts(GAMES[key], 2, preset_rules(GAMES[key]), seed=2)
    last, speaker = history[-1].view, artist.in_language(MADE_UP)

    words = [MADE_UP(artist.describe(moment.view, 1, two)) for moment in history[::4]]
    words += [MADE_UP(artist.creature_name(last, 0)), speaker.finale(last, two).alt]
    words.append(speaker.film([history[0], history[-1]], two).alt)

    assert english_in(" ".join(words), ["Amara"]) == []


def test_what_is_kept_of_one_language_is_never_served_to_another():
    def drawn(language):
        artist = tables.ARTIST.in_language(language)
        return [
            artist.post(pick(5, ODD_DECK), SITTERS[:5]) for pick in (tables.day, tables.night, tables.dawn)
        ]

    alone = {}
    for language in (ENGLISH, MADE_UP):
        cache.forget_all()
        alone[language] = drawn(language)

    assert drawn(ENGLISH) == alone[ENGLISH]
    assert all(one.data != other.data for one, other in zip(*alone.values(), strict=True))
