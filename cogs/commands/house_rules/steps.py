"""What each press on the pages of one set of rules does."""

from typing import Any

from bot.games.house_rules import Group
from bot.host.house_rules import Names, Rule, declared, groups_of
from cogs.commands.house_rules.editors import editor, value_modal
from cogs.commands.house_rules.ids import UNLIST, EditorAction
from cogs.commands.house_rules.numbers import numbers_among, numbers_modal, retyped
from cogs.commands.house_rules.pages import RuleScope, group_page, reset_question
from cogs.interactions.reply import Reply

_LIST_STEPS = EditorAction.FLIPPED, EditorAction.TICKED
_GROUP_STEPS = EditorAction.GROUP, EditorAction.ASK_NUMBERS, EditorAction.NUMBERS


async def take_step(reply: Reply, scope: RuleScope, step: str, key: str) -> None:
    """The press is not yet acknowledged if the step opens a modal. An unknown key opens the first page."""
    rules = declared(scope.rules)
    groups = {group.key: group for group in groups_of(scope.rules)}
    key = key.rpartition(".")[0] if step in _LIST_STEPS else key or reply.value
    if step == EditorAction.RESET_ALL:
        await reply.show(reset_question(scope))
    elif step == EditorAction.CONFIRM_RESET:
        await reply.show((await scope.set({key: rule.standard for key, rule in rules.items()})).page())
    elif step in _GROUP_STEPS and key in groups:
        await _in_group(reply, scope, step, groups[key])
    elif key not in rules:
        await reply.show(scope.page())
    elif step == EditorAction.ASK:
        await reply.ask(value_modal(scope, rules[key]))
    elif step in (EditorAction.OPEN, EditorAction.TICKED):
        await reply.show(editor(scope, rules[key], reply.interaction.guild))
    else:
        changed = await scope.set(_values(reply, scope, rules[key], step))
        await reply.show(group_page(changed, rules[key].group))


async def _in_group(reply: Reply, scope: RuleScope, step: str, group: Group) -> None:
    members = groups_of(scope.rules)[group]
    if step == EditorAction.ASK_NUMBERS and numbers_among(members):
        id = scope.id_for(EditorAction.NUMBERS, group.key)
        await reply.ask(numbers_modal(group.title, id, members, scope.rules))
    elif step == EditorAction.NUMBERS:
        await reply.show(group_page(await scope.set(retyped(reply.fields, scope.rules)), group))
    else:
        await reply.show(group_page(scope, group))


def _values(reply: Reply, scope: RuleScope, rule: Rule, step: str) -> dict[str, Any]:
    match step:
        case EditorAction.RESET:
            return {rule.key: rule.standard}
        case EditorAction.TYPED:
            return {rule.key: rule.read(reply.fields.get("value", ""), language=reply.language)}
        case EditorAction.PICKED:
            return {rule.key: rule.read(" ".join(reply.values))}
        case EditorAction.FLIPPED if isinstance(rule.kind, Names):
            kept = [each for each in rule.value_in(scope.rules) if UNLIST + each not in reply.values]
            added = [each for each in reply.values if not each.startswith(UNLIST)]
            return {rule.key: rule.read(", ".join([*kept, *added]))}
    return {}
