"""The pictures of the rules, drawn with the game's own parts and true to the house rules and the deck."""

from itertools import cycle, islice

from PIL import Image

from bot.games.monster.cards import PART_AT, SLOTS, Card, Kind, Monster, Slot
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST
from bot.games.tuples import put
from bot.wording import ENGLISH, Language, joined, say, say_as
from render.kit.badges import number_badge
from render.kit.encode import still
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, WHITE, mix
from render.kit.screen import WIDTH
from render.kit.shapes import box
from render.monster.deck import cards_in, charted, fullest, kinds_in, whole_kinds
from render.monster.nouns import kind_name
from render.monster.parts.kinds import DESIGNS
from render.monster.parts.kinds.design import Mood
from render.monster.scene.board import GIVE, TAKE, End, Marks, Owner, day_board, night_board
from render.monster.scene.chart import kind_row, room_for_names
from render.monster.scene.figure import draw_crown, draw_monster, spot_of
from render.monster.scene.piles import card_face, draw_deck, draw_discard
from render.monster.scene.pointers import draw_arrow
from render.monster.scene.room import Size, ground, wash
from render.monster.scene.scenery import MOONLIGHT, Hour
from render.monster.scene.stage import draw_banner, spotlight, stage
from render.monster.words import in_a_row, prizes_told, whole_prize
from render.protocol import Picture, Sitter

_BOARD = Size(405, 1.2, 56)
_NAMES = say_as("on a name plate", "You"), say_as("on a name plate", "A friend")
_STANDARD = Rules()


def _page(height: int, hour: Hour = Hour.DAY) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), ground(hour))


def _owner(seat: int, language: Language) -> Owner:
    return Owner(seat, Sitter(language(_NAMES[seat])), None)


def _mixture(rules: Rules, shift: int = 0) -> Monster:
    """A monster of as many kinds as the deck allows."""
    cards, monster = cards_in(rules), []
    for slot in SLOTS:
        kinds = [kind for kind in reversed(Kind) if Card(kind, PART_AT[slot]) in cards]
        monster.append(kinds[(slot + shift) % len(kinds)] if kinds else None)
    return tuple(monster)


