"""The workbench over the boards: what just happened, and how near the end is."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.games.monster.events import Discarded, Played, Scored
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView
from bot.games.protocol import Seat
from render.kit.badges import tag
from render.kit.cache import sprite
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label, phrase, text_width
from render.kit.names import drawable_name
from render.kit.palette import CREAM, GOLD, INK, LINEN, ORANGE, PLUM, WHITE, WOOD, darker
from render.kit.seats import SEAT_COLORS, pawn
from render.kit.shapes import box, oval, star
from render.monster.parts.cards import draw_deck, draw_discard, marble
from render.monster.parts.pajamas import STARLIGHT, crescent
from render.monster.scene.figure import BURST
from render.monster.scene.room import casing, gradient, ground, wash
from render.monster.scene.scenery import MOONLIGHT, Hour, bat, flask, moon, mouse
from render.monster.scene.tally import GAIN
from render.monster.words import card_name
from render.protocol import Sitter

WIDTH, HEIGHT = 990, 176
_SLATE = 72
_DECK, _DISCARD, _NEWS, _NEWS_WIDTH, _CALENDAR = 72, 196, 304, 430, 856


def _workbench() -> Image.Image:
    bench, pen = gradient(WIDTH, HEIGHT, WOOD, darker(WOOD, 0.15)), Pen.page(WIDTH, HEIGHT)
    pen.form(box(280, 18, 966, HEIGHT - 18, 4), CREAM, line=1.5, depth=0)
    pen.line("748,36 748,140", 4, LINEN)
    for x in (278, 968):
        pen.form(box(x - 10, 11, x + 10, HEIGHT - 11, 9), darker(CREAM, 0.08), line=1.5, depth=2.2)
    place(bench, pen.finish(), 0, 0)
    return bench


def _night_sky() -> Image.Image:
    sky, pen = gradient(WIDTH, HEIGHT, "#191a4e", "#2b2a74"), Pen.page(WIDTH, HEIGHT)
    spots = ((24, 28), (186, 30), (214, 96), (836, 96), (964, 30), (900, 20))
    wash(sky, [star(x, y, 8, 3, 4)[0] for x, y in spots], STARLIGHT, 0.8)
    moon(pen.at(96, 84), 60)
    bat(pen.at(124, 66, 1.8, -14))
    bat(pen.at(70, 106, 1.1, 12))
    pen.fill(box(0, HEIGHT - 18, WIDTH, HEIGHT), darker(WOOD, 0.65))
    flask(pen.at(880, HEIGHT - 18, 1.35), "#7dffb0", glow=True)
    flask(pen.at(942, HEIGHT - 18, 1.1), "#ff8fd0", glow=True, round_bottom=True)
    mouse(pen.at(186, HEIGHT - 18, 1.05))
    place(sky, pen.finish(), 0, 0)
    return sky


def _sunrise() -> Image.Image:
    sky = gradient(WIDTH, HEIGHT, "#ffc9a0", "#fff0bd")
    wash(sky, star(112, HEIGHT, 900, 120, 20), WHITE, 0.4)
    wash(sky, oval(112, HEIGHT + 6, 104), GOLD, 1)
    return sky


@sprite
def _backdrop(hour: Hour) -> Image.Image:
    bench = {Hour.NIGHT: _night_sky, Hour.DAWN: _sunrise}.get(hour, _workbench)()
    place(bench, casing(WIDTH, HEIGHT, ground(hour)), 0, 0)
    return bench


@sprite
def sun(size: int, risen: bool = True) -> Image.Image:
    pen = Pen.sheet(size, size, size / 50)
    pen.form(star(0, 0, 22, 15, 9), ORANGE if risen else LINEN, line=1.8 * risen, depth=0)
    if risen:
        pen.fill(oval(0, 0, 12), GOLD)
    return pen.finish()


@sprite
def new_moon(size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 50)
    pen.form(oval(0, 0, 21), "#2c2366", line=1.8, depth=0)
    crescent(pen.at(1, 0), 14)
    return pen.finish()


def _calendar(bench: Image.Image, view: DayView) -> None:
    """A sun for each time round the table, and then the moon."""
    laps = view.rules.day_turns
    label(bench, f"Day {view.round} of {view.rules.rounds}", _CALENDAR, 58, 40, PLUM, width=182)
    if view.phase is not Phase.DAY:
        stamp(bench, tag("The end" if view.result else "Night falls!", 50, BURST), _CALENDAR, 116)
        return
    step = min(48, 184 // (laps + 1))
    for lap in range(laps + 1):
        icon = sun(step + 2, lap < view.lap) if lap < laps else new_moon(step)
        stamp(bench, icon, _CALENDAR + (lap - laps / 2) * step, 116)


def _news(bench: Image.Image, move: Played | Discarded, sitters: Sequence[Sitter]) -> None:
    """The name has a line of its own, so that a long one can never push the card out of the sentence."""
    verb, left = " played" if isinstance(move, Played) else " discarded", _NEWS + 62
    stamp(bench, pawn(move.seat, 48), _NEWS + 26, 56)
    name, room = drawable_name(sitters[move.seat].name, move.seat), _NEWS_WIDTH - 62
    taken = label(bench, name, left, 55, 44, anchor="lm", width=room - text_width(verb, 44))
    label(bench, verb, left + taken, 55, 44, PLUM, anchor="lm")
    stamp(bench, marble(move.card.kind, 52), _NEWS + 26, 117)
    label(bench, card_name(move.card), left, 115, 58, anchor="lm", width=room)


def _headline(view: DayView) -> tuple[str, str]:
    if view.result:
        return "The game is over", "What monsters!"
    return ("The parts are dealt", "Let's build!") if view.turns == 0 else ("Draw a card,", "then play one")


def day_bench(view: DayView, move: Played | Discarded | None, sitters: Sequence[Sitter]) -> Image.Image:
    bench = _backdrop(Hour.DAY).copy()
    draw_deck(bench, view.deck_size, _DECK, 72, 90)
    draw_discard(bench, view.top_discard, _DISCARD, 73, 90)
    label(bench, "Deck", _DECK + 2, 152, 30, WHITE, outline=3)
    if isinstance(move, Discarded):
        stamp(bench, tag("New!", 42, BURST), _DISCARD, 150)
    else:
        label(bench, "Discard", _DISCARD, 152, 30, WHITE, outline=3)
    if move:
        _news(bench, move, sitters)
    else:
        first, second = _headline(view)
        label(bench, first, _NEWS + _NEWS_WIDTH / 2, 55, 44, PLUM)
        label(bench, second, _NEWS + _NEWS_WIDTH / 2, 115, 58, width=_NEWS_WIDTH)
    _calendar(bench, view)
    return bench


def night_bench(view: NightView) -> Image.Image:
    bench = _backdrop(Hour.NIGHT).copy()
    label(bench, f"Night {view.round} of {view.rules.rounds}: swap a part!", 524, 48, 48, MOONLIGHT)
    words = text_width("Waiting for", 46)
    step = min(68, 350 / max(1, len(view.awaited)))
    left = 524 - (words + 14 + step * len(view.awaited)) / 2
    label(bench, "Waiting for", left, 112, 46, GOLD, anchor="lm")
    for order, seat in enumerate(sorted(view.awaited)):
        stamp(bench, pawn(seat, 60), left + words + 14 + step * (order + 0.5), 112)
    return bench


@sprite
def _slate(seat: Seat, width: int, icon: int) -> Image.Image:
    pen = Pen.page(width, _SLATE)
    pen.form(
        box(4, 4, width - 4, _SLATE - 4, 22), WHITE, line=1.8, depth=0, ink=darker(SEAT_COLORS[seat], 0.15)
    )
    slate = pen.finish()
    stamp(slate, pawn(seat, icon), icon / 2 + 10, _SLATE / 2)
    return slate


def dawn_bench(scored: Scored, rounds: int) -> Image.Image:
    """How each total came about: what it was, and what this Score added."""
    bench, seats = _backdrop(Hour.DAWN).copy(), len(scored.totals)
    label(bench, "Dawn!", 112, 42, 56, WHITE, outline=5)
    label(bench, "Score", 112, 112, 40)
    label(bench, f"{scored.round} of {rounds}", 112, 148, 36)
    columns = 1 if seats == 2 else ceil(seats / 2)
    cell, (figures, icon) = min(400, 756 // columns), (58, 54) if columns < 3 else (46, 46)
    for seat, (score, total) in enumerate(zip(scored.scores, scored.totals, strict=True)):
        row, column = divmod(seat, columns)
        x, y = 602 + (column - columns / 2) * cell, 50 + row * 76
        place(bench, _slate(seat, cell - 10, icon), x, y - _SLATE / 2)
        terms = [
            (str(total - score.points), PLUM),
            (f"+{score.points}", GAIN),
            ("=", PLUM),
            (str(total), INK),
        ]
        room = cell - icon - 36
        phrase(bench, terms, x + icon + 14 + room / 2, y - 1, figures, room)
    return bench
