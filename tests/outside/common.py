"""What the tests that use other people's programs share."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CELLS = {".": "ground", "#": "wall", "~": "ice", "L": "lava", "O": "hole"}
MOVE, LEFT, RIGHT = ({"action": name} for name in ("move-forward", "turn-left", "turn-right"))


def sample_level():
    """A valid level with every kind of cell."""
    return {
        "id": "0b9d6a52-51c7-4f0e-9d3c-6f6f0c1a7e42",
        "title": {"en": '<b>Cheese</b> & "crumbs"', "sr-Latn-RS": "Mrvičasti sir"},
        "slug": "3",
        "width": 5,
        "height": 3,
        "map": [[CELLS[sign] for sign in row] for row in ["#LL.O", ".~~..", "##.O#"]],
        "player": {"x": 0, "y": 1, "color": "teal"},
        "target": {"x": 4, "y": 1},
        "allowedActions": ["move-forward", "turn-left", "for", "while", "if", "switch"],
        "looks": {"ground": {"terrain": "forest"}},
        "optimalActionCount": 3,
        "optimalIterations": 5,
        "optimalSolution": [{"action": "while", "children": [{"action": "move-forward"}]}],
    }


def fork_level(*rows):
    """Two ways round a wall. The solution takes the upper one."""
    solution = [LEFT, MOVE, RIGHT, MOVE, MOVE, RIGHT, MOVE]
    return sample_level() | {
        "width": 4,
        "map": [[CELLS[sign] for sign in row] for row in rows],
        "target": {"x": 2, "y": 1},
        "allowedActions": ["move-forward", "turn-left", "turn-right"],
        "optimalSolution": solution,
        "optimalActionCount": 8,
        "optimalIterations": 7,
    }


TEMPTING = fork_level("....", ".#.#", ".O.#")
POINTLESS = fork_level("...O", ".#.#", "...#")
BEATEN = fork_level("....", "...#", "...#")


def numbered(number, level=None, **changes):
    identity = {"id": f"{number:08}-0000-4000-8000-000000000000", "slug": str(number)}
    return (level or sample_level()) | identity | changes


class ToolTest(unittest.TestCase):
    """Each test has a folder of its own, which is also the home of what it runs."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write_level(self, level, name="Level3.json"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(level))
        return path

    def run_program(self, *command, status=0, **environment):
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=os.environ | {"HOME": str(self.folder)} | environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        if status is not None:
            self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def run_tool(self, *arguments, **options):
        return self.run_program(os.environ["ALG_LEVEL_TOOL"], *arguments, **options)
