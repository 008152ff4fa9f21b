"""What Try it out found."""

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.host.house_rules import Summary, Trial
from bot.wording import declared, layout, say, say_count
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.commands.house_rules.rule_scopes import PresetScope
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Control, Page, button
from cogs.ui.phrases import paragraph
from render.lettered import Lettered
from render.trial import Series, trial_chart

FEW_GAMES = 50


def waiting_page(scope: PresetScope) -> Page:
    words = say("My computer players are playing as fast as they can. Give them up to ten seconds…")
    return Page(paragraph(_heading(scope), words), [[_back_button(scope)]])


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
    words = paragraph(_heading(scope), layout("{} {}", games, length), *_findings(trial))
    others = [
        button(
            say_count("{count} player", "{count} players", each),
            component_id(Id.TRY, scope.place, each),
            disabled=each == seats,
        )
        for each in range(FEWEST_SEATS, MOST_SEATS + 1)
    ]
    return Page(words, [others, [_back_button(scope)]], Lettered(trial_chart, series))


def _heading(scope: PresetScope) -> str:
    return layout(
        "### 🧪 {}\n-# {}",
        say("Trying out {preset}", preset=text.safe(scope.preset.title)),
        declared(scope.game.title),
    )


def _back_button(scope: PresetScope) -> Control:
    return button(say("Back"), scope.id_for(EditorAction.LIST), "◀️")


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
        return [*warnings, "-# " + say("That is all there was time for, so take the figures as rough.")]
    return warnings or ["👍 " + say("Games don't drag, and no seat dominates.")]
