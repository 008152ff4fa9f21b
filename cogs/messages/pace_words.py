"""How long a game will take, in words, and the lobby's menu of paces."""

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.house_rules import LIVE, PACES, TODAY, USUAL_HOURS, Pace, is_live, pace_called, today
from bot.host.tables import Status, Table, usual_length, waits_in
from bot.wording import layout, say
from cogs.messages import text
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice

QUESTION = say("How long do you have?")
USUAL_REPLY = 45 * MINUTE  # A guess at how soon people come to a turn in the course of a day.
HOURS_OFFERED = (2, 4, 6, 8, USUAL_HOURS, 16)
_EMOJI = {"live": "⚡", TODAY: "🕰️", "brisk": "☕", "day": "🌞", "relaxed": "🛋️"}


def pace_code(name: str, hours: int | None = None) -> str:
    return name if hours is None else f"{name}-{hours}"


def pace_from(code: str) -> Pace:
    """A code is input."""
    name, dash, hours = code.partition("-")
    if dash and not (hours.isdecimal() and len(hours) <= 2):
        raise Refusal(say("Pick a pace from the list."))
    return pace_called(name, int(hours) if dash else None)


def name_of(pace: Pace) -> str:
    if pace.game_time:
        return say("Today: {time} for the whole game", time=text.duration(pace.game_time))
    return text.pace_in_words(pace.turn_time)


def usual_paces(table: Table) -> list[Choice]:
    """The lobby's three answers to "How long do you have?", and any other that it has been given."""
    usual = [
        _choice(table, "live", _with_length("live", usual_length(table, LIVE)), text.time_a_turn(LIVE)),
        _today_choice(table, USUAL_HOURS),
        _choice(table, "day", say("Whenever: a day a turn"), say("Nobody loses a turn by sleeping")),
    ]
    if any(each.selected for each in usual):
        return usual
    return [*usual, *(each for each in all_paces(table) if each.selected)]


def all_paces(table: Table) -> list[Choice]:
    choices = []
    for name, turn_time in PACES.items():
        if turn_time is None:
            label, about = say("Relaxed: as long as it takes"), say("No deadlines")
        else:
            label, about = _with_length(name, usual_length(table, turn_time)), text.time_a_turn(turn_time)
        choices.append(_choice(table, name, label, about))
    chosen = [table.terms.game_time // HOUR] if table.terms.game_time else []
    choices[1:1] = [_today_choice(table, hours) for hours in sorted({*HOURS_OFFERED, *chosen})]
    return choices


def _with_length(name: str, seconds: float) -> str:
    return say("{pace}: about {time}", pace=text.PACE_TITLES[name], time=roughly(seconds))


def _choice(table: Table, name: str, label: str, about: str) -> Choice:
    return Choice(label, name, _EMOJI[name], about=about, selected=pace_called(name) == table.pace)


def _today_choice(table: Table, hours: int) -> Choice:
    is_usual = hours == USUAL_HOURS
    return Choice(
        say("Today: within {time}", time=text.duration(hours * HOUR))
        if is_usual
        else say("Within {time}", time=text.duration(hours * HOUR)),
        pace_code(TODAY, None if is_usual else hours),
        _EMOJI[TODAY],
        about=say("Sure to end on time") if is_usual else None,
        selected=today(hours) == table.pace,
    )


def forecast(table: Table) -> str:
    """When the game in this lobby should end."""
    if table.terms.game_time:
        return paragraph(
            say(
                "The game ends within **{time}** of its start, quiet hours included.",
                time=text.duration(table.terms.game_time),
            ),
            _tight_fit(table, table.terms.game_time),
        )
    if table.terms.turn_time is None:
        return say("With no deadlines, the game ends when you get there.")
    length, turn = roughly(usual_length(table, table.terms.turn_time)), text.duration(table.terms.turn_time)
    return say(
        "At {turn} a turn, the game should end about **{length}** after it starts.", turn=turn, length=length
    )


def order_of_play(table: Table) -> str:
    """How the rules in this lobby will be settled, where they leave that to its pace."""
    if table.settled_rules == table.codec.rules(table.terms.rules):
        return ""
    if is_live(table.terms.turn_time):
        return say("Players take turns.")
    return say("If friends join, you all play at once.") if table.is_solo else say("You all play at once.")


def standing(table: Table) -> str:
    """The pace of a game that is under way."""
    if table.clocks.limit and table.clocks.stopped_at is None:
        return say("The game ends by {time}.", time=text.clock_time(table.clocks.limit.ends_at))
    return "" if table.is_solo else name_of(table.pace)


def end_time(table: Table) -> str:
    """In small print, if the game has a clock and it is running, as it does even while everyone is away."""
    is_ticking = table.clocks.limit and table.status is Status.PLAYING and table.clocks.stopped_at is None
    return text.small(standing(table)) if is_ticking else ""


def _tight_fit(table: Table, game_time: int) -> str:
    rules = table.codec.rules(table.terms.rules)
    if table.game.for_one_day(rules) == rules or (each := game_time / waits_in(table)) >= USUAL_REPLY:
        return ""
    if table.terms.is_locked:
        return layout(
            "⚠️ {}",
            say(
                "Under the locked rules it can't fit, unless each turn takes under {time}. Otherwise "
                "I'll score it unfinished.",
                time=roughly(each),
            ),
        )
    return layout(
        "⚠️ {}",
        say(
            "Under these rules it can't fit, unless each turn takes under {time}. Otherwise I'll "
            "score it unfinished.",
            time=roughly(each),
        ),
    )


def roughly(seconds: float) -> str:
    steps = ((36 * HOUR, DAY), (90 * MINUTE, HOUR), (20 * MINUTE, 5 * MINUTE))
    step = next((step for least, step in steps if seconds >= least), MINUTE)
    return text.duration(max(1, round(seconds / step)) * step)
