import ast
import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import parlor_games as parlor
from parlor_games import _native

CRATE = Path(__file__).parents[1]


def run(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    return done.stdout


def is_documented(node):
    is_setter = any(getattr(each, "attr", None) == "setter" for each in node.decorator_list)
    return not is_setter and not node.name.startswith("_")


def definitions(node, owner):
    for child in node.body:
        if isinstance(child, ast.ClassDef | ast.FunctionDef) and is_documented(child):
            yield child, getattr(owner, child.name)
            yield from definitions(child, getattr(owner, child.name))


def test_editors_and_help_show_the_same_docstrings():
    stub = ast.parse(Path(parlor.__file__).with_name("_native.pyi").read_text(encoding="utf-8"))
    for written, native in definitions(stub, _native):
        assert ast.get_docstring(written).split() == inspect.getdoc(native).split(), written.name


def test_the_docstring_and_the_manual_run():
    assert doctest.testmod(parlor).failed == 0
    manual = (CRATE.parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_environments_are_optional():
    program = """
import sys
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
import parlor_games as parlor
print(len(parlor.Batch("go", 2).masks))
try:
    parlor.pettingzoo_env("go")
except ImportError as error:
    print(error)
"""
    assert run("-Ic", program) == "2\npettingzoo_env needs PettingZoo: pip install pettingzoo\n"


@pytest.mark.parametrize(
    ("example", "size", "last_line"),
    [
        ("learn_sevens", 20, "verdict: first"),
        ("self_play_go", "60 1", "verdict: undecided"),
        ("tree_search", 2, "verdict: undecided"),
        ("dask_cluster", 500, "the same as on one machine: True"),
    ],
)
def test_an_example_runs(example, size, last_line):
    assert (
        run(CRATE / "examples" / f"{example}.py", *str(size).split()).splitlines()[-1] == last_line
    )
