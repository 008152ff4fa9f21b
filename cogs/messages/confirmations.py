"""Questions before, and answers after, an act on a table. Each says which game it is about."""

from bot.host.people import Actor
from bot.host.tables import (
    Status,
    Table,
    TableReader,
    electorate,
    may_end_alone,
    seat_kept_until,
    voters,
    votes_needed,
)
from bot.wording import layout, say, say_as, say_count
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button
from cogs.ui.phrases import paragraph


def about_table(reader: TableReader, words: str, *buttons: Control) -> Page:
    """The words, over the game's name, its players and how far it is."""
    table = reader.table
    progress = say("Not started.")
    if reader.has_begun:
        progress = FRONTENDS[table.terms.game_key].presenter.progress(reader.public_view, text.cast_of(table))
    game = layout("**{}** · {}", text.title_of(table), text.players_of(table))
    return Page(paragraph(words, game, text.small(progress)), [buttons])


def ending_page(reader: TableReader, actor: Actor, now: float) -> Page:
    table = reader.table
    if table.status is Status.LOBBY:
        yes = button(say("Close the lobby"), component_id(Act.CLOSE_LOBBY, table.id), style="danger")
        return about_table(
            reader, say("Close this lobby for everyone?"), yes, cancel_button(say("Keep it open"))
        )
    if may_end_alone(table, actor):
        question = say("End this game for everyone, with no winner? This can't be undone.")
        yes = button(say("End the game"), component_id(Act.END, table.id), style="danger")
    else:
        question = paragraph(
            say("Vote to end this game, with no winner?"), _what_a_vote_does(table, actor, now)
        )
        yes = button(say("Vote to end it"), component_id(Act.VOTE_TO_END, table.id, True), style="danger")
        return about_table(
            reader, question, yes, button(say("Keep playing"), component_id(Act.VOTE_TO_END, table.id, False))
        )
    return about_table(reader, question, yes, cancel_button(say("Keep playing")))


def _what_a_vote_does(table: Table, actor: Actor, now: float) -> str:
    needed = votes_needed(table, now, actor.id)
    if len({*voters(table, now), actor.id}) >= needed:
        return say("Yours is the deciding vote, so **the game ends at once**, for good.")
    return say_count(
        "It ends for good at {needed} of {count} vote.",
        "It ends for good at {needed} of {count} votes.",
        len(electorate(table, now, actor.id)),
        needed=needed,
    )


def replacing_question(reader: TableReader, user: int) -> Page:
    table, name = reader.table, text.member_name(reader.table, user)
    if seat_kept_until(table, user):
        question = say(
            "{name} hasn't answered the warning. Give their seat away for good? It counts as last place.",
            name=name,
        )
        yes = button(say("Give it away"), component_id(Act.FREE_SEAT, table.id, user), style="danger")
    else:
        question = say(
            "Warn {name} that their seat may be given away? They get a fair go to come back first.", name=name
        )
        yes = button(say("Warn them"), component_id(Act.WARN, table.id, user), style="danger")
    return about_table(reader, question, yes, cancel_button(say("Keep waiting")))


def leaving_question(reader: TableReader) -> Page:
    table = reader.table
    question = (
        say("Leave this game? The table will close.")
        if table.is_solo
        else say(
            "Leave this game? The computer takes your seat for good, and it counts as last place."
            " If you only need a break, use **Play for me** on your panel instead."
        )
    )
    yes = button(say("Leave the game"), component_id(Act.LEAVE, table.id), style="danger")
    return about_table(reader, question, yes, cancel_button(say_as("not leave the game", "Stay")))
