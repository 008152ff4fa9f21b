"""Any rules that the checks accept, made from the same declaration as the checks."""

from hypothesis import reject
from hypothesis import strategies as st

from bot.host.house_rules.declaration import STANDARDS, changed, declared
from bot.host.house_rules.kinds import Channels, Names, Numbers, OneChannel, Role, Time
from bot.host.house_rules.tidying import BadRules

IDS = st.integers(1, 2**63 - 1)


def values_of(kind, at_the_edges):
    match kind:
        case Numbers():
            return st.tuples(*[values_of(kind.each, at_the_edges)] * kind.count)
        case Names():
            return st.lists(st.sampled_from(list(kind.names)), max_size=3).map(
                lambda names: kind.read(",".join(names))
            )
        case Time():
            return st.just("none") | st.integers(30, 604800).map(lambda seconds: kind.read(f"{seconds}s"))
        case Channels():
            return st.sets(IDS, max_size=25).map(sorted)
        case Role() | OneChannel():
            return st.none() | IDS
    values = kind.every_value
    return st.sampled_from([values[0], values[-1]] if at_the_edges and isinstance(values, range) else values)


@st.composite
def any_section(draw, name, at_the_edges=False):
    standard = STANDARDS[name]
    values = {key: draw(values_of(rule.kind, at_the_edges)) for key, rule in declared(standard).items()}
    try:
        return changed(standard, values)
    except BadRules:
        reject()


any_sections = st.fixed_dictionaries({name: any_section(name) for name in STANDARDS})
