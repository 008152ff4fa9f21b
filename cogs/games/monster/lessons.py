"""The pages of `/rules` for That's not my monster!, true to the house rules given."""

from functools import partial

from bot.games.monster.cards import Kind
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST, table_for
from cogs.ui.screens import Lesson
from render.monster.focus import KIND_EMOJI
from render.monster.lessons import pages
from render.words import counted


def _kind(kind: Kind) -> str:
    return f"{KIND_EMOJI[kind]} **{kind.title()}**"


def _building(rules: Rules) -> str:
    start = "a head and two limbs" if rules.start == "flip" else "just a head"
    return (
        "Your monster needs **a head, two arms and two legs**. Each kind scores in its own way.\n"
        f"You start with {start}, and {rules.cards_in_hand} cards in your hand.\n"
        f"A game is {counted(rules.rounds, 'round')} of ☀️ **Day**, 🌙 **Night** and 🏆 **Score**."
    )


def _day(rules: Rules) -> str:
    order = "one after another" if rules.day_order == "turns" else "in any order"
    play = (
        "into an empty slot. Only if none fits may you replace a part, or discard"
        if rules.must_fill
        else "into an empty slot or over a part you have, or discard it"
    )
    return (
        f"Everyone gets {counted(rules.day_turns, 'turn')} a Day, {order}.\n"
        "1️⃣ **Draw** from the deck, or take the top discard.\n"
        f"2️⃣ **Play** a card {play}."
    )


def _night(rules: Rules) -> str:
    memory = (
        "I blank the Day's pictures, so remember who had what!"
        if rules.lights_out
        else "You may peek at the Day's pictures."
    )
    return (
        f"Every monster turns face down, yours too. {memory}\n"
        "Secretly **swap one part**, from your monster or your hand, for a part of someone else's monster: "
        "head for head, arm for arm, leg for leg.\n"
        "The swaps happen in turn order, so someone may get there first!"
    )


def _score(rules: Rules) -> str:
    lines = ["At dawn I count the parts on each monster. Points for 1 to 5 parts:"]
    lines += [f"{_kind(kind)} {' · '.join(map(str, table_for(kind, rules)))}" for kind in BY_AMOUNT]
    for kind in BY_MOST:
        first, second = table_for(kind, rules)
        lines.append(f"{_kind(kind)} {first} for having the most, {second} for second most")
    return "\n".join([*lines, "Tied players share those points."])


def _winning(rules: Rules) -> str:
    whole = {
        "wins_at_score": "**wins the game**, if it survives the Night",
        "wins_at_once": "**wins the game at once**, even by Day",
        "points": f"scores **{counted(rules.whole_points, 'extra point')}** at every Score",
    }[rules.whole_monster]
    lead = "The" if rules.whole_monster == "points" else "Otherwise the"
    return (
        f"A **whole monster**, five parts of one kind, {whole}.\n"
        f"{lead} **highest total** after {counted(rules.rounds, 'round')} wins. Equal totals share the win."
    )


def lessons(rules: Rules) -> list[Lesson]:
    return [
        Lesson("Build a monster", _building(rules), pages.kinds_page),
        Lesson("Day: draw, then play", _day(rules), partial(pages.day_page, rules)),
        Lesson("Night: a secret swap", _night(rules), pages.night_page),
        Lesson("Score: I do the counting", _score(rules), partial(pages.score_page, rules)),
        Lesson("How to win", _winning(rules), partial(pages.winning_page, rules)),
    ]
