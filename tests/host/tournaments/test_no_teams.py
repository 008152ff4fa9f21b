"""An event refuses teams, however the rule reaches it."""

from functools import partial

import pytest
from msgspec.structs import replace

from bot.games.house_rules import preset_rules
from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.house_rules.actions import changes
from bot.host.house_rules.reading import RulesFile
from bot.host.tables.opening import Place
from bot.host.tournaments.actions.planning import Wishes
from tests.host.rig import MOD

pytestmark = pytest.mark.standard
MONSTER = GAMES["monster"]


async def default_to_teams(rig):
    file = RulesFile(sections={"monster": replace(preset_rules(MONSTER), teams=True)})
    await rig.host.house_rules.revise(MOD, partial(changes.load, file=file))


async def test_a_default_preset_with_teams_is_refused_and_another_can_be_picked(rig, night):
    await default_to_teams(rig)

    with pytest.raises(Refusal, match=r"without teams\. Pick others with `preset`"):
        await night.post(0)
    await night.post(0, preset="Standard")

    assert (await night.read()).terms.preset == "Standard"


async def test_teams_that_were_locked_in_since_the_draft_are_refused(rig, night):
    events = rig.host.tournaments
    draft, _ = await events.draft(1, night.boss, Place(77), Wishes(game=MONSTER, start="in 2 hours"))
    await default_to_teams(rig)
    await rig.host.house_rules.revise(MOD, partial(changes.lock, game=MONSTER, is_locked=True))

    with pytest.raises(Refusal, match=r"without teams\. .* locked"):
        await events.publish(1, night.boss, int(draft.starts_at))
