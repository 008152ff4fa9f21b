"""A made-up name for a monster: a title from its arms, a beginning from its head, an ending from its legs."""

from zlib import crc32

from bot.games.monster.cards import Kind, Monster, is_whole
from bot.wording import joined, say_as

_WHOLE = {
    Kind.FRANKENSTEIN: say_as("a whole monster's name", "Frank the Magnificent"),
    Kind.MUMMY: say_as("a whole monster's name", "Pharaoh Wrapsalot"),
    Kind.TENTACLES: say_as("a whole monster's name", "Admiral Squiggles"),
    Kind.DRYAD: say_as("a whole monster's name", "Queen Conkerbelle"),
    Kind.ROBOT: say_as("a whole monster's name", "Mega Clank 5000"),
}
# Each kind's word as the left arm, the right arm, the head, and the legs. None is an empty slot.
_TITLES: dict[Kind | None, str] = {
    Kind.FRANKENSTEIN: say_as("a monster's title", "Baron"),
    Kind.MUMMY: say_as("a monster's title", "Pharaoh"),
    Kind.TENTACLES: say_as("a monster's title", "Captain"),
    Kind.DRYAD: say_as("a monster's title", "Auntie"),
    Kind.ROBOT: say_as("a monster's title", "Professor"),
    None: say_as("a monster's title", "Little"),
}
_NICKNAMES = {
    Kind.FRANKENSTEIN: say_as("a monster's first name", "Sparky"),
    Kind.MUMMY: say_as("a monster's first name", "Dusty"),
    Kind.TENTACLES: say_as("a monster's first name", "Wiggly"),
    Kind.DRYAD: say_as("a monster's first name", "Twiggy"),
    Kind.ROBOT: say_as("a monster's first name", "Rusty"),
}
_BEGINNINGS: dict[Kind | None, str] = {
    Kind.FRANKENSTEIN: say_as("begins a monster's silly surname", "Franken"),
    Kind.MUMMY: say_as("begins a monster's silly surname", "Tutan"),
    Kind.TENTACLES: say_as("begins a monster's silly surname", "Squiddle"),
    Kind.DRYAD: say_as("begins a monster's silly surname", "Willow"),
    Kind.ROBOT: say_as("begins a monster's silly surname", "Robo"),
    None: say_as("begins a monster's silly surname", "No"),
}
_ENDINGS: dict[Kind | None, str] = {
    Kind.FRANKENSTEIN: say_as("ends a monster's silly surname", "stomp"),
    Kind.MUMMY: say_as("ends a monster's silly surname", "shuffle"),
    Kind.TENTACLES: say_as("ends a monster's silly surname", "slurp"),
    Kind.DRYAD: say_as("ends a monster's silly surname", "root"),
    Kind.ROBOT: say_as("ends a monster's silly surname", "clank"),
    None: say_as("ends a monster's silly surname", "bottom"),
}
_STRIDE = 37  # It has no factor in common with the number of names, so none comes twice.


def short_name_of(monster: Monster) -> str:
    head, _, _, *legs = monster
    if head and is_whole(monster):
        return _WHOLE[head]
    leg = next((kind for kind in legs if kind and kind is not head), legs[0] or legs[1])
    return _BEGINNINGS[head] + _ENDINGS[leg]


def name_of(monster: Monster, number: int = 0) -> str:
    """A `number` above 0 gives a name that owes nothing to its parts."""
    if number:
        kinds = list(Kind)
        luck = crc32(bytes(kinds.index(kind) + 1 if kind else 0 for kind in monster)) + number * _STRIDE
        title, head, leg = (kinds[luck // len(kinds) ** digit % len(kinds)] for digit in range(3))
        return joined(" ", [_TITLES[title], _BEGINNINGS[head] + _ENDINGS[leg]])
    if is_whole(monster):
        return short_name_of(monster)
    _, left_arm, right_arm, _, _ = monster
    nickname = [_NICKNAMES[right_arm]] if right_arm and right_arm is not left_arm else []
    return joined(" ", [_TITLES[left_arm], *nickname, short_name_of(monster)])
