"""A made-up name for a creature, from what it has most of."""

from zlib import crc32

from bot.games.abominations.tiles import BOX, Color, Feature
from bot.games.abominations.views import View
from bot.games.protocol import Seat

_TITLES = ("Sir", "Lady", "Baron", "Countess", "Professor", "Captain", "Auntie", "Little", "Doctor", "Duke")
# How a name begins, and how it ends.
_SYLLABLES = {
    Feature.HEADS: ("Noggin", "bonce"),
    Feature.EYES: ("Goggle", "peep"),
    Feature.EARS: ("Floppy", "lugs"),
    Feature.NOSES: ("Sniffle", "snoot"),
    Feature.TEETH: ("Gnasher", "chomp"),
    Feature.HORNS: ("Prickle", "spike"),
    Feature.WINGS: ("Flutter", "flap"),
    Feature.TAILS: ("Waggle", "swish"),
    Feature.LEGS: ("Scuttle", "stomp"),
    Feature.FINGERS: ("Tickle", "mitts"),
    Feature.TENTACLES: ("Squiggle", "squid"),
    Feature.BENDY_BITS: ("Wobble", "noodle"),
}
_PRINTS = {
    Color.RED: "Spotty",
    Color.YELLOW: "Stripy",
    Color.GREEN: "Scaly",
    Color.BLUE: "Zigzag",
    Color.PURPLE: "Starry",
    Color.PINK: "Checkered",
}
_IN_THE_BOX = {
    feature: sum(each.features.get(feature, 0) for each in BOX.designs.values()) for feature in Feature
}
_MOTLEY = 4


def creature_name(view: View, seat: Seat) -> str:
    """Such as "Baron Gogglechomp the Scaly". A rare feature counts for more than a common one."""
    creature = view.creatures[seat]
    recipe = " ".join(tile.design for tile in creature.scoring_tiles)
    title = _TITLES[(crc32(recipe.encode()) + seat) % len(_TITLES)]  # Twin creatures get different titles.
    ranked = sorted(creature.features, key=lambda each: -creature.features[each] / _IN_THE_BOX[each])
    if not ranked:
        return f"{title} Tummy the Bare"
    [(color, tiles)] = creature.colors.most_common(1)
    looks = "Patchwork" if len(creature.colors) >= _MOTLEY and tiles <= 2 else _PRINTS[color]
    return f"{title} {_SYLLABLES[ranked[0]][0]}{_SYLLABLES[ranked[:2][-1]][1]} the {looks}"
