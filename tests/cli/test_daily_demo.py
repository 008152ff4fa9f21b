"""`igor demo --auto --daily DAYS`."""

import pytest

from bot.cli.demo import demo
from bot.cli.mistakes import Mistake
from bot.cli.simulated.simulation import BlankRenderer
from cogs.ui.renderer import Renderer
from tests.cli.test_demo import transcript_in


def test_it_is_played_for_so_many_days_and_each_days_best_are_posted(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("bot.players.workers.JOBS_A_THINKER", 0)
    monkeypatch.setattr(Renderer, "draw", BlankRenderer.draw)

    demo(auto=True, daily=2, players=2, away=1, seed=1, out=tmp_path)

    public = [
        (len(line["pictures"]), line["pings"]) for line in transcript_in(tmp_path) if line["to"] == "channel"
    ]
    assert public == [(0, []), (1, [])] * 2
    assert capsys.readouterr().out.splitlines()[-1] == "Daily deals played: 2"


@pytest.mark.parametrize(
    "options", [{"daily": 0}, {"daily": 32}, {"auto": False}, {"event": True}, {"pace": "live"}]
)
def test_a_mistake_is_named(options):
    with pytest.raises(Mistake, match="--daily"):
        demo(**{"auto": True, "daily": 1, **options})
