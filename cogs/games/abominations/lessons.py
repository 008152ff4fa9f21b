"""The pages of `/rules`, true to a table's house rules."""

from collections.abc import Callable

from PIL.Image import Image

from bot.games.abominations.deck import awards_of
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.tiles import Feature
from cogs.games.abominations.words import FACE_EMOJI
from cogs.ui.screens import Lesson
from render.abominations.lessons import teaching
from render.abominations.words import CONSISTENCY, can_turn_awards, face_name, prize_name
from render.kit.encode import still
from render.words import counted

CREDIT = (
    "-# Hideous Abomination is by Judson Cowan of Tettix Games. This version is unofficial and not endorsed "
    "by them, with our own art, tiles and rulings."
)
_FACES = {
    Face.DRAW: "**Draw**: take 2 tiles, from the deck or the tops of the piles.",
    Face.DIG: "**Dig**: search one pile and keep any 2.",
    Face.AWARD: "**Award**: turn up a new prize, then Draw.",
    Face.STEAL: "**Steal**: take a tile off a rival's creature.",
    Face.GO_MAD: "**Go Mad**: pick any action!",
}


def lessons(rules: Rules) -> list[Lesson]:
    thieves = [_stealing(rules)] if Face.STEAL in teaching.faces_in_play(rules) else []
    return [_growing(rules), _turn(rules), *thieves, _scoring(rules), _ending(rules)]


def _page(title: str, lines: list[str], draw: Callable[[Rules], Image], rules: Rules, alt: str) -> Lesson:
    return Lesson(title, "\n".join(filter(None, lines)), lambda: still(draw(rules), alt))


def _growing(rules: Rules) -> Lesson:
    lines = [
        "Stitch tiles onto your Torso to grow a creature. **The most points wins.**",
        "🦴 A bone marks a **loose end**. A new tile goes there, rotated as you like.",
        "Ends must meet ends, and blank sides must meet blank sides. I only offer moves that fit!",
    ]
    alt = "A Torso with four bones, then with a head stitched on, then grown into a creature."
    return _page("Grow a creature", lines, teaching.growing, rules, alt)


def _turn(rules: Rules) -> Lesson:
    faces = teaching.faces_in_play(rules)
    lines = [
        "Each round, everyone takes one turn, **in any order**. A pile being dug is out of reach."
        if rules.turn_order == "any"
        else "",
        "**1. I roll the die** for you. Your first turn is always a Draw.",
        *(f"{FACE_EMOJI[face]} {_FACES[face]}" for face in faces),
        "" if Face.DRAW in faces else "To Draw, take 2 tiles, from the deck or the tops of the piles.",
        "**2. Play one tile** on your own creature."
        if rules.play_on == "own"
        else "**2. Play one tile** on anyone's creature.",
        "You must, if one fits." if rules.must_play else "You may pass instead.",
        f"**3. Discard** onto a pile until you hold no more than {rules.hand_limit}.",
    ]
    alt = f"The die: {', '.join(map(face_name, faces))}. Below it, the Buffet's three piles and the deck."
    return _page("Your turn", lines, teaching.rolling, rules, alt)


def _stealing(rules: Rules) -> Lesson:
    bolts = counted(rules.bolts_per_steal, "bolt")
    lines = [
        "A thief takes one tile from a rival's creature into their hand. Never the Torso!",
        "Only a tile that would leave nothing cut off can be taken."
        if rules.steal == "tips"
        else "Tiles that are cut off turn **gray**, and don't score until the gap is filled.",
        f"🔩 Robbed? You get **{bolts}** to place on your next turn. A bolted tile is safe for good."
        if rules.bolts_per_steal
        else "There are no bolts at this table, so no tile is ever safe.",
        "While you hold a bolt and have a tile for it, you are **guarded**: nobody can rob you."
        if rules.bolts_per_steal and rules.bolting == "guard"
        else "",
    ]
    alt = "A complete creature, then the same one with a red hole where a tile was stolen."
    return _page("Stop, thief!", lines, teaching.stealing, rules, alt)


def _scoring(rules: Rules) -> Lesson:
    points, least = rules.points, rules.least_tiles
    lines = [
        "Only tiles joined to your Torso score.",
        f"🎨 **{CONSISTENCY}**: {points.consistency} for each tile of your commonest color",
        f"✅ **Completed**: {points.completed} for no loose ends, with at least {counted(least, 'tile')}"
        if least
        else f"✅ **Completed**: {points.completed} for no loose ends",
        f"🌈 **Most Colors**: {points.most_colors}",
        f"🤏 **Fewest Tiles**: {points.fewest_tiles}",
        f"🏆 **Each Award** you lead, such as {_some_award(rules)}: {points.award}"
        if rules.starting_awards or can_turn_awards(rules)
        else "",
        "The die turns up Awards as you play. Only face-up ones count." if can_turn_awards(rules) else "",
        f"Tied for a prize? Each of you gets **{points.tie}** in its place.",
        "So a bare Torso starts with points: everyone is tied for Fewest Tiles." if points.tie else "",
    ]
    alt = "Two creatures, and a line for each prize showing who gets how many points."
    return _page("Win prizes", lines, teaching.scoring, rules, alt)


def _some_award(rules: Rules) -> str:
    awards = awards_of(rules)
    return prize_name(Feature.EYES if Feature.EYES in awards else awards[0])


def _ending(rules: Rules) -> Lesson:
    limit = f"The game ends if the deck runs out, or after {rules.max_turns} turns each."
    lines = [
        *(_completion(rules) if teaching.ends_by_completion(rules) else [limit]),
        "The highest score wins, complete or not. Equal scores share the win.",
        CREDIT,
    ]
    alt = "A complete creature with no loose ends, and the ways that the game can end."
    return _page("The end", lines, teaching.ending, rules, alt)


def _completion(rules: Rules) -> list[str]:
    more = counted(1 + rules.extra_awards, "more Award")
    return [
        f"First, there must be at least **{more} face up than there are players**.",
        f"This table starts with {counted(rules.starting_awards, 'Award')}." if rules.starting_awards else "",
        "From then on, the game ends when **a tile completes a creature**, or every creature is complete."
        if rules.ends_on == "completing"
        else "From then on, the game ends after a play or a pass if **any creature is complete**.",
        f"A creature needs at least {counted(rules.least_tiles, 'tile')} besides its Torso to be complete."
        if rules.least_tiles
        else "",
        f"It also ends if the deck runs out, or after {rules.max_turns} turns each.",
    ]
