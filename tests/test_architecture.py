"""The shape of the source, where a linter has no rule for it."""

import ast
import graphlib
import re
from collections import defaultdict

import grimp
import pytest

from dealerdesk.games.registry import GAMES
from dealerdesk.games.table.state import TableState
from support.command import ROOT
from support.syntax import nodes_of

APP = ROOT / "app" / "dealerdesk"
SOURCES = sorted(
    path for folder in ("app", "database", "resources") for path in (ROOT / folder).rglob("*.py")
)
BUILD_SOURCES = sorted((ROOT / "build").rglob("*.py"))
GAME_WORDS = re.compile(
    r"sic.?bo|hold.?em|poker|baccarat|roulette|black.?jack|\bdarts?\b|\bcoups?\b", re.IGNORECASE
)


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("dealerdesk", "dealerdesk_db", cache_dir=None)


def nodes(paths):
    return ((path, node) for path in paths for node in nodes_of(path))


def places(found):
    return [f"{path.relative_to(ROOT)}:{node.lineno}" for path, node in found]


def test_shared_code_names_no_game():
    shared = (path for path in SOURCES if not set(GAMES) & set(path.relative_to(ROOT).parts))
    naming = {path for path in shared if GAME_WORDS.search(path.read_text(encoding="utf-8"))}
    assert naming == {APP / "games" / "registry.py", APP / "games" / "presets.py", APP / "cli" / "phh.py"}


def test_no_game_imports_another(graph):
    for module in graph.modules:
        named = [
            set(GAMES) & set(each.split(".")) for each in graph.find_modules_directly_imported_by(module)
        ]
        assert len(set().union(set(GAMES) & set(module.split(".")), *named)) <= 1, module


def test_there_is_no_import_cycle_even_for_types_or_inside_a_function(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)


def test_any_is_rare():
    uses = [
        (path, node)
        for path, node in nodes(SOURCES + BUILD_SOURCES)
        if getattr(node, "id", None) == "Any" or (isinstance(node, ast.alias) and node.name == "Any")
    ]
    assert len(uses) <= 15, places(uses)


def is_call_of(node, name):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) == name


def test_types_are_declared_and_not_probed():
    probes = [
        (path, node)
        for path, node in nodes(SOURCES)
        if (isinstance(node, ast.Assert) and is_call_of(node.test, "isinstance"))
        or (is_call_of(node, "getattr") and len(node.args) == 3)
        or is_call_of(node, "hasattr")
    ]
    assert places(probes) == []


def test_a_type_name_has_one_meaning():
    defined = defaultdict(list)
    for path in SOURCES:
        for node in nodes_of(path)[0].body:
            name = (
                getattr(node.targets[0], "id", "")
                if isinstance(node, ast.Assign)
                else getattr(node, "name", "")
            )
            if re.fullmatch(r"[A-Z]\w*[a-z]\w*", name):
                defined[name].append(path.name)
    assert {name: files for name, files in defined.items() if len(files) > 1} == {}


def is_dense(node):
    if isinstance(node, ast.Assign):
        return isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)
    if isinstance(node, ast.IfExp):
        return any(isinstance(part, ast.IfExp) for part in ast.walk(node) if part is not node)
    return isinstance(node, ast.Starred) and isinstance(node.value, ast.Tuple)


def test_a_line_does_one_thing():
    assert places((path, node) for path, node in nodes(SOURCES + BUILD_SOURCES) if is_dense(node)) == []


def test_the_tables_code_has_one_duration_and_one_timer():
    table = [path for path in SOURCES if {"games", "rounds"} & set(path.relative_to(ROOT).parts)]
    durations = [
        node.id
        for _path, node in nodes(table)
        if isinstance(node, ast.Name)
        and isinstance(node.ctx, ast.Store)
        and re.fullmatch(r"[A-Z_]*(SECONDS|_MS|PAUSE|DELAY|TIMEOUT)[A-Z_]*", node.id)
    ]
    assert durations == ["PAUSE_SECONDS"]
    texts = {path: path.read_text(encoding="utf-8") for path in table}
    assert [path.name for path in table if re.search(r"QTimer|QDeadlineTimer", texts[path])] == [
        "countdown.py"
    ]
    started = {number for text in texts.values() for number in re.findall(r"\.start\((\d+)\)", text)}
    assert started == {"0"}


def test_no_widget_writes_to_the_tables_state():
    """Only `Dealing` holds it, and it is frozen."""
    assert TableState.__struct_config__.frozen
    writes = [
        (path, node)
        for path, node in nodes(path for path in SOURCES if {"ui", "rounds"} & set(path.parts))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ("now" in (node.attr, getattr(node.value, "attr", ""), getattr(node.value, "id", "")))
    ]
    assert {path.name for path, _node in writes} == {"dealing.py"}
