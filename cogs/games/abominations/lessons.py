"""The pages of `/rules`, true to a table's house rules."""

from collections.abc import Callable

from PIL.Image import Image

from bot.games.abominations.rules import Face, Rules, awards_of, objectives_of
from bot.games.abominations.tiles import Feature
from bot.wording import Language, joined, layout, say, say_count, with_commas
from cogs.games.abominations.words import FACE_EMOJI
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Lesson
from render.abominations.lessons import teaching
from render.abominations.lessons.objectives import every_objective
from render.abominations.objectives import objective_name, objective_needs
from render.abominations.words import can_turn_awards, face_name, prize_name
from render.kit.encode import still
from render.lettered import Lettered
from render.protocol import Picture

CREDIT = layout(
    "-# {}",
    say(
        "Hideous Abomination is by Judson Cowan of Tettix Games. This version is unofficial and not "
        "endorsed by them, with our own art, tiles and rulings."
    ),
)
_FACES = {
    Face.DRAW: say("**Draw**: take 2 tiles, from the deck or the tops of the piles."),
    Face.DIG: say("**Dig**: search one pile and keep any 2."),
    Face.AWARD: say("**Award**: turn up a new prize, then Draw."),
    Face.STEAL: say("**Steal**: take a tile off a rival's creature."),
    Face.GO_MAD: say("**Go Mad**: pick any action!"),
}


def lessons(rules: Rules) -> list[Lesson]:
    thieves = [_stealing(rules)] if Face.STEAL in teaching.faces_in_play(rules) else []
    secrets = [_objectives(rules)] if rules.objectives else []
    return [_growing(rules), _turn(rules), _die(rules), *thieves, _scoring(rules), *secrets, _ending(rules)]


def _page(
    title: str, lines: list[str], draw: Callable[[Rules, Language], Image], rules: Rules, alt: str
) -> Lesson:
    return Lesson(title, paragraph(*lines), Lettered(_picture, draw, rules, alt))


def _aside(line: str) -> str:
    """Small print keeps a page to one screen of a phone."""
    return layout("-# {}", line)


def _picture(draw: Callable[[Rules, Language], Image], rules: Rules, alt: str, language: Language) -> Picture:
    return still(draw(rules, language), language(alt))


def _growing(rules: Rules) -> Lesson:
    lines = [
        say("Stitch tiles onto your Torso to grow a creature. **The most points wins.**"),
        layout("🦴 {}", say("A bone marks a **loose end**. A new tile goes there, rotated as you like.")),
        _aside(
            say("Ends must meet ends, and blank sides must meet blank sides. I only offer moves that fit!")
        ),
    ]
    alt = say("A Torso with four bones, then with a head stitched on, then grown into a creature.")
    return _page(say("Grow a creature"), lines, teaching.growing, rules, alt)


def _turn(rules: Rules) -> Lesson:
    lines = [
        say("Each round, everyone takes one turn, **in any order**. A pile being dug is out of reach.")
        if rules.turn_order == "any"
        else "",
        say("Friends play each round **in any order**. At the Now pace, or alone, you take turns.")
        if rules.turn_order == "auto"
        else "",
        say("**1. I roll the die** for you. Your first turn is always a Draw."),
        say("**2. Play one tile** on your own creature.")
        if rules.play_on == "own"
        else say("**2. Play one tile** on anyone's creature."),
        say("You must, if one fits.") if rules.must_play else say("You may pass instead."),
        say("**3. Discard** onto a pile until you hold no more than {count}.", count=rules.hand_limit),
    ]
    return _page(
        say("Your turn"), lines, teaching.buffet, rules, say("The Buffet's three piles and the deck.")
    )


def _die(rules: Rules) -> Lesson:
    faces = teaching.faces_in_play(rules)
    lines = [
        *(layout("{} {}", FACE_EMOJI[face], _FACES[face]) for face in faces),
        "" if Face.DRAW in faces else say("To Draw, take 2 tiles, from the deck or the tops of the piles."),
    ]
    alt = say("The die: {actions}.", actions=with_commas(map(face_name, faces)))
    return _page(say("The die"), lines, teaching.rolling, rules, alt)


