"""What Try it out found."""

from functools import partial

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.host.services.house_rules.trials import Summary, Trial
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.commands.house_rules.rule_scopes import PresetScope
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Control, Page, button
from cogs.ui.phrases import paragraph
from render.trial import Series, trial_chart
from render.words import counted

FEW_GAMES = 50


def waiting_page(scope: PresetScope) -> Page:
    words = "My computer players are playing as fast as they can. Give them up to ten seconds…"
    return Page(paragraph(_heading(scope), words), [[_back_button(scope)]])


def trial_page(scope: PresetScope, trial: Trial) -> Page:
    tried, standard, seats = trial.tried, trial.standard, len(trial.tried.wins)
    summaries = {"These rules": tried, "Standard": standard} if standard else {"Standard": tried}
    titles = FRONTENDS[scope.game.key].endings
    endings = {key: titles.get(key, key.capitalize()) for each in summaries.values() for key in each.endings}
    series = [_series(name, summary, endings) for name, summary in summaries.items()]
    beside = f", against {standard.turns_each:.1f} under Standard" if standard else ""
    words = paragraph(
        _heading(scope),
        f"{seats} computer players played {counted(tried.games, 'game')}. "
        f"A game lasts **{tried.turns_each:.1f} turns each**{beside}.",
        *_findings(trial),
    )
    others = [
        button(f"{each} players", component_id(Id.TRY, scope.place, each), disabled=each == seats)
        for each in range(FEWEST_SEATS, MOST_SEATS + 1)
    ]
    return Page(words, [others, [_back_button(scope)]], partial(trial_chart, series))


def _heading(scope: PresetScope) -> str:
    return f"### 🧪 Trying out {text.safe(scope.preset.name)}\n-# {scope.game.title}"


def _back_button(scope: PresetScope) -> Control:
    return button("Back", scope.id_for(EditorAction.LIST), "◀️")


def _series(name: str, summary: Summary, endings: dict[str, str]) -> Series:
    shares = {title: summary.endings.get(key, 0) for key, title in endings.items()}
    return Series(name, summary.games, summary.turns_each, shares, summary.wins)


def _findings(trial: Trial) -> list[str]:
    warnings, wins = [], trial.tried.wins
    if trial.dragging is not None:
        warnings.append(f"⚠️ **Games drag:** {trial.dragging:.0%} of them only end at the turn limit.")
    if (seat := trial.dominant_seat) is not None:
        warnings.append(
            f"⚠️ **Seat {seat + 1} dominates:** it wins {wins[seat]:.0%} of games, "
            f"where a fair share is {1 / len(wins):.0%}."
        )
    if trial.tried.games < FEW_GAMES:
        return [*warnings, "-# That is all there was time for, so take the figures as rough."]
    return warnings or ["👍 Games don't drag, and no seat dominates."]
