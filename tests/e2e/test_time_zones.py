async def test_the_local_time_is_beside_each_suggestion_and_shown_after_saving(sim, ann):
    (first, *_) = await ann.actor.autocomplete(sim.channel, "settings", "time_zone", "mumb")
    assert first["name"] == "05:30 · Mumbai, India"

    for sent in (first["value"], first["name"], "Mumbai"):
        await ann.command("settings", time_zone="UTC")
        assert "Mumbai, India, where it is 05:30" in (await ann.command("settings", time_zone=sent)).text


async def test_the_page_goes_on_naming_the_place_that_was_picked(sim, ann):
    await ann.press("Oregon", await ann.command("settings", time_zone="Salem"))

    assert "Salem, Oregon, United States, where" in (await ann.command("settings", pings="silence")).text
    assert (await sim.host.people.preferences_of(ann.id)).zone == "America/Los_Angeles"


async def test_a_zone_that_was_saved_without_a_place_is_named_by_its_own_city(sim, ann):
    await sim.host.store.people.save(ann.id, b'{"zone":"Asia/Kolkata"}')

    assert "Kolkata, India, where" in (await ann.command("settings")).text


async def test_a_word_for_several_clocks_saves_nothing_until_one_is_picked_and_then_all_that_was_given(
    sim, ann
):
    question = await ann.command("settings", time_zone="IST", quiet_from=0, quiet_until=8, pings="dm")
    assert (await sim.host.people.preferences_of(ann.id)).zone is None

    await ann.press("Dublin", question)

    saved = await sim.host.people.preferences_of(ann.id)
    assert (saved.zone, saved.quiet.start, saved.quiet.end, saved.ping) == ("Europe/Dublin", 0, 8, "dm")
