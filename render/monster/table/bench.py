"""The strip over the boards: the piles and how near the end is, or the sky at Night and at dawn."""

from PIL import Image

from bot.games.monster.state import Phase
from bot.games.monster.views import DayView
from bot.wording import Language, say
from render.kit.badges import tag
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, LINEN, ORANGE, PLUM, WHITE, WOOD, darker
from render.kit.screen import WIDTH as PICTURE_WIDTH
from render.kit.shapes import box, oval, star
from render.monster import words
from render.monster.parts.pajamas import STARLIGHT, crescent
from render.monster.scene.figure import BURST
from render.monster.scene.piles import draw_deck, draw_discard
from render.monster.scene.room import encase, gradient, wash
from render.monster.scene.scenery import MOONLIGHT, Hour, bat, flask, moon, mouse
from render.monster.table.track import BORDER

WIDTH, HEIGHT = PICTURE_WIDTH - 2 * BORDER, 112
_CARD, _DECK, _DISCARD = 68, 54, 146
_SCROLL, _SCROLL_WIDTH = 476, 440


def _workbench() -> Image.Image:
    bench, pen = gradient(WIDTH, HEIGHT, WOOD, darker(WOOD, 0.15)), Pen.page(WIDTH, HEIGHT)
    left, right = _SCROLL - _SCROLL_WIDTH / 2 - 16, _SCROLL + _SCROLL_WIDTH / 2 + 16
    pen.form(box(left, 18, right, HEIGHT - 18, 4), CREAM, line=1.5, depth=0)
    for x in (left, right):
        pen.form(box(x - 9, 11, x + 9, HEIGHT - 11, 8), darker(CREAM, 0.08), line=1.5, depth=2.2)
    place(bench, pen.finish(), 0, 0)
    return bench


def _night_sky() -> Image.Image:
    sky, pen = gradient(WIDTH, HEIGHT, "#191a4e", "#2b2a74"), Pen.page(WIDTH, HEIGHT)
    spots = ((20, 24), (136, 22), (250, 18), (590, 24), (712, 22), (470, 16))
    wash(sky, [star(x, y, 7, 2.6, 4)[0] for x, y in spots], STARLIGHT, 0.8)
    moon(pen.at(66, 54), 38)
    bat(pen.at(86, 42, 1.2, -14))
    bat(pen.at(50, 68, 0.8, 12))
    pen.fill(box(0, HEIGHT - 14, WIDTH, HEIGHT), darker(WOOD, 0.65))
    flask(pen.at(646, HEIGHT - 14, 1), "#7dffb0", glow=True)
    flask(pen.at(694, HEIGHT - 14, 0.8), "#ff8fd0", glow=True, round_bottom=True)
    mouse(pen.at(134, HEIGHT - 14, 0.8))
    place(sky, pen.finish(), 0, 0)
    return sky


def _sunrise() -> Image.Image:
    sky = gradient(WIDTH, HEIGHT, "#ff8f7a", "#ffd98a")
    wash(sky, star(WIDTH / 2, HEIGHT + 30, 1400, 130, 26), WHITE, 0.35)
    wash(sky, oval(WIDTH / 2, HEIGHT + 30, 132), GOLD, 1)
    return sky


@sprite
def _backdrop(hour: Hour) -> Image.Image:
    bench = {Hour.NIGHT: _night_sky, Hour.DAWN: _sunrise}.get(hour, _workbench)()
    encase(bench, hour)
    return bench


@sprite
def _sun(size: int, risen: bool) -> Image.Image:
    pen = Pen.sheet(size, size, size / 50)
    pen.form(star(0, 0, 22, 15, 9), ORANGE if risen else LINEN, line=1.8 * risen, depth=0)
    if risen:
        pen.fill(oval(0, 0, 12), GOLD)
    return pen.finish()


@sprite
def _moon(size: int, risen: bool) -> Image.Image:
    pen = Pen.sheet(size, size, size / 50)
    pen.form(oval(0, 0, 21), "#2c2366" if risen else "#b9a9c9", line=1.8 * risen, depth=0)
    crescent(pen.at(1, 0), 14)
    return pen.finish()


def _calendar(bench: Image.Image, view: DayView) -> None:
    """The whole game: a sun for each time round the table and a moon for each Night, lit as far as now."""
    laps = 1 if view.rules.day_order == "sitting" else view.rules.day_turns
    count, now = (laps + 1) * view.rules.rounds, (laps + 1) * (view.round - 1) + min(view.lap, laps)
    step = min(60, _SCROLL_WIDTH // count)
    for index in range(count):
        icon = _moon if index % (laps + 1) == laps else _sun
        stamp(bench, icon(step, index < now), _SCROLL + (index - (count - 1) / 2) * step, HEIGHT / 2)


def _headline(view: DayView) -> str:
    if view.result:
        return words.TIME_IS_UP if view.result.ending == "time" else say("The end")
    return say("Take a last look!") if view.rules.lights_out else say("Night falls!")


def day_bench(view: DayView, discarded: bool, language: Language) -> Image.Image:
    bench = _backdrop(Hour.DAY).copy()
    draw_deck(bench, view.deck_size, _DECK, HEIGHT / 2 - 1, _CARD)
    draw_discard(bench, view.top_discard, _DISCARD, HEIGHT / 2, _CARD, language)
    if view.phase is Phase.DAY:
        _calendar(bench, view)
    else:
        label(bench, language(_headline(view)), _SCROLL, HEIGHT / 2 - 2, 52, PLUM, width=_SCROLL_WIDTH)
    if discarded:
        stamp(bench, tag(language(words.NEW), 42, BURST), _DISCARD + 44, HEIGHT - 26)
    return bench


@remembered
def night_bench(language: Language) -> Image.Image:
    bench = _backdrop(Hour.NIGHT).copy()
    label(bench, language(say("Swap in secret!")), 388, 54, 56, MOONLIGHT, width=460)
    return bench


@remembered
def dawn_bench(changed: bool, language: Language) -> Image.Image:
    bench = _backdrop(Hour.DAWN).copy()
    cry = language(words.dawn_cry(changed))
    label(bench, cry, WIDTH / 2, HEIGHT / 2 - 3, 64, WHITE, width=WIDTH - 24, outline=6)
    return bench
