"""The marks that a picture and the buttons under it share, so that a choice can be made without reading."""

from string import ascii_uppercase

from msgspec import Struct

from bot.wording import say_as


class SeatMark(Struct, frozen=True):
    emoji: str
    label: str


SEAT_MARKS = (
    SeatMark("❤️", say_as("a player's mark", "Heart")),
    SeatMark("💧", say_as("a player's mark", "Drop")),
    SeatMark("🍀", say_as("a player's mark", "Clover")),
    SeatMark("⭐", say_as("a player's mark", "Star")),
    SeatMark("🔶", say_as("a player's mark", "Diamond")),
    SeatMark("🌸", say_as("a player's mark", "Flower")),
)

# Cards and tiles that you hold or dig through are numbered from 1.
NUMBER_EMOJI = ("1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟")

# Places (slots, spots on a creature, Buffet piles) are lettered from A.
LETTERS = ascii_uppercase
LETTER_EMOJI = tuple(chr(ord("🇦") + index) for index in range(len(LETTERS)))

# Things that a child can match before letters or numbers. None is a seat's mark or a kind of monster.
CARD_SYMBOLS = ("🍌", "🍇", "🥕", "🐟", "🍉", "🍩", "🔑")
SLOT_SYMBOLS = ("🎈", "🌲", "🌈", "⚽", "☂️")
DECK_SYMBOL = "🎁"
SYMBOLS = (*SLOT_SYMBOLS, *CARD_SYMBOLS, DECK_SYMBOL)
