"""What Try it out found."""

from bot.games.sides import table_sizes
from bot.host.house_rules import Summary, Trial
from bot.wording import declared, joined, layout, say, say_count
from cogs.commands.house_rules.fitting import PICTURE_MARGIN, fitted
from cogs.commands.house_rules.ids import Id
from cogs.commands.house_rules.pages import back_button
from cogs.commands.house_rules.rule_scopes import PresetScope
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Page, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice
from render.lettered import Lettered
from render.trial import Series, height_on_screen, trial_chart

FEW_GAMES = 50


def waiting_page(scope: PresetScope) -> Page:
    words = say("My computer players are playing as fast as they can. Give them up to ten seconds…")
    return Page(paragraph(_heading(scope), words), [[back_button(scope)]])


def trial_page(scope: PresetScope, trial: Trial) -> Page:
    tried, standard, seats = trial.tried, trial.standard, len(trial.tried.wins)
    summaries = (
        {say("These rules"): tried, say("Standard"): standard} if standard else {say("Standard"): tried}
    )
    titles = FRONTENDS[scope.game.key].endings
    endings = {key: titles.get(key, key.capitalize()) for each in summaries.values() for key in each.endings}
    series = [_series(name, summary, endings) for name, summary in summaries.items()]
    games = say_count(
        "{players} computer players played {count} game.",
        "{players} computer players played {count} games.",
        tried.games,
        players=seats,
    )
    if standard:
        length = say(
            "A game lasts **{turns:.1f} turns each**, against {standard:.1f} under Standard.",
            turns=tried.turns_each,
            standard=standard.turns_each,
        )
    else:
        length = say("A game lasts **{turns:.1f} turns each**.", turns=tried.turns_each)
    sizes = [
        Choice(say_count("{count} player", "{count} players", each), str(each), selected=each == seats)
        for each in table_sizes(scope.rules)
    ]
    rows = [[menu(say("Try it out"), component_id(Id.TRY, scope.place, 0), sizes)], [back_button(scope)]]
    figures, findings = joined(" ", [games, length]), _findings(trial)
    texts = [
        paragraph(_heading(scope), figures, *findings),
        paragraph(_heading(scope), *map(text.small, [figures, *findings])),
        paragraph(_heading(scope), *map(text.small, [games, *findings])),  # The chart has the length.
        paragraph(_heading(scope), *map(text.small, findings)),
        paragraph(*map(text.small, findings)),
    ]
    return Page(
        fitted(texts, rows, height_on_screen(series), spare=PICTURE_MARGIN),
        rows,
        Lettered(trial_chart, series),
    )


def _heading(scope: PresetScope) -> str:
    return layout(
        "### 🧪 {}\n-# {}",
        say("Trying out {preset}", preset=text.safe(scope.preset.title)),
        declared(scope.game.title),
    )


def _series(name: str, summary: Summary, endings: dict[str, str]) -> Series:
    shares = {title: summary.endings.get(key, 0) for key, title in endings.items()}
    return Series(name, summary.games, summary.turns_each, shares, summary.wins)


def _findings(trial: Trial) -> list[str]:
    warnings, wins = [], trial.tried.wins
    if trial.dragging is not None:
        warnings.append(
            "⚠️ "
            + say("**Games drag:** {share:.0%} of them only end at the turn limit.", share=trial.dragging)
        )
    if (seat := trial.dominant_seat) is not None:
        warnings.append(
            "⚠️ "
            + say(
                "**Seat {seat} dominates:** it wins {share:.0%} of games, where a fair share is {fair:.0%}.",
                seat=seat + 1,
                share=wins[seat],
                fair=1 / len(wins),
            )
        )
    if trial.tried.games < FEW_GAMES:
        return [*warnings, say("That is all there was time for, so take the figures as rough.")]
    return warnings or ["👍 " + say("Games don't drag, and no seat dominates.")]
