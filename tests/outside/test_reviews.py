"""The commands diff and report: as git drives one, and as an HTML parser reads the other."""

import base64
import io
import json
import os
import unittest
from html.parser import HTMLParser

from common import CELLS, ToolTest, sample_level
from PIL import Image

MOVE, LEFT, RIGHT = ({"action": name} for name in ("move-forward", "turn-left", "turn-right"))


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


def numbered(number, **changes):
    identity = {"id": f"{number:08}-0000-4000-8000-000000000000", "slug": str(number)}
    return sample_level() | identity | changes


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]


class PackTest(ToolTest):
    def write_packs(self):
        self.write_level(numbered(1), "old/Level1.json")
        self.write_level(numbered(1), "new/Renamed.json")
        self.write_level(numbered(2), "old/Level2.json")
        self.write_level(numbered(2, author="Someone"), "new/Level2.json")
        self.write_level(numbered(3), "old/Level3.json")
        self.write_level(numbered(10), "new/Level10.json")
        self.write_level({"name": "game"}, "new/package.json")


class Diff(PackTest):
    def diff(self, *paths, status=1):
        lines = self.run_tool("diff", "--json", *paths, status=status).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def test_moved_trap_is_one_change_with_both_verdicts(self):
        (answer,) = self.diff(self.write_level(TEMPTING, "a"), self.write_level(POINTLESS, "b"))
        (change,) = answer["changes"]
        self.assertEqual(
            [change[key] for key in ("kind", "from", "at", "before", "after")],
            ["trap-moved", {"x": 1, "y": 2}, {"x": 3, "y": 0}, "meaningful", "dead-end"],
        )
        self.assertEqual(len(answer["cells"]), 2)

    def test_verdicts(self):
        shortcut = fork_level("....", "...#", ".O.#")
        (answer,) = self.diff(self.write_level(TEMPTING, "a"), self.write_level(shortcut, "b"))
        moves = {
            change["kind"]: (change["before"], change["after"]) for change in answer["changes"]
        }
        self.assertEqual(moves, {"cells": ("wall", "ground"), "optimum": ("optimal", "beaten")})

    def test_layout_is_no_change(self):
        self.write_level(TEMPTING, "a")
        (self.folder / "b").write_text(json.dumps(TEMPTING, indent=3, sort_keys=True))
        self.assertEqual(self.run_tool("diff", "a", "b").stdout, "")

    def test_folders(self):
        self.write_packs()
        self.assertEqual(
            [
                (answer["old"], answer["new"], answer["status"])
                for answer in self.diff("old", "new")
            ],
            [
                ("old/Level2.json", "new/Level2.json", "changed"),
                (None, "new/Level10.json", "added"),
                ("old/Level1.json", "new/Renamed.json", "same"),
                ("old/Level3.json", None, "removed"),
            ],
        )

    def test_unusable_input(self):
        self.write_level(TEMPTING, "a")
        (self.folder / "broken").write_text("{")
        self.assertIn("Line 1", self.run_tool("diff", "a", "broken", status=2).stderr)
        self.run_tool("diff", "missing", "a", status=2)
        self.run_tool("diff", "-", "-", status=2)

    def test_as_git_difftool(self):
        self.write_level(TEMPTING, "Level1.json")
        self.write_level(TEMPTING, "Level2.json")
        self.run_program("git", "init")
        self.run_program("git", "add", ".")
        self.write_level(POINTLESS, "Level1.json")
        (self.folder / "Level2.json").unlink()
        tool = f"'{os.environ['ALG_LEVEL_TOOL']}' diff"
        output = self.run_program("git", "difftool", "-y", "-x", tool).stdout
        self.assertIn("The trap moved from column 1, row 2 to column 3, row 0", output)
        self.assertIn("Level2.json: Removed", output)


class Report(PackTest):
    def report(self, *arguments, status=0):
        self.run_tool("report", "-o", "page.html", *arguments, status=status)
        return Page(self.folder / "page.html")

    def test_page_is_self_contained(self):
        page = self.report(self.write_level(TEMPTING))
        anchors = [f"#{name}" for name in page.values("id")]
        self.assertEqual(page.values("href"), anchors)
        self.assertEqual(len(page.values("src")), 2, "the solution and the trap's witness")
        for source in page.values("src"):
            kind, data = source.split(",")
            self.assertEqual(kind, "data:image/png;base64")
            Image.open(io.BytesIO(base64.b64decode(data))).verify()
        for words in ("Optimal", "Meaningful", "turn-right move-forward turn-left"):
            self.assertIn(words, page.text)

    def test_names_stay_text(self):
        markup = "'\"><script>&amp;"
        self.write_level(numbered(1, title={"en": "Plain"}), "old/Level1.json")
        self.write_level(numbered(1, title={"en": markup}, slug=markup), f"new/{markup}.json")
        self.write_level(numbered(2, map=[[markup]]), "new/Level2.json")
        page = self.report("--base", "old", "new", status=2)
        self.assertNotIn("script", [tag for tag, _ in page.tags])
        self.assertIn(f"new/{markup}.json", page.text)
        self.assertIn(f"“Plain” → “{markup}”", page.text)
        self.assertIn("The game accepts 0 of 2 levels.", page.text)

    def test_base(self):
        self.write_packs()
        page = self.report("--base", "old", "new")
        self.assertIn("3 levels differ from the base.", page.text)
        self.assertEqual(page.values("class").count("pair"), 1)
        self.assertEqual(page.values("id"), ["level-1", "level-2", "level-3", "level-0"])
        self.assertNotIn("Removed", self.report("--base", "old", "new/Level2.json").text)

    def test_duplicates(self):
        self.write_level(numbered(1), "pack/a.json")
        self.write_level(numbered(2, slug="1"), "pack/b.json")
        self.assertIn("“a.json” has the same slug", self.report("pack").text)

    def test_inputs_are_never_overwritten(self):
        self.write_packs()
        for name in ("old/Level3.json", "new/Level2.json"):
            self.run_tool("report", "--base", "old", "new", "-o", name, status=2)
            self.assertIn("id", json.loads((self.folder / name).read_bytes()))


if __name__ == "__main__":
    unittest.main()
