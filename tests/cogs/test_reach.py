import ast
from pathlib import Path

import cogs


def test_no_cog_reaches_past_the_host_for_its_store_or_its_repository():
    reached = [
        f"{file.name}:{node.lineno}"
        for file in Path(cogs.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("store", "repository", "engine")
    ]
    assert reached == []
