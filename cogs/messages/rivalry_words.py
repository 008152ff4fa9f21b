"""Who leads, for a rematch's lobby, a final post and `/stats`."""

from bot.host.stats import Duel, Lead
from bot.host.tables import Table
from bot.wording import layout, say
from cogs.messages import text
from cogs.ui.phrases import listed

MOST_NAMED = 2


def lead_line(table: Table, lead: Duel | Lead | None) -> str | None:
    def name(rival: int | str) -> str:
        if isinstance(rival, str):
            return text.safe(
                next(each.name for each in table.players if each.computer == rival and not each.is_vacated)
            )
        return text.member_name(table, rival) if rival in table.members else text.mention(rival)

    if lead is None:
        return None
    if isinstance(lead, Duel):
        words = duel_in_words(name(lead.rivals[0]), name(lead.rivals[1]), *lead.wins)
    elif len(lead.leaders) == 1:
        words = say("{name} leads the rivalry.", name=layout("**{}**", name(lead.leaders[0])))
    elif 0 < len(lead.leaders) <= MOST_NAMED:
        words = say("{names} share the lead.", names=listed([name(each) for each in lead.leaders]))
    else:
        words = say("The rivalry is neck and neck.")
    return text.small(layout("⚔️ {}", words))


def duel_in_words(one: str, other: str, ones_wins: int, others_wins: int) -> str:
    score = f"{max(ones_wins, others_wins)}–{min(ones_wins, others_wins)}"
    if ones_wins == others_wins:
        return say("It's all square at {score}.", score=score)
    leader = layout("**{}**", one if ones_wins > others_wins else other)
    return say("{name} leads the rivalry {score}.", name=leader, score=score)
