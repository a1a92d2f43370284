"""The source's syntax trees, parsed once for all the tests that read them."""

import ast
from functools import cache


@cache
def nodes_of(path):
    """Every node of a file, beginning with the module itself."""
    return list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
