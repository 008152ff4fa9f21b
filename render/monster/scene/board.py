"""One player's board. Boards are cached whole, because a turn leaves most of them as they were."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.games.monster.cards import SLOTS, Slot, is_whole
from bot.games.monster.scoring import Score
from bot.games.protocol import Seat
from render.kit.badges import crown, letter_badge, tag, tick, turn_frame, turn_sign
from render.kit.cache import remembered
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, CREAM, GOLD, INK, TEAL
from render.kit.seats import name_plate
from render.marks import LETTERS
from render.monster.parts.kinds.design import Mood
from render.monster.scene.figure import BURST, draw_crown, draw_monster, draw_sleeper, spot_of, swap_badge
from render.monster.scene.room import RADIUS, Size, casing, ground, room
from render.monster.scene.scenery import MOONLIGHT, Hour
from render.monster.scene.tally import draw_tally
from render.protocol import Sitter

# From the middle of each slot, in the monster's units: clear of the part's best bits, and of each other.
_TAG_AT = (-88 - 28j, -8 - 52j, 12 + 48j, -68 - 16j, 68 - 16j)
_SWAP_AT = (-68 - 26j, 8 - 42j, -6 + 36j, -58 + 16j, 58 + 16j)
_LETTER_AT = (58 + 4j, -12 + 8j, 12 + 8j, -16 + 14j, 16 + 14j)
_SNORES = ((54 - 186j, 17), (66 - 206j, 23), (58 - 230j, 29))  # From the feet, with their sizes.


@dataclass(frozen=True)
class Owner:
    seat: Seat
    sitter: Sitter
    total: int
    leading: bool = False
    awaited: bool = False


@dataclass(frozen=True)
class Marks:
    """`changed` slots stand out, and by Day carry `word`. `given` and `taken` are the two ends of a swap."""

    changed: tuple[Slot, ...] = ()
    word: str = "New!"
    sign: str = "My turn!"
    ghostly: bool = False
    won: bool = False
    lettered: tuple[Slot, ...] = ()
    given: Slot | None = None
    taken: Slot | None = None


UNMARKED = Marks()


def owners(sitters: Sequence[Sitter], totals: tuple[int, ...], awaited: tuple[Seat, ...]) -> list[Owner]:
    best = max(totals)
    return [
        Owner(seat, sitter, total, total == best > min(totals), seat in awaited)
        for seat, (sitter, total) in enumerate(zip(sitters, totals, strict=True))
    ]


def _pin(board: Image.Image, size: Size, image: Image.Image, slot: Slot, offset: complex) -> None:
    spot, half = spot_of(slot, size.feet, size.unit) + offset * size.unit, image.width / 2 + 8
    stamp(board, image, min(max(spot.real, half), size.width - half), spot.imag)


def _tag_height(size: Size) -> int:
    return round(18 + 22 * size.unit)


def _finish(board: Image.Image, size: Size, owner: Owner, hour: Hour, marks: Marks) -> None:
    for slot in marks.lettered:
        _pin(board, size, letter_badge(slot, round(30 + 25 * size.unit)), slot, _LETTER_AT[slot])
    top = size.height - size.plate
    place(board, casing(size.width, size.height, ground(hour)), 0, 0)
    if owner.awaited:
        place(board, turn_frame(size.width, size.height, RADIUS, 7), 0, 0)
    place(board, name_plate(owner.seat, owner.sitter, size.width, size.plate, owner.total), 0, top)
    if owner.leading:
        stamp(board, crown(round(size.plate * 0.54)), size.width - size.plate * 1.38, top)


@remembered
def day_board(
    size: Size, owner: Owner, score: Score, hour: Hour = Hour.DAY, marks: Marks = UNMARKED
) -> Image.Image:
    board, whole = room(size, owner.seat, hour, owner.awaited or marks.won).copy(), is_whole(score.monster)
    startled = marks.changed and hour is Hour.DAWN
    mood = Mood.STARRY if whole or marks.won else Mood.STARTLED if startled else Mood.HAPPY
    draw_monster(
        board,
        score.monster,
        size.feet,
        size.unit,
        seat=owner.seat,
        mood=mood,
        marked=marks.changed,
        ghostly=marks.ghostly,
    )
    board.paste(CREAM, (0, size.scene, size.width, size.height))  # Cuts off a burst at the floor's edge.
    board.paste(INK, (0, size.scene - 1, size.width, size.scene + 2))
    draw_tally(board, size, score, scored=hour is Hour.DAWN)
    if whole:
        belly = size.feet - 84j * size.unit
        stamp(board, tag("Whole!", _tag_height(size), GOLD, INK), belly.real, belly.imag)
    if hour is Hour.DAWN:
        for slot in marks.changed:
            _pin(board, size, swap_badge(round(24 + 30 * size.unit)), slot, _SWAP_AT[slot])
    elif marks.changed and marks.word:
        slot = marks.changed[-1]
        _pin(board, size, tag(marks.word, _tag_height(size) + 6, BURST), slot, _TAG_AT[slot])
    if marks.won:
        draw_crown(board, size.feet, size.unit)
    _finish(board, size, owner, hour, marks)
    if owner.awaited and not marks.ghostly:
        sign = turn_sign(round(14 + 44 * size.unit), marks.sign.replace(" ", "\n"))
        place(board, sign, size.width - sign.width - 6, 8)
    return board


@remembered
def night_board(size: Size, owner: Owner, filled: tuple[bool, ...], marks: Marks = UNMARKED) -> Image.Image:
    """Nothing that it is given tells a kind."""
    board = room(size, owner.seat, Hour.NIGHT, owner.awaited).copy()
    board.paste("#2b2a6b", (0, size.scene + 2, size.width, size.height))
    ends = {marks.given: ("Give", CHERRY), marks.taken: ("Take", TEAL)}
    edges = [ends[slot][1] if slot in ends else None for slot in SLOTS]
    draw_sleeper(board, filled, size.feet, size.unit, awake=owner.awaited, edges=edges)
    middle, height = size.scene + size.strip * 0.52, round(size.strip * 0.82)
    if owner.awaited:
        stamp(board, turn_sign(height, "Choosing…"), size.width / 2, middle + height * 0.08)
    else:
        stamp(board, tick(round(height * 0.8)), size.width / 2 - height * 0.85, middle)
        label(
            board,
            "Ready",
            size.width / 2 - height * 0.38,
            middle,
            round(height * 0.55),
            MOONLIGHT,
            anchor="lm",
        )
        for offset, letter in () if marks.lettered else _SNORES:
            spot = size.feet + offset * size.unit
            label(board, "z", spot.real, spot.imag, round(letter * size.unit), MOONLIGHT)
    for slot in SLOTS:
        if slot in ends:
            word, color = ends[slot]
            _pin(
                board, size, tag(f"{word} {LETTERS[slot]}", _tag_height(size) + 8, color), slot, _TAG_AT[slot]
            )
    _finish(board, size, owner, Hour.NIGHT, marks)
    return board
