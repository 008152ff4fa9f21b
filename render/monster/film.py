"""A finished game as a short animation, which tells at last who swapped what each Night."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil

from PIL import Image

from bot.games.monster.cards import SLOTS, Card, Monster, Slot
from bot.games.monster.events import AnyEvent, Scored, Swapped
from bot.games.monster.scoring import score
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, View
from bot.games.protocol import Seat
from bot.games.tuples import put
from render.kit.encode import animation
from render.kit.lettering import label
from render.kit.names import drawable_name
from render.kit.palette import GOLD, WHITE
from render.monster import words
from render.monster.board import Marks, day_board, owners
from render.monster.figure import spot_of
from render.monster.grid import GAP, Grid
from render.monster.pointers import draw_arrow
from render.monster.room import Size, ground
from render.monster.scenery import Hour
from render.protocol import Moment, Picture, Sitter

_WIDTH, _CAPTION = 720, 104
_SIZES = {2: Size(345, 0.9, 50, 56), 3: Size(226, 0.76, 44, 52)}
_MOST_DAY_SHOTS = 12

Place = tuple[Seat, Slot]


@dataclass(frozen=True)
class Shot:
    monsters: tuple[Monster, ...]
    totals: tuple[int, ...]
    hour: Hour
    caption: tuple[str, str]
    milliseconds: int
    marked: frozenset[Place] = field(default_factory=frozenset)
    swap: Swapped | None = None


def _swap_shots(dusk: DayView, swaps: Sequence[Swapped], names: Sequence[str]) -> Iterator[Shot]:
    monsters = dusk.monsters
    for each in swaps:
        give, victim = each.swap.give, each.swap.victim
        moved = {(victim, each.swap.slot): each.gave}
        if not isinstance(give, Card):
            moved[each.seat, give] = each.got
        for (seat, slot), card in moved.items():
            monsters = put(monsters, seat, put(monsters[seat], slot, card.kind))
        caption = (
            f"Night {each.round}: {names[each.seat]} swaps with {names[victim]}",
            f"Gives a {words.card_name(each.gave)}, takes a {words.card_name(each.got)}",
        )
        yield Shot(monsters, dusk.totals, Hour.NIGHT, caption, 2200, frozenset(moved), each)


def _differences(before: Sequence[Monster], after: Sequence[Monster]) -> frozenset[Place]:
    return frozenset(
        (seat, slot) for seat, old in enumerate(before) for slot in SLOTS if old[slot] != after[seat][slot]
    )


def shots(history: Sequence[Moment[View, AnyEvent]], sitters: Sequence[Sitter]) -> list[Shot]:
    """The ending comes first, as the still; long Days are told several turns at a time."""
    names = [drawable_name(sitter.name, seat, 12) for seat, sitter in enumerate(sitters)]
    moments = [(moment.view, moment.events) for moment in history if isinstance(moment.view, DayView)]
    last, shown = moments[-1][0], moments[0][0]
    winners = last.result.winners if last.result else ()
    verdict = (
        f"{names[winners[0]]} wins!"
        if len(winners) == 1
        else "A shared win!"
        if winners
        else "The story so far"
    )
    reel = [
        Shot(last.monsters, last.totals, Hour.DAY, (verdict, "Here is how it happened…"), 2400),
        Shot(shown.monsters, shown.totals, Hour.DAY, (f"Day {shown.round}", "It began like this"), 1100),
    ]
    stride = ceil(last.turns / _MOST_DAY_SHOTS)
    for view, events in moments[1:]:
        if scored := next((event for event in events if isinstance(event, Scored)), None):
            reel += _swap_shots(shown, [each for each in last.nights if each.round == scored.round], names)
            caption = ("That's not my monster!", f"Dawn, and Score {scored.round}")
            reel.append(Shot(view.monsters, view.totals, Hour.DAWN, caption, 1700))
        elif view.turns > shown.turns and (view.turns - shown.turns >= stride or view.phase is not Phase.DAY):
            marked = _differences(shown.monsters, view.monsters)
            reel.append(
                Shot(view.monsters, view.totals, Hour.DAY, (f"Day {view.round}", "Building…"), 600, marked)
            )
        else:
            continue
        shown = view
    return reel


def _frame(shot: Shot, last: DayView, sitters: Sequence[Sitter]) -> Image.Image:
    columns = 2 if len(sitters) in (2, 4) else 3
    grid, origin = Grid(_SIZES[columns], columns, len(sitters)), complex(GAP, _CAPTION)
    frame = Image.new("RGB", (_WIDTH, _CAPTION + grid.height + GAP), ground(shot.hour))
    label(frame, shot.caption[0], _WIDTH / 2, 30, 42, GOLD, width=_WIDTH - 24)
    label(frame, shot.caption[1], _WIDTH / 2, 73, 32, WHITE, width=_WIDTH - 24)
    scores = score(shot.monsters, last.rules)
    boards = [
        day_board(
            grid.size,
            owner,
            scores[owner.seat],
            shot.hour,
            Marks(tuple(slot for slot in SLOTS if (owner.seat, slot) in shot.marked), word=""),
        )
        for owner in owners(sitters, shot.totals, ())
    ]
    if shot.swap:
        dark, pair = (
            Image.new("RGB", boards[0].size, ground(Hour.NIGHT)),
            (shot.swap.seat, shot.swap.swap.victim),
        )
        boards = [
            board if seat in pair else Image.blend(board, dark, 0.72) for seat, board in enumerate(boards)
        ]
    grid.draw(frame, origin, boards, last.rules, shot.hour)
    if shot.swap:
        size, swap = grid.size, shot.swap.swap
        taken = origin + grid.corner_of(swap.victim) + spot_of(swap.slot, size.feet, size.unit)
        home = origin + grid.corner_of(shot.swap.seat)
        hand = complex(size.plate * 0.6, size.height - size.plate / 2)
        draw_arrow(
            frame,
            taken,
            home + (hand if isinstance(swap.give, Card) else spot_of(swap.give, size.feet, size.unit)),
            9,
            clear=26,
            both_ways=True,
        )
    return frame


def draw_film(history: Sequence[Moment[View, AnyEvent]], sitters: Sequence[Sitter]) -> Picture:
    last = next(moment.view for moment in reversed(history) if isinstance(moment.view, DayView))
    names = words.names_of(sitters)
    story = [words.swap_told(each, names) for each in last.nights]
    frames = [(_frame(shot, last, sitters), shot.milliseconds) for shot in shots(history, sitters)]
    return animation(frames, words.alt_text(["An animation of the whole game.", *story]))