def _stealing(rules: Rules) -> Lesson:
    lines = [
        say("A thief takes one tile from a rival's creature into their hand. Never the Torso!"),
        _aside(
            say("Only a tile that would leave nothing cut off can be taken.")
            if rules.steal == "tips"
            else say("Tiles that are cut off turn **gray**, and don't score until the gap is filled.")
        ),
        layout(
            "🔩 {}",
            say_count(
                "Robbed? You get **{count} bolt** to place on your next turn.",
                "Robbed? You get **{count} bolts** to place on your next turn.",
                rules.bolts_per_steal,
            ),
        )
        if rules.bolts_per_steal
        else "",
        _aside(say("A bolted tile can never be stolen."))
        if rules.bolts_per_steal
        else say("There are no bolts at this table, so no tile is ever safe."),
        _aside(say("While you hold a bolt and have a tile for it, you are **guarded**: nobody can rob you."))
        if rules.bolts_per_steal and rules.bolting == "guard"
        else "",
    ]
    alt = say("A creature with a red hole where a tile was stolen.")
    return _page(say("Stop, thief!"), lines, teaching.stealing, rules, alt)


def _scoring(rules: Rules) -> Lesson:
    points, least = rules.points, rules.least_tiles
    lines = [
        layout(
            "🎨 {}",
            say("**Consistency**: {points} for each tile of your commonest color", points=points.consistency),
        ),
        layout(
            "✅ {}",
            say_count(
                "**Completed**: {points} for no loose ends, with at least {count} tile",
                "**Completed**: {points} for no loose ends, with at least {count} tiles",
                least,
                points=points.completed,
            ),
        )
        if least
        else layout("✅ {}", say("**Completed**: {points} for no loose ends", points=points.completed)),
        layout("🌈 {}", say("**Most Colors**: {points}", points=points.most_colors)),
        layout("🤏 {}", say("**Fewest Tiles**: {points}", points=points.fewest_tiles)),
        layout(
            "🏆 {}",
            say(
                "**Each Award** you lead, such as {prize}: {points}",
                prize=_some_award(rules),
                points=points.award,
            ),
        )
        if rules.starting_awards or can_turn_awards(rules)
        else "",
        _aside(say("Tied for a prize? Each of you gets **{points}** in its place.", points=points.tie)),
    ]
    alt = say("Two creatures, and a line for each prize showing who gets how many points.")
    return _page(say("Win prizes"), lines, teaching.scoring, rules, alt)


def _objectives(rules: Rules) -> Lesson:
    lines = [
        say("You are dealt one of these. **Have at least its features at the end** to score it."),
        _aside(say("Only your panel shows it, and the table's scores leave it out until the end.")),
    ]
    listing = [
        layout("{}: {}.", objective_name(each), objective_needs(each)) for each in objectives_of(rules)
    ]
    return _page(say("Secret objectives"), lines, every_objective, rules, joined(" ", listing))


def _some_award(rules: Rules) -> str:
    awards = awards_of(rules)
    return prize_name(Feature.EYES if Feature.EYES in awards else awards[0])


def _ending(rules: Rules) -> Lesson:
    limit = say_count(
        "The game ends if the deck runs out, or after {count} turn each.",
        "The game ends if the deck runs out, or after {count} turns each.",
        rules.max_turns,
    )
    lines = [
        *(_completion(rules) if teaching.ends_by_completion(rules) else [limit]),
        _aside(say("It ends too when no tile can move.")) if rules.ends_when_stuck else "",
        _aside(say("The highest score wins, complete or not. Equal scores share the win.")),
        CREDIT,
    ]
    alt = say("A complete creature, with no loose ends.")
    return _page(say("The end"), lines, teaching.ending, rules, alt)


def _completion(rules: Rules) -> list[str]:
    return [
        say_count(
            "First, there must be at least **{count} more Award face up than there are players**.",
            "First, there must be at least **{count} more Awards face up than there are players**.",
            1 + rules.extra_awards,
        ),
        _aside(
            say_count(
                "This table starts with {count} Award.",
                "This table starts with {count} Awards.",
                rules.starting_awards,
            )
        )
        if rules.starting_awards
        else "",
        say(
            "From then on, the game ends when **a tile completes a creature**, or every creature is complete."
        )
        if rules.ends_on == "completing"
        else say("From then on, the game ends after a play or a pass if **any creature is complete**."),
        _aside(
            say_count(
                "A creature needs at least {count} tile besides its Torso to be complete.",
                "A creature needs at least {count} tiles besides its Torso to be complete.",
                rules.least_tiles,
            )
        )
        if rules.least_tiles
        else "",
        _aside(
            say_count(
                "It also ends if the deck runs out, or after {count} turn each.",
                "It also ends if the deck runs out, or after {count} turns each.",
                rules.max_turns,
            )
        ),
    ]
