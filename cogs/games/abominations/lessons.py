"""The pages of `/rules`, true to a table's house rules."""

from collections.abc import Callable

from PIL.Image import Image

from bot.games.abominations.rules import Face, Rules
from cogs.games.abominations.words import FACE_EMOJI
from cogs.ui.screens import Lesson
from render.abominations.lessons import teaching
from render.abominations.words import can_turn_awards, face_name
from render.kit.encode import still
from render.words import counted

_DOES = {
    Face.DRAW: "take 2 tiles, from the tops of the Buffet's piles or the deck.",
    Face.DIG: "look through one pile and take any 2.",
    Face.AWARD: "turn up a new prize, then Draw.",
    Face.STEAL: "take a tile off someone else's creature.",
    Face.GO_MAD: "choose any of those!",
}


def lessons(rules: Rules) -> list[Lesson]:
    thieves = [_stealing(rules)] if Face.STEAL in teaching.faces_in_play(rules) else []
    return [_growing(rules), _turn(rules), *thieves, _scoring(rules), _ending(rules)]


def _page(title: str, lines: list[str], draw: Callable[[Rules], Image], rules: Rules, alt: str) -> Lesson:
    return Lesson(title, "\n".join(filter(None, lines)), lambda: still(draw(rules), alt))


def _growing(rules: Rules) -> Lesson:
    lines = [
        "Stitch tiles onto your Torso to grow a creature. **The most points wins.**",
        "🦴 A bone marks a **loose end**. A new tile goes there, turned any way you like.",
        "Ends must meet ends, and blank sides must meet blank sides. I only offer moves that fit!",
    ]
    alt = "A Torso with four bones, then with a head stitched on, then grown into a creature."
    return _page("Grow a creature", lines, teaching.growing, rules, alt)


def _turn(rules: Rules) -> Lesson:
    faces = teaching.faces_in_play(rules)
    whose = "your own creature" if rules.play_on == "own" else "anyone's creature"
    lines = [
        "**1. I roll the die** for you. Your first turn is always a Draw.",
        *(f"{FACE_EMOJI[face]} **{face_name(face)}**: {_DOES[face]}" for face in faces),
        "" if Face.DRAW in faces else f"To Draw, {_DOES[Face.DRAW]}",
        f"**2. Play one tile** on {whose}{'. You must, if one fits' if rules.must_play else ', or pass'}.",
        f"**3. Discard** onto the Buffet until you hold no more than {rules.hand_limit}.",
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
    ]
    alt = "A complete creature, then the same one with a red hole where a tile was stolen."
    return _page("Stop, thief!", lines, teaching.stealing, rules, alt)


def _scoring(rules: Rules) -> Lesson:
    points = rules.points
    lines = [
        "I do all the counting. Only tiles joined to your Torso score.",
        f"🎨 **{points.consistency}** for each tile of your commonest color",
        f"✅ **{points.completed}** for a complete creature: no loose ends",
        f"🌈 **{points.most_colors}** for the most colors",
        f"🤏 **{points.fewest_tiles}** for the fewest tiles",
        f"🏆 **{points.award}** for each face-up Award you lead, such as Most Eyes"
        if rules.starting_awards or can_turn_awards(rules)
        else "",
        f"Tied for a prize? Each of you gets **{points.tie}** in its place.",
    ]
    alt = "Two creatures, and a line for each prize showing who gets how many points."
    return _page("Win prizes", lines, teaching.scoring, rules, alt)


def _ending(rules: Rules) -> Lesson:
    by_completion = teaching.ends_by_completion(rules)
    awards = counted(rules.starting_awards, "Award")
    lines = [
        "The game ends when **any creature is complete** and there are **more face-up Awards than players**."
        if by_completion
        else "",
        f"This table starts with {awards} face up." if by_completion and rules.starting_awards else "",
        f"{'It also' if by_completion else 'The game'} ends if the deck runs out, "
        f"or after {rules.max_turns} turns each.",
        "The highest score wins, complete or not. Equal scores share the win.",
    ]
    alt = "A complete creature with no loose ends, and the ways that the game can end."
    return _page("The end", lines, teaching.ending, rules, alt)
