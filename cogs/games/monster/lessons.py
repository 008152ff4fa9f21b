"""The pages of `/rules` for That's not my monster!, true to the house rules given."""

from bot.games.monster.cards import Kind
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST
from bot.wording import layout, say, say_count
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Lesson
from render.lettered import Lettered
from render.monster.deck import kinds_in, prizes, whole_kinds
from render.monster.finale.picture import draw_cover
from render.monster.focus import KIND_EMOJI
from render.monster.lessons import pages
from render.monster.nouns import kind_name

CREDIT = say(
    "That's not my monster! was posted by Maddgames on the Board Game Designers Forum. "
    "This version is unofficial, has its own art, cards and rulings, and is not endorsed "
    "by Maddgames."
)


def _kind(kind: Kind) -> str:
    return layout("{} **{}**", KIND_EMOJI[kind], kind_name(kind))


def _building(rules: Rules) -> str:
    return paragraph(
        say("Your monster needs **a head, two arms and two legs**. Each kind scores in its own way."),
        say_count(
            "You start with a head and two limbs, and {count} card in your hand.",
            "You start with a head and two limbs, and {count} cards in your hand.",
            rules.cards_in_hand,
        )
        if rules.start == "flip"
        else say_count(
            "You start with just a head, and {count} card in your hand.",
            "You start with just a head, and {count} cards in your hand.",
            rules.cards_in_hand,
        ),
        say_count(
            "A game is {count} round of ☀️ **Day**, 🌙 **Night** and 🏆 **Score**.",
            "A game is {count} rounds of ☀️ **Day**, 🌙 **Night** and 🏆 **Score**.",
            rules.rounds,
        ),
    )


def _day(rules: Rules) -> str:
    turns = rules.day_turns
    return paragraph(
        {
            "auto": say_count(
                "Everyone gets {count} turn a Day. Friends all play at once, except at the Now pace.",
                "Everyone gets {count} turns a Day. Friends all play at once, except at the Now pace.",
                turns,
            ),
            "turns": say_count(
                "Everyone gets {count} turn a Day, one player after another.",
                "Everyone gets {count} turns a Day, one player after another.",
                turns,
            ),
            "any": say_count(
                "Everyone gets {count} turn a Day. Each time round, you go in any order.",
                "Everyone gets {count} turns a Day. Each time round, you go in any order.",
                turns,
            ),
            "sitting": say_count(
                "Everyone gets {count} turn a Day, in one visit, whenever they like.",
                "Everyone gets {count} turns a Day, in one visit, whenever they like.",
                turns,
            ),
        }[rules.day_order],
        say("1️⃣ **Draw** from the deck, or take the top discard."),
        say("2️⃣ **Play** a card into an empty slot. Only if none fits may you replace a part, or discard.")
        if rules.must_fill
        else say("2️⃣ **Play** a card into an empty slot or over a part you have, or discard it."),
    )


def _night(rules: Rules) -> str:
    return paragraph(
        say("You get one last look, then **the lights go out**. Remember who has what!")
        if rules.lights_out
        else say("The monsters fall asleep, and you see them as they lay at dusk."),
        say(
            "Secretly **swap a part**, from your monster or your hand, for a part of someone "
            "else's monster: head for head, arm for arm, leg for leg."
        ),
        say("The swaps happen in turn order, so someone may get there first!")
        if rules.night_swaps == 1
        else say(
            "You make **{swaps} swaps**. They go round in turn order, one each at a time, so "
            "someone may get there first!",
            swaps=rules.night_swaps,
        ),
    )


def _score(rules: Rules) -> str:
    by_amount, by_most = (
        [kind for kind in kinds if kind in kinds_in(rules)] for kinds in (BY_AMOUNT, BY_MOST)
    )
    lines = [say("Points for 1 part, 2 parts and so on:")] if by_amount else []
    lines += [
        layout("-# {} {}", _kind(kind), " · ".join(map(str, prizes(kind, rules)))) for kind in by_amount
    ]
    for kind in by_most:
        first, second = prizes(kind, rules)
        words = say(
            "{kind} {first} for having the most, {second} for second most",
            kind=_kind(kind),
            first=first,
            second=second,
        )
        lines.append(layout("-# {}", words))
    return paragraph(*lines, layout("-# {}", say("Tied players share those points.")) if by_most else None)


def _whole(rules: Rules) -> str | None:
    if not whole_kinds(rules) or (rules.whole_monster == "points" and not rules.whole_points):
        return None
    if rules.whole_monster == "wins_at_once":
        return say("But a **whole monster**, five parts of one kind, **wins at once**, even by Day.")
    if rules.whole_monster == "wins_at_score":
        return say(
            "But a **whole monster**, five parts of one kind, **wins the game** if it is whole at dawn."
        )
    return say_count(
        "A **whole monster**, five parts of one kind, scores **{count} extra point** at dawn.",
        "A **whole monster**, five parts of one kind, scores **{count} extra points** at dawn.",
        rules.whole_points,
    )


def _winning(rules: Rules) -> str:
    return paragraph(
        say_count(
            "The **highest total** after {count} round wins. Equal totals share the win.",
            "The **highest total** after {count} rounds wins. Equal totals share the win.",
            rules.rounds,
        ),
        _whole(rules),
        say("Rivals will spoil one that they see by Day, so get four parts and swap for the fifth at Night!")
        if _whole(rules) and rules.whole_monster != "wins_at_once"
        else None,
    )


def lessons(rules: Rules) -> list[Lesson]:
    return [
        Lesson(say("Build a monster"), _building(rules), Lettered(pages.kinds_page, rules)),
        Lesson(say("Day: draw, then play"), _day(rules), Lettered(pages.day_page, rules)),
        Lesson(say("Night: a secret swap"), _night(rules), Lettered(pages.night_page, rules)),
        Lesson(say("Score: I do the counting"), _score(rules), Lettered(pages.score_page, rules)),
        Lesson(say("How to win"), _winning(rules), Lettered(pages.winning_page, rules)),
        Lesson(say("Who made this game"), CREDIT, Lettered(draw_cover)),
    ]
