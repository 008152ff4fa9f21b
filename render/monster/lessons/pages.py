"""The pictures of the rules, drawn with the game's own parts and true to the house rules."""

from PIL import Image

from bot.games.monster.cards import Card, Kind, Monster, Part, Slot
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST, score, table_for
from render.kit.badges import number_badge, tag
from render.kit.encode import still
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, INK, STEEL, WHITE, mix
from render.kit.shapes import box
from render.monster.parts.cards import card_face, draw_deck, draw_discard, marble
from render.monster.parts.kinds import DESIGNS
from render.monster.parts.kinds.design import Mood
from render.monster.scene.board import Marks, Owner, day_board, night_board
from render.monster.scene.figure import draw_monster, spot_of
from render.monster.scene.pointers import draw_arrow
from render.monster.scene.room import Size, ground, wash
from render.monster.scene.scenery import MOONLIGHT, Hour
from render.monster.scene.stage import WIDTH, draw_banner, spotlight, stage
from render.monster.words import whole_prize
from render.protocol import Picture, Sitter

_BOARD = Size(560, 1.9, 78, 108)
_YOU, _FRIEND = Owner(0, Sitter("You"), 0), Owner(1, Sitter("A friend"), 0)


def _page(height: int, hour: Hour = Hour.DAY) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), ground(hour))


def kinds_page() -> Picture:
    page, mixture = _page(850), (Kind.ROBOT, Kind.DRYAD, Kind.TENTACLES, Kind.MUMMY, Kind.FRANKENSTEIN)
    for index, kind in enumerate((*Kind, None)):
        row, column = divmod(index, 3)
        left, top, color = 10 + column * 397, 10 + row * 420, DESIGNS[kind].color if kind else CREAM
        wash(page, box(left, top, left + 386, top + 410, 24), color, 1)
        wash(page, box(left + 6, top + 6, left + 380, top + 342, 20), mix(color, WHITE, 0.68), 1)
        monster = (kind,) * len(Slot) if kind else mixture
        draw_monster(
            page, monster, complex(left + 195, top + 334), 1.3, mood=Mood.HAPPY if kind else Mood.STARTLED
        )
        if kind:
            stamp(page, marble(kind, 54), left + 42, top + 375)
        label(
            page,
            kind.title() if kind else "Or mix them!",
            left + (226 if kind else 193),
            top + 374,
            52,
            width=286,
        )
    return still(
        page,
        "The five kinds: Frankenstein, Mummy, Tentacles, Dryad and Robot, and a monster mixed from all five.",
    )


def day_page(rules: Rules) -> Picture:
    page, played = _page(810), Card(Kind.ROBOT, Part.ARM)
    monster: Monster = (Kind.FRANKENSTEIN, Kind.ROBOT, Kind.MUMMY, None, Kind.FRANKENSTEIN)
    for number, word, y in ((1, "Draw a card", 62), (2, "Play a card", 452)):
        stamp(page, number_badge(number, 84), 70, y)
        label(page, word, 130, y, 72, WHITE, anchor="lm")
    draw_deck(page, None, 150, 254, 190)
    label(page, "or", 306, 254, 56, GOLD)
    draw_discard(page, Card(Kind.DRYAD, Part.HEAD), 460, 254, 190)
    spare = [Card(kind, part) for kind, part in zip((*Kind, Kind.MUMMY), (*Part, *Part), strict=True)]
    held = [*spare[: rules.cards_in_hand], played]
    for index, card in enumerate(held):
        stamp(page, card_face(card, 150), 92 + index * 446 / (len(held) - 1), 664 - 34 * (card is played))
    board = day_board(_BOARD, _YOU, score([monster], rules)[0], Hour.DAY, Marks((Slot.LEFT_ARM,)))
    place(page, board, 626, 70)
    draw_arrow(page, 548 + 556j, 626 + 70j + spot_of(Slot.LEFT_ARM, _BOARD.feet, _BOARD.unit), 16, clear=46)
    return still(
        page, "Draw from the deck or the discards, then play a card from your hand onto your monster."
    )


def night_page() -> Picture:
    page, filled = _page(790, Hour.NIGHT), (True,) * len(Slot)
    label(page, "Swap one part, in secret!", WIDTH / 2, 54, 72, MOONLIGHT)
    ends = []
    for left, owner, slot, marks in (
        (26, _YOU, Slot.RIGHT_ARM, Marks(given=Slot.RIGHT_ARM)),
        (614, _FRIEND, Slot.LEFT_ARM, Marks(taken=Slot.LEFT_ARM)),
    ):
        place(page, night_board(_BOARD, owner, filled, marks), left, 106)
        ends.append(complex(left, 106) + spot_of(slot, _BOARD.feet, _BOARD.unit))
    draw_arrow(page, ends[0], ends[1], 16, clear=30, both_ways=True)
    return still(
        page, "Two monsters asleep in the same pajamas. You give one of your arms and take one of theirs."
    )


def _worth_row(page: Image.Image, kind: Kind, top: int) -> None:
    wash(page, box(12, top, WIDTH - 12, top + 140, 26), mix(DESIGNS[kind].color, WHITE, 0.6), 1)
    stamp(page, card_face(Card(kind, Part.HEAD), 92), 76, top + 70)


def score_page(rules: Rules) -> Picture:
    page, told = _page(940), []
    label(page, "Count these parts", WIDTH / 2, 44, 60, WHITE)
    for row, kind in enumerate(BY_AMOUNT):
        top, left = 88 + row * 150, 160.0
        _worth_row(page, kind, top)
        for count, points in enumerate(table_for(kind, rules), 1):
            for index in range(count):
                stamp(page, marble(kind, 50), left + 46 + index * 45, top + 38)
            label(page, str(points), left + 46 + (count - 1) * 22.5, top + 101, 72)
            left += count * 45 + 76
        told.append(f"1 to 5 {kind.title()} parts: {', '.join(map(str, table_for(kind, rules)))}.")
    label(page, "Who has the most of these?", WIDTH / 2, 586, 60, WHITE)
    for row, kind in enumerate(BY_MOST):
        top, (first, second) = 632 + row * 150, table_for(kind, rules)
        _worth_row(page, kind, top)
        stamp(page, marble(kind, 84), 206, top + 70)
        for x, word, color, points in ((410, "Most", GOLD, first), (830, "Second", STEEL, second)):
            pill = tag(word, 96, color, INK)
            stamp(page, pill, x, top + 70)
            label(page, str(points), x + pill.width / 2 + 20, top + 68, 96, anchor="lm")
        told.append(f"Most {kind.title()} parts: {first}, second most: {second}.")
    return still(page, " ".join(told))


def winning_page(rules: Rules) -> Picture:
    page, prize = stage(860, 640).copy(), f"A whole monster {whole_prize(rules)}!"
    label(page, "Five parts of one kind", WIDTH / 2, 62, 76, WHITE, outline=7)
    stamp(page, spotlight(600), WIDTH / 2, 694)
    draw_monster(page, (Kind.DRYAD,) * len(Slot), complex(WIDTH / 2, 700), 2.4, mood=Mood.STARRY)
    draw_banner(page, prize, WIDTH / 2, 786, 1100, 130)
    return still(page, f"A monster with five parts of one kind. {prize}")
