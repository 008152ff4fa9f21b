async def test_the_local_time_is_beside_each_suggestion_and_shown_after_saving(sim, ann):
    (first, *_) = await ann.actor.autocomplete(sim.channel, "settings", "time_zone", "mumb")
    assert (first["name"], first["value"]) == ("05:30 · Mumbai, India", "Asia/Kolkata")

    assert "Kolkata, where it is 05:30" in (await ann.command("settings", time_zone="Mumbai")).text


async def test_a_word_for_several_clocks_saves_nothing_until_one_is_picked_and_then_all_that_was_given(
    sim, ann
):
    question = await ann.command("settings", time_zone="IST", quiet_from=0, quiet_until=8, pings="dm")
    assert (await sim.host.preferences_of(ann.id)).zone is None

    await ann.press("Dublin", question)

    saved = await sim.host.preferences_of(ann.id)
    assert (saved.zone, saved.quiet.start, saved.quiet.end, saved.ping) == ("Europe/Dublin", 0, 8, "dm")
