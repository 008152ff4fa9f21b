"""The pages of `/rules` for That's not my monster!, true to the house rules given."""

from functools import partial

from bot.games.monster.cards import Kind
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Lesson
from render.monster.deck import kinds_in, prizes, whole_kinds
from render.monster.focus import KIND_EMOJI
from render.monster.lessons import pages
from render.words import counted

CREDIT = (
    "That's not my monster! was posted by Maddgames on the Board Game Designers Forum. This version is "
    "unofficial, has its own art, cards and rulings, and is not endorsed by Maddgames."
)


def _kind(kind: Kind) -> str:
    return f"{KIND_EMOJI[kind]} **{kind.title()}**"


def _building(rules: Rules) -> str:
    return paragraph(
        "Your monster needs **a head, two arms and two legs**. Each kind scores in its own way.",
        f"You start with a head and two limbs, and {rules.cards_in_hand} cards in your hand."
        if rules.start == "flip"
        else f"You start with just a head, and {rules.cards_in_hand} cards in your hand.",
        f"A game is {counted(rules.rounds, 'round')} of ☀️ **Day**, 🌙 **Night** and 🏆 **Score**.",
    )


def _day(rules: Rules) -> str:
    turns = counted(rules.day_turns, "turn")
    return paragraph(
        {
            "turns": f"Everyone gets {turns} a Day, one player after another.",
            "any": f"Everyone gets {turns} a Day. Each time round, you go in any order.",
            "sitting": f"Everyone gets {turns} a Day, in one visit, whenever they like.",
        }[rules.day_order],
        "1️⃣ **Draw** from the deck, or take the top discard.",
        "2️⃣ **Play** a card into an empty slot. Only if none fits may you replace a part, or discard."
        if rules.must_fill
        else "2️⃣ **Play** a card into an empty slot or over a part you have, or discard it.",
    )


def _night(rules: Rules) -> str:
    return paragraph(
        "You get one last look, then **the lights go out**. Remember who has what!"
        if rules.lights_out
        else "The monsters fall asleep, and you see them as they lay at dusk.",
        "Secretly **swap a part**, from your monster or your hand, for a part of someone else's monster: "
        "head for head, arm for arm, leg for leg.",
        "The swaps happen in turn order, so someone may get there first!"
        if rules.night_swaps == 1
        else f"You make **{rules.night_swaps} swaps**. They go round in turn order, one each at a time, "
        "so someone may get there first!",
    )


def _score(rules: Rules) -> str:
    by_amount, by_most = (
        [kind for kind in kinds if kind in kinds_in(rules)] for kinds in (BY_AMOUNT, BY_MOST)
    )
    lines = ["At dawn I count the parts on each monster."]
    lines += ["Points for 1 part, 2 parts and so on:"] if by_amount else []
    lines += [f"{_kind(kind)} {' · '.join(map(str, prizes(kind, rules)))}" for kind in by_amount]
    for kind in by_most:
        first, second = prizes(kind, rules)
        lines.append(f"{_kind(kind)} {first} for having the most, {second} for second most")
    return paragraph(*lines, "Tied players share those points." if by_most else None)


def _whole(rules: Rules) -> str | None:
    if not whole_kinds(rules) or (rules.whole_monster == "points" and not rules.whole_points):
        return None
    if rules.whole_monster == "wins_at_once":
        return "But a **whole monster**, five parts of one kind, **wins at once**, even by Day."
    extra = counted(rules.whole_points, "extra point")
    return paragraph(
        "But a **whole monster**, five parts of one kind, **wins the game** if it is whole at dawn."
        if rules.whole_monster == "wins_at_score"
        else f"A **whole monster**, five parts of one kind, scores **{extra}** at dawn.",
        "Rivals will spoil one that they see by Day, so get four parts and swap for the fifth at Night!",
    )


def _winning(rules: Rules) -> str:
    return paragraph(
        f"The **highest total** after {counted(rules.rounds, 'round')} wins. Equal totals share the win.",
        _whole(rules),
        f"-# {CREDIT}",
    )


def lessons(rules: Rules) -> list[Lesson]:
    return [
        Lesson("Build a monster", _building(rules), partial(pages.kinds_page, rules)),
        Lesson("Day: draw, then play", _day(rules), partial(pages.day_page, rules)),
        Lesson("Night: a secret swap", _night(rules), partial(pages.night_page, rules)),
        Lesson("Score: I do the counting", _score(rules), partial(pages.score_page, rules)),
        Lesson("How to win", _winning(rules), partial(pages.winning_page, rules)),
    ]