def kinds_page(rules: Rules = _STANDARD, language: Language = ENGLISH) -> Picture:
    shown: list[Kind | None] = [*kinds_in(rules), None] if len(kinds_in(rules)) > 1 else [*kinds_in(rules)]
    page = _page(10 + 290 * -(-len(shown) // 3))
    for index, kind in enumerate(shown):
        row, column = divmod(index, 3)
        beside = min(3, len(shown) - 3 * row)
        left, top = WIDTH / 2 + (column - beside / 2) * 276 + 5, 10 + row * 290
        color = DESIGNS[kind].color if kind else CREAM
        wash(page, box(left, top, left + 266, top + 280, 20), color, 1)
        wash(page, box(left + 5, top + 5, left + 261, top + 226, 16), mix(color, WHITE, 0.68), 1)
        monster, mood = (fullest(kind, rules), Mood.HAPPY) if kind else (_mixture(rules), Mood.STARTLED)
        draw_monster(page, monster, complex(left + 134, top + 216), 0.8, mood=mood)
        name = language(kind_name(kind) if kind else say("Or mix them!"))
        label(page, name, left + 133, top + 252, 40, width=262)
    kinds = in_a_row(map(kind_name, kinds_in(rules)))
    return still(page, language(say("A monster of each kind: {kinds}.", kinds=kinds)))


def day_page(rules: Rules, language: Language = ENGLISH) -> Picture:
    page, monster = _page(520), put(_mixture(rules), Slot.LEFT_LEG, None)
    slot = Slot.LEFT_ARM if monster[Slot.LEFT_ARM] else Slot.HEAD
    played, spare = Card(monster[slot] or kinds_in(rules)[0], PART_AT[slot]), list(cards_in(rules))
    for number, word, y in ((1, say("Draw a card"), 42), (2, say("Play a card"), 286)):
        stamp(page, number_badge(number, 60), 46, y)
        label(page, language(word), 88, y, 50, WHITE, anchor="lm", width=330)
    draw_deck(page, None, 96, 162, 112)
    label(page, language(say_as("between two piles, at most 4 letters", "or")), 206, 162, 42, GOLD, width=84)
    draw_discard(page, spare[len(spare) // 2], 310, 162, 112, language)
    held = [*islice(cycle(spare[::4]), rules.cards_in_hand), played]
    for index, card in enumerate(held):
        stamp(page, card_face(card, 96), 62 + index * 300 / (len(held) - 1), 432 - 24 * (card is played))
    marks = Marks((slot,), word="")
    place(
        page, day_board(_BOARD, _owner(0, language), monster, None, marks=marks, language=language), 425, 70
    )
    draw_arrow(page, 372 + 356j, 425 + 70j + spot_of(slot, _BOARD.feet, _BOARD.unit), 12, clear=30)
    alt = say("Draw from the deck or the discards, then play a card from your hand onto your monster.")
    return still(page, language(alt))


def night_page(rules: Rules = _STANDARD, language: Language = ENGLISH) -> Picture:
    page, ends = _page(456, Hour.NIGHT), []
    heading = say("Swap from memory!") if rules.lights_out else say("Swap in secret!")
    label(page, language(heading), WIDTH / 2, 40, 54, MOONLIGHT, width=WIDTH - 24)
    for left, seat, end in ((10, 0, End(Slot.RIGHT_ARM, GIVE)), (425, 1, End(Slot.LEFT_ARM, TAKE))):
        owner, marks, monster = _owner(seat, language), Marks(ends=(end,)), _mixture(rules, 2 * seat)
        if rules.lights_out:
            board = night_board(_BOARD, owner, (True,) * len(Slot), marks, language)
        else:
            board = day_board(_BOARD, owner, monster, None, Hour.DUSK, marks, Hour.NIGHT, language)
        place(page, board, left, 80)
        ends.append(complex(left, 80) + spot_of(end.slot, _BOARD.feet, _BOARD.unit))
    draw_arrow(page, ends[0] - 16j, ends[1] - 16j, 12, clear=30, both_ways=True)
    seen = (
        say("Two monsters asleep in the same pajamas.") if rules.lights_out else say("Two monsters at dusk.")
    )
    return still(page, language(seen + " " + say("You give one of your arms and take one of theirs.")))


def score_page(rules: Rules, language: Language = ENGLISH) -> Picture:
    groups = [
        (heading, kinds)
        for heading, group in (
            (say("Count these parts"), BY_AMOUNT),
            (say("Who has the most of these?"), BY_MOST),
        )
        if (kinds := [kind for kind in charted(rules) if kind in group])
    ]
    page, top = _page(10 + sum(70 + 92 * len(kinds) for _, kinds in groups)), 0
    for heading, kinds in groups:
        label(page, language(heading), WIDTH / 2, top + 36, 46, WHITE, width=WIDTH - 24)
        top += 70
        for kind in kinds:
            place(
                page,
                kind_row(kind, rules, WIDTH - 20, 88, room_for_names(204, language), language=language),
                10,
                top,
            )
            top += 92
    return still(page, language(joined(" ", (prizes_told(kind, rules) for kind in charted(rules)))))


def winning_page(rules: Rules, language: Language = ENGLISH) -> Picture:
    """Most games are won on points, so that comes first."""
    page, prize, whole = stage(620, 440).copy(), whole_prize(rules), whole_kinds(rules)
    label(page, language(say("The most points win!")), WIDTH / 2, 50, 62, GOLD, width=WIDTH - 40, outline=6)
    winners = [(_mixture(rules), Mood.HAPPY), *(((kind,) * len(Slot), Mood.STARRY) for kind in whole[-1:])]
    for index, (monster, mood) in enumerate(winners):
        feet = complex(WIDTH / 2 + (index - (len(winners) - 1) / 2) * 400, 490)
        stamp(page, spotlight(360), feet.real, feet.imag - 4)
        draw_monster(page, monster, feet, 1.45, mood=mood)
        if index == 0 or rules.whole_monster != "points":
            draw_crown(page, feet, 1.45)
    draw_banner(page, language(prize), WIDTH / 2, 566, 820, 92)
    return still(page, language(say("Monsters on a stage. The most points win.") + " " + prize))
