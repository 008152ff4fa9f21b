"""A finished game as a short animation, which tells at last who swapped what each Night."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil

from PIL import Image

from bot.games.monster.cards import SLOTS, Card, Monster
from bot.games.monster.events import AnyEvent, Dawn, Swapped
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, View
from bot.games.protocol import Seat
from bot.games.tuples import put
from bot.wording import ENGLISH, Language, say
from render.kit.captions import fits
from render.kit.encode import animation
from render.kit.ink import stamp
from render.kit.lettering import label, phrase
from render.kit.names import drawable_name
from render.kit.palette import GOLD, WHITE
from render.kit.screen import WIDTH
from render.kit.seats import pawn
from render.monster import words
from render.monster.finale.picture import verdict
from render.monster.focus import Place
from render.monster.nouns import card_name
from render.monster.scene.board import Marks, day_board, owners
from render.monster.scene.figure import spot_of, swap_badge
from render.monster.scene.grid import GAP, Grid
from render.monster.scene.piles import card_face
from render.monster.scene.pointers import draw_arrow
from render.monster.scene.room import Size, ground
from render.monster.scene.scenery import MOONLIGHT, Hour
from render.protocol import Moment, Picture, Sitter

_CAPTION = 112
_SIZES = {2: Size(405, 1, 56, headroom=10), 3: Size(266, 0.8, 52, headroom=10)}
_ORIGIN = complex(GAP, _CAPTION)
_MOST_DAY_SHOTS = 12


@dataclass(frozen=True)
class Shot:
    monsters: tuple[Monster, ...]
    totals: tuple[int, ...]
    hour: Hour
    heading: str
    caption: str
    milliseconds: int
    marked: frozenset[Place] = field(default_factory=frozenset)
    swap: Swapped | None = None
    winners: tuple[Seat, ...] = ()


def _swap_shots(dusk: DayView, swaps: Sequence[Swapped]) -> Iterator[Shot]:
    monsters = dusk.monsters
    for each in swaps:
        give, victim = each.swap.give, each.swap.victim
        moved = {(victim, each.swap.slot): each.gave}
        if not isinstance(give, Card):
            moved[each.seat, give] = each.got
        for (seat, slot), card in moved.items():
            monsters = put(monsters, seat, put(monsters[seat], slot, card.kind))
        caption = say("Gives a {gave}, takes a {got}", gave=card_name(each.gave), got=card_name(each.got))
        yield Shot(monsters, dusk.totals, Hour.NIGHT, "", caption, 2200, frozenset(moved), each)


def _differences(before: Sequence[Monster], after: Sequence[Monster]) -> frozenset[Place]:
    return frozenset(
        (seat, slot) for seat, old in enumerate(before) for slot in SLOTS if old[slot] != after[seat][slot]
    )


def _day(view: DayView) -> str:
    return say("Day {round}", round=view.round)


def shots(history: Sequence[Moment[View, AnyEvent]], sitters: Sequence[Sitter]) -> list[Shot]:
    """The ending comes first, as the still; long Days are told several turns at a time."""
    moments = [(moment.view, moment.events) for moment in history if isinstance(moment.view, DayView)]
    last, shown = moments[-1][0], moments[0][0]
    heading = verdict(last.result, sitters) if last.result else say("The story so far")
    winners = last.result.winners if last.result else ()
    reel = [
        Shot(
            last.monsters,
            last.totals,
            Hour.DAY,
            heading,
            say("Here is how it happened…"),
            2400,
            winners=winners,
        ),
        Shot(shown.monsters, shown.totals, Hour.DAY, _day(shown), say("It began like this"), 1100),
    ]
    stride = ceil(last.turns / _MOST_DAY_SHOTS)
    for view, events in moments[1:]:
        marked = _differences(shown.monsters, view.monsters)
        if dawn := next((event for event in events if isinstance(event, Dawn)), None):
            reel += _swap_shots(shown, [each for each in last.nights if each.round == dawn.round])
            caption = say("Dawn, and Score {round}", round=dawn.round)
            cry = words.dawn_cry(bool(marked))
            reel.append(Shot(view.monsters, view.totals, Hour.DAWN, cry, caption, 1700, marked))
        elif view.result and view.result.ending == "time":
            caption = say("The monsters are scored as they stand")
            reel.append(Shot(view.monsters, view.totals, Hour.DAY, words.TIME_IS_UP, caption, 1700, marked))
        elif marked and (view.turns - shown.turns >= stride or view.phase is not Phase.DAY):
            reel.append(Shot(view.monsters, view.totals, Hour.DAY, _day(view), say("Building…"), 600, marked))
        else:
            continue
        shown = view
    return reel


def _boards(shot: Shot, size: Size, sitters: Sequence[Sitter], language: Language) -> list[Image.Image]:
    """In a swap, all but the two who trade stay in the dark."""
    boards = []
    for owner in owners(sitters, shot.totals, ()):
        changed = tuple(slot for slot in SLOTS if (owner.seat, slot) in shot.marked)
        marks = Marks(changed, word="", won=owner.seat in shot.winners)
        light = Hour.DUSK if shot.hour is Hour.NIGHT else shot.hour
        board = day_board(size, owner, shot.monsters[owner.seat], None, light, marks, shot.hour, language)
        if shot.swap and owner.seat not in (shot.swap.seat, shot.swap.swap.victim):
            board = Image.blend(board, Image.new("RGB", board.size, ground(Hour.NIGHT)), 0.72)
        boards.append(board)
    return boards


def _draw_swap(
    frame: Image.Image, grid: Grid, told: Swapped, sitters: Sequence[Sitter], language: Language
) -> None:
    size, swap = grid.size, told.swap
    one, other = (
        (pawn(seat, 42), (language(drawable_name(sitters[seat].name, seat, 10)), GOLD))
        for seat in (told.seat, swap.victim)
    )
    heading: list[Image.Image | tuple[str, str]] = [
        (language(say("Night {round}", round=told.round)), MOONLIGHT),
        *one,
        swap_badge(48),
        *other,
    ]
    phrase(frame, heading, WIDTH / 2, 32, 42, WIDTH - 24)
    taken = _ORIGIN + grid.corner_of(swap.victim) + spot_of(swap.slot, size.feet, size.unit)
    given = _ORIGIN + grid.corner_of(told.seat)
    if isinstance(swap.give, Card):
        card = card_face(told.got, 68)
        given += complex(card.width / 2 + 6, card.height / 2 + 6)
        stamp(frame, card, given.real, given.imag)
    else:
        given += spot_of(swap.give, size.feet, size.unit)
    draw_arrow(frame, taken, given, 9, clear=44 * size.unit, both_ways=True)


def _caption(shot: Shot, language: Language) -> str:
    """A swap that is too long to tell in a line is given in signs."""
    if (swap := shot.swap) and not fits(language(shot.caption), WIDTH - 24):
        return f"− {language(card_name(swap.gave))}   + {language(card_name(swap.got))}"
    return language(shot.caption)


def _frame(shot: Shot, sitters: Sequence[Sitter], language: Language = ENGLISH) -> Image.Image:
    columns = 2 if len(sitters) in (2, 4) else 3
    grid = Grid(_SIZES[columns], columns, len(sitters))
    frame = Image.new("RGB", (WIDTH, _CAPTION + grid.height + GAP), ground(shot.hour))
    grid.draw(frame, _ORIGIN, _boards(shot, grid.size, sitters, language), shot.hour, language)
    label(frame, _caption(shot, language), WIDTH / 2, 83, 34, WHITE, width=WIDTH - 24)
    if shot.swap:
        _draw_swap(frame, grid, shot.swap, sitters, language)
    else:
        label(frame, language(shot.heading), WIDTH / 2, 32, 46, GOLD, width=WIDTH - 24)
    return frame


def draw_film(
    history: Sequence[Moment[View, AnyEvent]], sitters: Sequence[Sitter], language: Language = ENGLISH
) -> Picture:
    last = next(moment.view for moment in reversed(history) if isinstance(moment.view, DayView))
    names = words.names_of(sitters)
    story = [words.swap_told(each, names) for each in last.nights]
    frames = [
        (partial(_frame, shot, sitters, language), shot.milliseconds) for shot in shots(history, sitters)
    ]
    return animation(frames, language(words.alt_text([say("An animation of the whole game."), *story])))
