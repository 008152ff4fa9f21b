"""Records against a member or a computer player, and who leads."""

from bot.cli.simulated.autopilot import final_post, open_table
from bot.cli.simulated.direct import DirectPilot
from tests.e2e.test_album import played
from tests.e2e.test_seasons import beat
from tests.host.stats.test_stats import finish


async def test_stats_take_a_member_and_show_my_record_against_them(sim, ann, ben, cat):
    await beat(sim, ann, ben, times=3)
    await beat(sim, ben, ann)

    page = await ben.command("stats", member=ann)
    assert "You and Ann" in page.text
    assert "**Ann** leads the rivalry 3–1." in page.text
    assert "Won 1 · lost 3 · tied 0" in page.text
    assert "no record yet" in (await ben.select("rival:monster", [cat], page)).text
    assert "someone else" in (await ben.select("rival:monster", [ben], page)).text
    assert "You: 4 games" in (await ben.command("stats", member=ben)).text


async def test_a_rematchs_lobby_and_final_post_say_who_leads(sim, ann, ben):
    async def score():
        (record,) = await sim.host.stats.rivals.against(sim.guild.id, ben.id, ann.id)
        return f"leads the rivalry {record.wins}–{record.losses}."

    end = await played(sim, [ann, ben])
    assert "⚔️" not in end.text
    await beat(sim, ben, ann, times=4)

    await ann.press("Rematch", end)
    lobby = next(each for each in reversed(sim.messages()) if "Join" in each.labels)
    assert f"**{ben.mention}** {await score()}" in lobby.text
    await ben.press("Rematch", end)
    await DirectPilot(sim).play_out([ann, ben])

    assert f"**Ben** {await score()}" in final_post(ann).text


async def test_a_final_post_with_pings_and_a_tall_picture_has_room_for_who_leads(sim, ann, ben):
    for _ in range(3):
        await finish(sim.host.store, 1, (ben.id, 0), (ann.id, 1), guild=sim.guild.id, game="abominations")
    await open_table("abominations", [ann, ben], preset="Quick")
    while not (end := final_post(ann)):
        await sim.pass_time(120)
        await DirectPilot(sim).go_round([ann, ben])

    assert "Thank you for playing" in end.text
    assert "**Ben** leads the rivalry" in end.text


async def test_wins_against_a_computer_player_are_kept_and_told_after_a_rematch(sim, ann):
    assert "haven't finished" in (await ann.press("Rivals", await ann.command("stats"))).text
    await open_table("monster", [ann], preset="Quick", computers=1)
    await DirectPilot(sim).play_out([ann])
    await ann.press("Rematch", final_post(ann))
    await DirectPilot(sim).play_out([ann])

    verdicts = [each.text.partition("\n")[0] for each in sim.messages() if "Rematch" in each.labels]
    wins, losses = (sum(f"{name} wins" in each for each in verdicts) for name in ("Ann", "Igor"))
    assert wins + losses
    assert f"{max(wins, losses)}–{min(wins, losses)}." in final_post(ann).text
    page = await ann.press("Rivals", await ann.command("stats"))
    assert f"🧪 Igor · **{wins} win{'s' * (wins != 1)}** in 2 games" in page.text
