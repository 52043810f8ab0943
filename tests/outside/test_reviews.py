"""The commands diff and report: as git drives one, and as an HTML parser reads the other."""

import base64
import io
import json
import os
import re
import unittest
from html.parser import HTMLParser

from common import BEATEN, MOVE, POINTLESS, ROOT, TEMPTING, ToolTest, fork_level, numbered
from PIL import Image


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.source = path.read_text(encoding="utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]

    def sections(self):
        return [attributes["id"] for tag, attributes in self.tags if tag == "section"]

    def paths(self):
        return re.findall("<small class='path'>(.*?)</small>", self.source)

    def group(self, name):
        """A part of the answer: its sentence, then the targets of its links."""
        (markup,) = re.findall(f"<div id='{name}'.*?</div>", self.source)
        return re.findall("<h2.*?>(.*?)</h2>", markup) + re.findall("href='#(.*?)'", markup)

    def new_rules(self):
        return re.findall("<li><span class='badge change'>New<.*?<small>(.*?)<", self.source)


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


class Progression(ToolTest):
    def test_routes_of_the_campaign_agree_with_their_traces(self):
        answers = self.run_tool("review", "--json", ROOT / "levels").stdout.splitlines()
        self.assertEqual(len(answers), 24)
        for answer in map(json.loads, answers):
            trace = json.loads(self.run_tool("run", "--json", "--trace", answer["file"]).stdout)
            cells = [len(step["trail"]) for step in trace["trace"]]
            measures = answer["progression"]
            self.assertEqual(measures["routeLength"], sum(cells), answer["file"])
            self.assertEqual(measures["turns"], cells.count(0), answer["file"])


class Report(PackTest):
    def report(self, *arguments, status=0):
        self.run_tool("report", "-o", "page.html", *arguments, status=status)
        return Page(self.folder / "page.html")

    def write_pack(self, folder, *levels):
        for number, level in enumerate(levels, 1):
            self.write_level(numbered(number, level), f"{folder}/Level{number}.json")

    def test_page_is_self_contained(self):
        page = self.report(self.write_level(TEMPTING))
        self.assertLessEqual(set(page.values("href")), {f"#{name}" for name in page.values("id")})
        self.assertEqual(page.values("src"), [])
        pieces = dict(re.findall(r"\.(p\d+){background-image:url\((.*?)\)}", page.source))
        self.assertEqual(len(pieces), page.source.count("url("))
        used = {name for names in page.values("class") for name in re.findall(r"\bp\d+", names)}
        self.assertEqual(set(pieces), used)
        for source in pieces.values():
            kind, data = source.split(",")
            self.assertEqual(kind, "data:image/png;base64")
            Image.open(io.BytesIO(base64.b64decode(data))).verify()

    def test_pictures_share_their_art(self):
        self.write_pack("one", TEMPTING)
        self.write_pack("many", *[TEMPTING] * 5)
        one, many = (self.report(name).source.count("url(") for name in ("one", "many"))
        self.assertEqual(one, many)

    def test_answer_comes_first(self):
        self.write_pack("pack", TEMPTING, BEATEN, TEMPTING | {"optimalIterations": 1}, POINTLESS)
        page = self.report("pack")
        self.assertEqual(page.group("broken"), ["1 level is broken", "level-3"])
        self.assertEqual(page.group("beaten"), ["1 level is beaten", "level-2"])
        self.assertEqual(page.group("warned"), ["1 other level has warnings", "level-4"])
        self.assertLess(page.source.index("id='beaten'"), page.source.index("<table"))
        self.assertNotIn("the base", page.text)

    def test_long_answer_is_folded_but_whole(self):
        self.write_pack("pack", *[BEATEN] * 15)
        page = self.report("pack")
        self.assertEqual(page.group("beaten")[1:], [f"level-{n}" for n in range(1, 16)])
        self.assertIn("<summary>3 more</summary>", page.source)

    def test_unfinished_search_promises_nothing(self):
        page = self.report("--timeout=0.000001", ROOT / "levels/Level23.json")
        self.assertEqual(page.group("beaten"), ["No level is known to be beaten"])
        self.assertEqual(page.group("undecided"), ["1 level is not fully decided", "level-23"])

    def test_rival_is_labelled_and_priced(self):
        text = self.report(self.write_level(BEATEN)).text
        self.assertIn("Solution8 blocks, 7 cycles", text)
        self.assertIn("Beats the solution3 blocks, 2 cyclesmove forward ×1 · 1 cycle", text)

    def test_witness_and_legend(self):
        page = self.report(self.write_level(TEMPTING))
        self.assertIn("Caught by the trap8 blocks, 4 cyclesTrapped", page.text)
        self.assertIn("turn-right move-forward turn-left", page.text)
        self.assertIn("Solution Mouse Cheese Ground Wall Hole Columns", page.text)
        self.assertIn("Caught by the trap Where it fails Its way without the trap", page.text)

    def test_anchors_are_unique_and_safe(self):
        slugs = ["7", "7", "07", "7_2", "a b/'#%", "мышь", "", None]
        for number, slug in enumerate(slugs):
            self.write_level(numbered(number, slug=slug), f"pack/{number}.json")
        self.write_level(numbered(9, map=[["?"]]), "pack/9.json")
        self.write_level(numbered(9, map=[["?"]]), "more/9.json")
        page = self.report("pack", "more", status=2)
        self.assertEqual(
            page.sections(),
            ["level-7", "level-7_2", "level-07", "level-7-2", "level-a-b"]
            + ["file-5-json", "file-6-json", "file-7-json", "file-9-json", "file-9-json_2"],
        )
        self.assertCountEqual(page.values("id"), set(page.values("id")))

    def test_paths_are_relative(self):
        self.write_packs()
        page = self.report("--base", self.folder / "old", self.folder / "new/../new")
        self.assertEqual(
            page.paths(),
            ["new/Level2.json", "old/Level3.json", "new/Level10.json", "new/Renamed.json"],
        )
        self.assertNotIn(self.folder.name, page.source)

        page = self.report(ROOT / "levels/Level1.json")
        self.assertEqual(page.paths(), ["levels/Level1.json"])
        self.assertNotIn(str(ROOT), page.source)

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
        changed = ["level-2", "level-3", "level-10"]
        self.assertEqual(page.group("changed"), ["3 levels differ from the base", *changed])
        self.assertEqual(page.values("class").count("pair"), 1)
        self.assertEqual(page.sections(), [*changed, "level-1"])
        self.assertNotIn("Removed", self.report("--base", "old", "new/Level2.json").text)

    def test_new_findings(self):
        self.write_pack("old", TEMPTING, BEATEN, POINTLESS)
        self.write_pack("new", BEATEN, BEATEN, POINTLESS, POINTLESS)
        page = self.report("--base", "old", "new")
        self.assertEqual(page.group("new"), ["3 findings are new", "level-1", "level-4", "level-4"])
        self.assertEqual(page.new_rules(), ["beaten", "dead-end", "nothing-new"])
        self.assertEqual(self.report("--base", "new", "new").group("new"), ["No finding is new"])

    def test_progression_marks_a_level_that_asks_nothing_new(self):
        self.write_pack("pack", TEMPTING, TEMPTING)
        source = self.report("pack").source
        (marked,) = re.findall("Asking nothing new.*?<div", source)
        self.assertEqual(re.findall("href='#(.*?)'", marked), ["level-2"])
        self.assertIn("<path class='stale' d='M1.5 0v-100'/>", source)

    def test_findings_that_only_moved_are_not_new(self):
        wider = fork_level("#...O", "#.#.#", "#...#")
        wider |= {"width": 5, "player": {"x": 1, "y": 1}, "target": {"x": 3, "y": 1}}
        slower = BEATEN | {"optimalActionCount": 9, "optimalIterations": 8}
        slower["optimalSolution"] = [*BEATEN["optimalSolution"], MOVE]
        blocked = TEMPTING | {"optimalSolution": [MOVE]}
        self.write_pack("old", POINTLESS, BEATEN, blocked)
        self.write_pack("new", wider, slower, blocked | {"author": "Someone"})
        page = self.report("--base", "old", "new")
        self.assertEqual(page.group("changed")[0], "3 levels differ from the base")
        self.assertEqual(page.new_rules(), [])

    def test_unchanged_level_can_have_a_new_finding(self):
        self.write_pack("old", TEMPTING)
        self.write_pack("new", TEMPTING)
        self.write_level(numbered(2, TEMPTING, slug="1"), "new/Twin.json")
        page = self.report("--base", "old", "new")
        self.assertEqual(page.group("changed")[1:], ["level-1_2"])
        self.assertEqual(page.group("new")[1:], ["level-1", "level-1_2"])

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
