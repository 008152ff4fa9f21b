"""One player's board. Boards are cached whole, because a turn leaves most of them as they were."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.games.monster.cards import SLOTS, Card, Monster, Slot, is_whole
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language
from render.kit.badges import crown, keycap, tag, tick
from render.kit.cache import briefly_remembered, sprite
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, GOLD, INK, TEAL, WHITE, darker
from render.kit.screen import SMALLEST
from render.kit.seats import name_plate
from render.kit.shapes import fluff, oval
from render.kit.symbols import symbol_badge
from render.monster import words
from render.monster.parts.cards import loose_part
from render.monster.parts.kinds.design import Mood
from render.monster.scene.figure import BURST, draw_crown, draw_monster, draw_sleeper, spot_of
from render.monster.scene.room import Size, encase, room
from render.monster.scene.scenery import MOONLIGHT, Hour
from render.monster.scene.tally import gain_medal, total_tab, worth_chip
from render.protocol import Sitter, leading

GIVE, TAKE = CHERRY, darker(TEAL, 0.2)
_WORDS = {GIVE: words.GIVE, TAKE: words.TAKE}
_WIDE = 340  # From this width a plate holds the total beside the name.
_LEAST_TAGGED = 0.8  # On a smaller monster, a chip or a tag would hide too much.

# From the middle of each slot, in the monster's units: clear of the part's best bits, and of each other.
_TAG_AT = (-88 - 28j, -8 + 46j, 12 + 48j, -68 - 4j, 68 - 4j)
_BADGE_AT = (-62 + 0j, -12 + 8j, 12 + 8j, -22 + 10j, 22 + 10j)
_SYMBOL_AT = (-62 - 20j, -66 - 26j, 66 - 26j, -56 + 4j, 56 + 4j)  # Beside the part, which must still be seen.
# Where a left limb's further symbols go, in symbols' widths.
_STACK = (0j, -1j, 1 + 0j, 1 - 1j, 2 + 0j)
_SNORES = ((62 - 176j, 0), (80 - 204j, 8))  # From the feet, with how much larger each is.


@dataclass(frozen=True)
class Owner:
    seat: Seat
    sitter: Sitter
    total: int | None
    leading: bool = False
    awaited: bool = False


@dataclass(frozen=True)
class End:
    """One end of a swap. It bears its `number` among several, or else the word for its `color`."""

    slot: Slot
    color: str
    number: int | None = None


@dataclass(frozen=True)
class Marks:
    """`changed` slots stand out, and the last of them carries `word`."""

    changed: tuple[Slot, ...] = ()
    word: str = words.NEW
    ghostly: bool = False
    won: bool = False
    symbols: tuple[tuple[Slot, str], ...] = ()
    ends: tuple[End, ...] = ()


UNMARKED = Marks()


def owners(sitters: Sequence[Sitter], totals: tuple[int, ...], awaited: tuple[Seat, ...]) -> list[Owner]:
    """Totals are left off until somebody has one."""
    best, leaders = max(totals), leading(totals, sitters)
    return [
        Owner(seat, sitter, total if best else None, seat in leaders, seat in awaited)
        for seat, (sitter, total) in enumerate(zip(sitters, totals, strict=True))
    ]


def _pin(
    board: Image.Image, size: Size, image: Image.Image, slot: Slot, offset: complex, shift: complex = 0j
) -> None:
    spot, half = spot_of(slot, size.feet, size.unit) + offset * size.unit, image.width / 2 + 8
    stamp(board, image, min(max(spot.real, half), size.width - half) + shift.real, spot.imag + shift.imag)


def _tag_height(size: Size) -> int:
    return max(42, round(18 + 24 * size.unit))


def _edges(marks: Marks) -> list[str | None]:
    colors = {end.slot: end.color for end in marks.ends}
    return [colors.get(slot) for slot in SLOTS]


def _pin_choices(board: Image.Image, size: Size, marks: Marks, language: Language) -> None:
    badge, ends = max(42, round(24 + 24 * size.unit)), {end.slot: end for end in marks.ends}
    for slot in SLOTS:
        end = ends.get(slot)
        if end and end.number:
            _pin(board, size, keycap(str(end.number), badge, end.color), slot, _BADGE_AT[slot])
        elif end:
            _pin(
                board,
                size,
                tag(language(_WORDS[end.color]), _tag_height(size), end.color),
                slot,
                _TAG_AT[slot],
            )
    _pin_symbols(board, size, marks)


def _pin_symbols(board: Image.Image, size: Size, marks: Marks) -> None:
    side = 54 if size.unit < 1 else 64
    for slot in SLOTS:
        symbols = [symbol for each, symbol in marks.symbols if each is slot]
        for symbol, step in zip(symbols, _STACK, strict=False):
            way = -step.conjugate() if _SYMBOL_AT[slot].real > 0 else step
            _pin(board, size, symbol_badge(symbol, side), slot, _SYMBOL_AT[slot], way * side)


def _finish(board: Image.Image, size: Size, owner: Owner, surround: Hour, language: Language) -> None:
    encase(board, surround, owner.awaited)
    on_plate = owner.total if size.width >= _WIDE else None
    plate = name_plate(owner.seat, owner.sitter, size.width, size.plate, on_plate, language=language)
    place(board, plate, 0, size.scene)
    crown_at = complex(size.width - size.plate * 1.38, size.scene - 2)
    if owner.total is not None and on_plate is None:
        tab = total_tab(owner.total, size.plate - 2)
        place(board, tab, size.width - tab.width, size.scene - tab.height + 8)
        crown_at = complex(size.width - tab.width / 2, size.scene - tab.height)
    if owner.leading:
        stamp(board, crown(round(size.plate * 0.58)), crown_at.real, crown_at.imag)


def _in_room(
    size: Size, owner: Owner, monster: Monster, hour: Hour, mood: Mood, marks: Marks, language: Language
) -> Image.Image:
    lit = (owner.awaited and hour is Hour.DAY) or marks.won
    board, whole = room(size, owner.seat, hour, lit).copy(), is_whole(monster)
    draw_monster(
        board,
        monster,
        size.feet,
        size.unit,
        seat=owner.seat,
        mood=Mood.STARRY if whole or marks.won else mood,
        marked=marks.changed,
        ghostly=marks.ghostly,
        edges=_edges(marks),
    )
    if whole and not (marks.ends or marks.symbols):
        belly = size.feet - 112j * size.unit
        stamp(board, tag(language(words.WHOLE), _tag_height(size), GOLD, INK), belly.real, belly.imag)
    if marks.won:
        draw_crown(board, size.feet, size.unit)
    return board


@briefly_remembered
def day_board(
    size: Size,
    owner: Owner,
    monster: Monster,
    worth: int | None,
    hour: Hour = Hour.DAY,
    marks: Marks = UNMARKED,
    surround: Hour = Hour.DAY,
    language: Language = ENGLISH,
) -> Image.Image:
    """A monster face up, in the light of `hour`, on a page of the color of `surround`."""
    board = _in_room(size, owner, monster, hour, Mood.HAPPY, marks, language)
    _finish(board, size, owner, surround, language)
    if size.unit >= _LEAST_TAGGED:
        if worth is not None:
            chip = worth_chip(worth, language)
            place(board, chip, size.width - chip.width - 6, 6)
        if marks.changed and marks.word and not is_whole(monster):
            slot = marks.changed[-1]
            _pin(board, size, tag(language(marks.word), _tag_height(size), BURST), slot, _TAG_AT[slot])
    _pin_choices(board, size, marks, language)
    return board


@sprite
def _cloud(width: int, height: int) -> Image.Image:
    pen = Pen.page(width + 16, height + 22)
    pen.form(oval(width - 2, height + 10, 6) + oval(width - 16, height - 4, 9), WHITE, line=1.4, depth=0)
    puff = fluff(width / 2, height / 2, width / 2 - 18, height / 2 - 18, 10, 15)
    pen.form(puff, WHITE, melt=0.5, line=1.5, depth=0)
    return pen.finish()


def _draw_missed(board: Image.Image, size: Size, lost: Sequence[Card]) -> None:
    """A thought bubble, with the parts that the monster went to bed with."""
    width, height = (140, 116) if size.width >= _WIDE else (118, 92)
    place(board, _cloud(width, height), 4, 4)
    side = round(height * (0.8, 0.64, 0.52)[min(len(lost), 3) - 1])
    reach = (width - side - 14) * (len(lost) > 1)
    for index, card in enumerate(lost):
        x = 4 + (width - reach) / 2 + reach * index / max(1, len(lost) - 1)
        stamp(board, loose_part(card, side), x, 4 + height / 2 + (len(lost) > 2) * (14 if index % 2 else -12))


@briefly_remembered
def dawn_board(
    size: Size,
    owner: Owner,
    monster: Monster,
    changed: tuple[Slot, ...],
    lost: tuple[Card, ...],
    gain: int | None,
    best: bool,
    language: Language = ENGLISH,
) -> Image.Image:
    """A monster that wakes to new parts, thinks of those it `lost`, and is scored."""
    mood = Mood.STARTLED if changed else Mood.HAPPY
    board = _in_room(size, owner, monster, Hour.DAWN, mood, Marks(changed), language)
    _finish(board, size, owner, Hour.DAWN, language)
    if lost:
        _draw_missed(board, size, lost)
    if gain is not None:
        medal = gain_medal(gain, best)
        place(board, medal, size.width - medal.width, 0)
    return board


@briefly_remembered
def night_board(
    size: Size, owner: Owner, filled: tuple[bool, ...], marks: Marks = UNMARKED, language: Language = ENGLISH
) -> Image.Image:
    """Nothing that it is given tells a kind. Whoever is awaited lies awake by a candle."""
    board = room(size, owner.seat, Hour.NIGHT, owner.awaited).copy()
    draw_sleeper(board, filled, size.feet, size.unit, awake=owner.awaited, edges=_edges(marks))
    _finish(board, size, owner, Hour.NIGHT, language)
    if not owner.awaited and marks == UNMARKED:
        for offset, larger in _SNORES:
            spot = size.feet + offset * size.unit
            label(board, "z", spot.real, spot.imag, SMALLEST + larger, MOONLIGHT)
    _pin_choices(board, size, marks, language)
    return board


def ticked(board: Image.Image, size: Size) -> Image.Image:
    """The board of someone who has made their choice."""
    marked = board.copy()
    stamp(marked, tick(size.plate + 8), size.plate / 2 + 10, size.scene - size.plate / 2 - 4)
    return marked
