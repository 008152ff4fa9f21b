"""A made-up name for a monster: a title from its arms, a beginning from its head, an ending from its legs."""

from bot.games.monster.cards import Kind, Monster, is_whole

_WHOLE = {
    Kind.FRANKENSTEIN: "Frank the Magnificent",
    Kind.MUMMY: "Pharaoh Wrapsalot",
    Kind.TENTACLES: "Admiral Squiggles",
    Kind.DRYAD: "Queen Conkerbelle",
    Kind.ROBOT: "Mega Clank 5000",
}
# Each kind's word as the left arm, the right arm, the head, and the legs.
_TITLES = dict(zip(Kind, ("Baron", "Pharaoh", "Captain", "Auntie", "Professor"), strict=True))
_NICKNAMES = dict(zip(Kind, ("Sparky", "Dusty", "Wiggly", "Twiggy", "Rusty"), strict=True))
_BEGINNINGS = dict(zip(Kind, ("Franken", "Tutan", "Squiddle", "Willow", "Robo"), strict=True))
_ENDINGS = dict(zip(Kind, ("stomp", "shuffle", "slurp", "root", "clank"), strict=True))


def name_of(monster: Monster) -> str:
    head, left_arm, right_arm, *legs = monster
    if head and is_whole(monster):
        return _WHOLE[head]
    title = _TITLES[left_arm] if left_arm else "Little"
    nickname = _NICKNAMES[right_arm] if right_arm and right_arm is not left_arm else ""
    leg = next((kind for kind in legs if kind and kind is not head), legs[0] or legs[1])
    surname = (_BEGINNINGS[head] if head else "No") + (_ENDINGS[leg] if leg else "bottom")
    return " ".join(filter(None, (title, nickname, surname)))
