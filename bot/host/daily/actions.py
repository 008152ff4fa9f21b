"""Pure changes to a daily deal."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.daily.model import KEPT_FOR, RIVALS, BestOfTheDay, Boast, DailyDeal, DailyEdit, Go, lead_in
from bot.host.durations import DAY
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.table_rules import TableRules
from bot.host.people.actor import Actor
from bot.host.tables.actions import play
from bot.host.tables.actions.lobby import computer_for
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.parts import Clocks
from bot.host.tables.model.table import Player, Status, Table
from bot.wording import say


def sit_down(edit: DailyEdit, actor: Actor, table_id: int, streak: int) -> Go:
    """Deal the member their game, unless they have had it."""
    deal = edit.record
    if go := deal.go_of(actor.id):
        return go
    table = Table(
        id=table_id,
        guild_id=deal.guild_id,
        home_id=0,
        channel_id=None,
        status=Status.LOBBY,
        opener=actor.id,
        players=[Player(actor.name, actor.id, pressed_at=edit.now)],
        daily_id=deal.id,
        terms=replace(deal.terms, language=actor.language),
        clocks=Clocks(Stopwatch(edit.now)),
    )
    for strength in RIVALS:
        table.players.append(computer_for(table, strength))
    edit.opened.append(laid := Edit(table, edit.surroundings))
    laid.secrets.luck = deal.seed
    play.deal(laid)
    deal.goes.append(go := Go(actor.id, actor.name, table_id, streak))
    return go


def score(edit: DailyEdit, ended: Mapping[int, Table | None]) -> None:
    """None is a table that is lost. Doing it again changes nothing."""
    edit.scored += ended
    for go in edit.record.goes:
        if (table := ended.get(go.table_id)) and table.result:
            go.lead = lead_in(table.result)


def boast(edit: DailyEdit, actor: Actor, channel_id: int, rules: TableRules) -> None:
    go = require_finished(edit.record, actor)
    if go.is_shown:
        raise Refusal(say("You have already shown everyone this result."))
    go.is_shown = True
    edit.posts.append(Boast(channel_id, actor.id, rules.language_for(actor.language)))


def require_finished(deal: DailyDeal, actor: Actor) -> Go:
    if (go := deal.go_of(actor.id)) is None or go.lead is None:
        raise Refusal(say("No peeking! Finish this deal yourself first."))
    return go


def erase(edit: DailyEdit, user: int) -> None:
    """They know the cards, so a mark of them stays for the rest of the day."""
    deal = edit.record
    if deal.go_of(user) and edit.now < deal.ends_at:
        deal.spent.append(deal.mark_of(user))
    deal.goes = [each for each in deal.goes if each.user != user]


def require_unspent(deal: DailyDeal, actor: Actor) -> None:
    if deal.mark_of(actor.id) in deal.spent:
        raise Refusal(say("You have had your one try at today's deal. Come back for the next!"))


def end_day(edit: DailyEdit, rules: TableRules) -> None:
    deal = edit.record
    if deal.is_over or edit.now < deal.closes_at:
        return
    deal.is_over, deal.spent = True, []
    has_players = any(go.lead is not None for go in deal.goes)
    if rules.daily_channel and has_players and edit.now < deal.ends_at + DAY:
        edit.posts.append(BestOfTheDay(rules.daily_channel, rules.language_for(deal.terms.language)))
        for go in deal.goes:
            go.is_late = go.lead is None


def next_due(deal: DailyDeal, now: float) -> float:
    if deal.brains_lead is None:
        return now
    return deal.ends_at + KEPT_FOR if deal.is_over else deal.closes_at
