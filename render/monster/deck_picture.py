"""A deck as the house rules make it: how many there are of each card."""

from PIL import Image

from bot.games.monster.cards import Card, Kind, Part
from bot.games.monster.rules import Rules, cards_of
from bot.wording import ENGLISH, Language, joined, labeled, say_count
from render.kit.encode import still
from render.kit.ink import stamp
from render.kit.lettering import label
from render.kit.palette import GOLD, WHITE
from render.kit.screen import WIDTH
from render.monster.nouns import card_name
from render.monster.parts.cards import card_art, no_card
from render.monster.scene.room import ground
from render.monster.scene.scenery import Hour
from render.protocol import Picture

_CARD, _ROW = 128, 196
HEIGHT = len(Part) * _ROW + 12


def size_told(rules: Rules) -> str:
    return say_count(
        "**{count} card**, and a game needs {needed}.",
        "**{count} cards**, and a game needs {needed}.",
        len(cards_of(rules.deck)),
        needed=rules.cards_needed,
    )


def deck_picture(rules: Rules, language: Language = ENGLISH) -> Picture:
    picture, told = Image.new("RGB", (WIDTH, HEIGHT), ground(Hour.DAY)), []
    for column, kind in enumerate(Kind):
        for row, part in enumerate(Part):
            card = Card(kind, part)
            count, x, y = rules.deck.count(card), WIDTH * (column + 0.5) / len(Kind), _ROW * (row + 0.5) + 4
            stamp(picture, card_art(card, _CARD) if count else no_card(_CARD), x, y)
            label(picture, f"×{count}", x, y + 68, 50, GOLD if count else WHITE, outline=6)
            told.append(labeled(card_name(card), str(count)))
    return still(picture, language(joined("\n", told)))
