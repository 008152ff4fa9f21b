"""A made-up name for a creature, from what it has most of."""

from collections.abc import Callable
from zlib import crc32

from bot.games.abominations.tiles import BOX, Color, Feature
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import layout, noun, say, say_as

_TITLES = (
    noun("Sir"),
    noun("Lady"),
    noun("Baron"),
    noun("Countess"),
    noun("Professor"),
    noun("Captain"),
    noun("Auntie"),
    noun("Little"),
    noun("Doctor"),
    noun("Duke"),
)
# How a name begins, and how it ends.
_SYLLABLES = {
    Feature.HEADS: (say_as("begins a silly name", "Noggin"), say_as("ends a silly name", "bonce")),
    Feature.EYES: (say_as("begins a silly name", "Goggle"), say_as("ends a silly name", "peep")),
    Feature.EARS: (say_as("begins a silly name", "Floppy"), say_as("ends a silly name", "lugs")),
    Feature.NOSES: (say_as("begins a silly name", "Sniffle"), say_as("ends a silly name", "snoot")),
    Feature.TEETH: (say_as("begins a silly name", "Gnasher"), say_as("ends a silly name", "chomp")),
    Feature.HORNS: (say_as("begins a silly name", "Prickle"), say_as("ends a silly name", "spike")),
    Feature.WINGS: (say_as("begins a silly name", "Flutter"), say_as("ends a silly name", "flap")),
    Feature.TAILS: (say_as("begins a silly name", "Waggle"), say_as("ends a silly name", "swish")),
    Feature.LEGS: (say_as("begins a silly name", "Scuttle"), say_as("ends a silly name", "stomp")),
    Feature.FINGERS: (say_as("begins a silly name", "Tickle"), say_as("ends a silly name", "mitts")),
    Feature.TENTACLES: (say_as("begins a silly name", "Squiggle"), say_as("ends a silly name", "squid")),
    Feature.BENDY_BITS: (say_as("begins a silly name", "Wobble"), say_as("ends a silly name", "noodle")),
}
_PRINTS: dict[Color, Callable[[str], str]] = {
    Color.RED: lambda name: say("{name} the Spotty", name=name),
    Color.YELLOW: lambda name: say("{name} the Stripy", name=name),
    Color.GREEN: lambda name: say("{name} the Scaly", name=name),
    Color.BLUE: lambda name: say("{name} the Zigzag", name=name),
    Color.PURPLE: lambda name: say("{name} the Starry", name=name),
    Color.PINK: lambda name: say("{name} the Checkered", name=name),
}
_IN_THE_BOX = {
    feature: sum(each.features.get(feature, 0) for each in BOX.designs.values()) for feature in Feature
}
_MOTLEY = 4
_STRIDE = 517  # It has no factor in common with the number of names, so none comes twice.


def creature_name(view: View, seat: Seat, number: int = 0) -> str:
    return creature_names(view, seat, number)[0]


def creature_names(view: View, seat: Seat, number: int = 0) -> tuple[str, str, str]:
    """Such as "Baron Gogglechomp the Scaly", then without its looks, then without its title too.

    A rare feature counts for more than a common one. A `number` above 0 gives another name, with its looks.
    """
    creature = view.creatures[seat]
    recipe = " ".join(tile.design for tile in creature.scoring_tiles)
    luck = crc32(recipe.encode()) + seat  # Twin creatures get different titles.
    title = _TITLES[(luck + number * _STRIDE) % len(_TITLES)]
    ranked = sorted(creature.features, key=lambda each: -creature.features[each] / _IN_THE_BOX[each])
    if number:
        syllables = [*_SYLLABLES.values()]
        first, last = divmod((luck + number * _STRIDE) % len(syllables) ** 2, len(syllables))
        called = syllables[first][0] + syllables[last][1]
    elif ranked:
        called = _SYLLABLES[ranked[0]][0] + _SYLLABLES[ranked[:2][-1]][1]
    else:
        called = say_as("a silly name", "Tummy")
    titled = layout("{} {}", title, called)
    if not ranked:
        return say("{name} the Bare", name=titled), titled, called
    [(color, tiles)] = creature.colors.most_common(1)
    if len(creature.colors) >= _MOTLEY and tiles <= 2:
        return say("{name} the Patchwork", name=titled), titled, called
    return _PRINTS[color](titled), titled, called
