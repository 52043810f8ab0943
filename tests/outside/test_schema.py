"""The JSON Schema, in python-jsonschema's hands, beside `check`."""

import json
import unittest

from common import ROOT, ToolTest, sample_level
from jsonschema import Draft202012Validator

SCHEMA = json.loads((ROOT / "data" / "level.schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)
MOVE = {"action": "move-forward"}


def after_the_win(block, size=1):
    """Nothing after a `while` runs before the win, so these keep the level winning."""
    return {
        "optimalSolution": [*sample_level()["optimalSolution"], block],
        "optimalActionCount": 3 + size,
        "optimalIterations": 6,
    }


VALID = [
    {},
    {"note": None, "author": 7},
    {"id": "0B9D6A52-51C7-4F0E-9D3C-6F6F0C1A7E42"},
    {"title": {"xx": "é" * 80}},
    {"width": 5.0},
    {"looks": {"lava": {}}},
    {"defaultActions": [{"action": "for", "movable": False}]},
    {"defaultActions": [{"action": "if", "movable": True, "branches": [{"condition": "default"}]}]},
    after_the_win({"action": "if", "condition": "path-left"}),
    after_the_win({"action": "switch", "branches": [{"condition": "default", "children": []}]}),
]

INVALID = [
    {"id": "0b9d6a52-51c7-4f0e-9d3c-6f6f0c1a7e42\n"},
    {"title": {}},
    {"title": {"en": " \u00a0\ufeff"}},
    {"title": {"en": "x" * 81}},
    {"slug": 3},
    {"slug": "3\n"},
    {"slug": "1" * 17},
    {"map": [["Ground"] * 5] * 3},
    {"player": {"x": 0, "y": 1, "direction": None}},
    {"target": {"x": 4}},
    {"allowedActions": ["while", "move-forward", "while"]},
    {"looks": {"grass": {}}},
    {"looks": {"wall": {"terrain": "grass"}}},
    {"defaultActions": [MOVE]},
    {"optimalIterations": 3000000001},
    after_the_win({"action": "start"}),
    after_the_win(MOVE | {"count": 2}),
    after_the_win(MOVE | {"children": []}),
    after_the_win({"action": "while", "children": []}),
    after_the_win({"action": "if", "condition": "default"}),
    after_the_win({"action": "switch", "branches": []}),
    after_the_win({"action": "switch", "branches": [{"condition": "default"}]}),
    after_the_win({"action": "for", "count": 100, "children": [MOVE]}, size=2),
]

# The rules that docs/front-ends.md lists as beyond a schema.
BEYOND_A_SCHEMA = [
    {"width": 6},
    {"target": {"x": 5, "y": 1}},
    {"title": {"en": "🐭" * 41}},
    {"allowedActions": ["move-forward"]},
    {"optimalIterations": 6},
]


class Schema(ToolTest):
    def assert_verdicts(self, changes, schema, gate):
        for change in changes:
            with self.subTest(change=change):
                level = sample_level() | change
                self.assertEqual(VALIDATOR.is_valid(level), schema)
                self.run_tool("check", self.write_level(level), status=0 if gate else 1)

    def test_is_a_schema(self):
        Draft202012Validator.check_schema(SCHEMA)

    def test_valid(self):
        self.assert_verdicts(VALID, schema=True, gate=True)

    def test_invalid(self):
        self.assert_verdicts(INVALID, schema=False, gate=False)

    def test_beyond_a_schema(self):
        self.assert_verdicts(BEYOND_A_SCHEMA, schema=True, gate=False)

    def test_required_keys(self):
        for key in sample_level().keys() - {"looks"}:
            level = sample_level()
            del level[key]
            self.assertFalse(VALIDATOR.is_valid(level), key)

    def test_bundled_levels(self):
        paths = sorted((ROOT / "levels").glob("*.json"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path=path.name):
                VALIDATOR.validate(json.loads(path.read_bytes()))


if __name__ == "__main__":
    unittest.main()
