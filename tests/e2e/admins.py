"""An admin, for the tests of house rules."""

from cogs.commands.house_rules.wording import UNCHANGED


def add_admin(sim, name="Ada", channel=None):
    return sim.add_member(name, channel, manage_guild=True)


async def set_rule(admin, rule, value):
    panel = await admin.command("houserules set", rule=rule, value=str(value))
    assert "Saved" in panel.text or UNCHANGED in panel.text, panel
    return panel


async def offer_file(admin, text):
    data = text.encode() if isinstance(text, str) else text
    return await admin.command("houserules import", file=("rules.toml", data))


async def exported(admin):
    (file,) = (await admin.command("houserules export")).uploads
    return file.data.decode()


async def type_value(member, rule, value):
    await member.press(rule, member.panel)
    await member.press("Type a value", member.panel)
    return await member.fill(value=value)


async def pick_value(member, rule, value):
    await member.press(rule, member.panel)
    return await member.press(value, member.panel)


def lobby_in(sim, channel=None):
    return next(message for message in reversed(sim.messages(channel)) if message.control("Options"))
