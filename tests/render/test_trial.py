import pytest

from render.samples import TRIALS
from render.trial import trial_chart
from tests.render.proofreading import proofreading

pytestmark = pytest.mark.usefixtures("sketched")


@pytest.mark.parametrize("name", TRIALS)
def test_nothing_on_a_chart_is_clipped_or_runs_together(name):
    with proofreading() as proof:
        chart = trial_chart(TRIALS[name])

    assert "Wins by seat, in %" in proof.texts
    assert proof.faults() + proof.faults_on_screen(chart) == []


def test_the_alt_text_has_every_figure():
    assert trial_chart(TRIALS["usual"]).alt == (
        "Standard, 300 games: 5.2 turns each. Endings: Usual ending 70%, Sudden ending 30%. "
        "Wins by seat: 27%, 22%, 26%, 25%."
    )
