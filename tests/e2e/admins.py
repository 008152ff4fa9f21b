"""An admin, for the tests of house rules."""

from bot.host.house_rules import RULES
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


async def open_rule(member, title, panel=None):
    """From the first page or a group's."""
    panel = panel or member.panel
    if "Back" in panel.labels and not group_menu(panel):
        await member.press("Back", panel)
    (group,) = [each for each in group_menu(panel)["options"] if each["value"] in groups_with(title)]
    return await member.press(title, await member.press(group["label"], panel))


def group_menu(panel):
    return next((each for each in panel.components if each.get("custom_id", "").endswith(":group:")), None)


def groups_with(title):
    return {rule.group.key for rule in RULES.values() if rule.title == title}


async def type_value(member, rule, value):
    await open_rule(member, rule)
    await member.press("Type a value", member.panel)
    return await member.fill(value=value)


async def pick_value(member, rule, value):
    await open_rule(member, rule)
    return await member.press(value, member.panel)


def lobby_in(sim, channel=None):
    return next(message for message in reversed(sim.messages(channel)) if message.control("Options"))
