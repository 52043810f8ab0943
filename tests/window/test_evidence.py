"""Rivals as blocks, the debugger, and tries."""

import json
import unittest

from PIL import Image
from studio import LEFT, MOVE, RIGHT, StudioTest, get_clipboard, loop, name_of, wait_for, walk


def repeat(count, *children):
    return {"action": "for", "count": count, "children": list(children)}


def choice(condition, yes, no):
    return {"action": "if", "condition": condition, "children": yes, "elseChildren": no}


class Evidence(StudioTest):
    def read_tree(self, name):
        """Each row's name, and its remark."""
        rows = [node for node in walk(self.find(name, "list")) if node.getRoleName() == "list item"]
        return {name_of(row): [name_of(part) for part in walk(row)][-1] for row in rows}

    def wait_for_remarks(self, name, expected):
        wait_for(
            lambda: expected.items() <= self.read_tree(name).items(),
            lambda: f"{expected} in {self.read_tree(name)}",
        )

    def count_pixels(self, color):
        left, top, width, height = self.box(self.find(r"Map(\. .*)?", "table"))
        self.screenshot(picture := self.home / "map.png")
        area = Image.open(picture).convert("RGB").crop((left, top, left + width, top + height))
        return list(area.getdata()).count(color)

    def test_a_rival_is_shown_as_blocks_and_played(self):
        self.start(self.write_level(">...C", [repeat(5, MOVE)]))
        self.find(".* less loop overhead .5 against 8. and fewer cycles after the cheese .*")
        self.press("Show")
        self.find("On the same route, it has less loop overhead .*")
        self.wait_for_remarks(
            "Previewed program.*",
            {"Block 1: while not at the cheese": "×1 · 9", "Block 2: move forward": "×4 · 4"},
        )
        self.keys("period period")
        self.wait_for_remarks("Previewed program.*", {"Block 1: while not at the cheese": "pass 2"})
        self.wait_for_remarks("Program.*", {"Block 1: for 5": "×1 · 17"})

        self.press("Block 1: while not at the cheese", "list item")
        self.keys("Delete 1 ctrl+c")
        self.assertEqual(get_clipboard().split(), b"while { move-forward }".split())
        self.keys("Escape")
        self.wait_gone("Previewed program.*")
        self.find("1. Test 1", "frame")

    def test_two_rivals_look_different(self):
        first, second = (0xB5, 0x17, 0x9E), (0x00, 0x69, 0x5C)
        self.start(self.write_level(">...C", [repeat(5, MOVE)]))
        self.press("Show")
        wait_for(lambda: self.count_pixels(first) > 100, "the rival's path")
        self.press("Keep on the Map")
        wait_for(lambda: self.count_pixels(first) == 0, "the kept path to be another")
        self.keys("alt+5")
        self.find("while { move-forward }", "image")
        self.press("Plain Route: 5 blocks, 4 cycles", "list item")
        self.find("Previewed program.*")
        self.assertGreater(min(self.count_pixels(first), self.count_pixels(second)), 100)

    def test_passes_choices_and_breakpoints(self):
        turning = repeat(10, choice("path-ahead", [MOVE], [RIGHT]))
        self.start(self.write_level(">.. ##. ##C", [turning]))
        self.keys("period period period")
        self.find("Step 3 of 5 · 12 cycles so far")
        self.wait_for_remarks(
            "Program.*",
            {"Block 1: for 10": "pass 3 of 10", "Block 2: if path ahead": "no", "else": "chosen"},
        )

        self.keys("F6 Home Down Down Down F4")
        self.find("Step 4 of 5 .*")
        self.keys("shift+F5")
        _, top, _, height = self.box(self.find("Block 4: turn right", "list item"))
        self.click((self.box(self.find("Program.*", "list"))[0] + 13, top + height // 2))
        self.keys("F5")
        self.find("Step 3 of 5 .*")
        self.find("Play", "push button")
        self.find("Step 3 of 5 .*")
        self.keys("ctrl+b shift+F5 F5")
        self.find("The mouse has reached the cheese")

    def test_a_block_that_never_runs_is_not_run_to(self):
        self.start(self.write_level(">C", [MOVE, LEFT]))
        self.keys("F4")
        self.find("Select a block first")
        self.keys("F6 End F4")
        self.find("The run ends before it comes to that block")

    def test_a_try_keeps_its_outcome_back(self):
        path_color = (0x1C, 0x64, 0xD8)
        self.start(self.write_level(">..C", [repeat(4, MOVE)]))
        self.find("Beaten: .*")
        self.keys("alt+3 1 1 1 Home")
        self.find("Play it to see how it ends")
        self.assertFalse({"Wins", "3 cycles", "Step 0 of 3", "×1 · 1"} & set(self.names()))
        self.assertFalse([name for name in self.names() if "eaten" in name])
        self.assertEqual(self.count_pixels(path_color), 0)

        self.press("Play the Try")
        self.find("Wins")
        self.find("4 blocks, the optimum is 3")
        self.find("3 cycles, the optimum is 14")
        self.assertGreater(self.count_pixels(path_color), 100)
        self.keys("2")
        self.find("Play it to see how it ends")
        self.keys("period period")
        self.find("Runs into a wall from column 0, row 0")

    def test_a_terrain_is_chosen_by_its_swatch(self):
        path = self.write_level(">..C", [loop(MOVE)], looks={"wall": {"terrain": "amber"}})
        self.start(path)
        self.keys("alt+6")
        self.press("Amber", "label")
        self.keys("End Return ctrl+s")
        self.wait_until_saved()
        looks = json.loads(path.read_text())["looks"]
        self.assertEqual(looks["ground"], looks["wall"])
        self.assertNotEqual(looks["wall"], {"terrain": "amber"})
        self.assert_passes(path)


if __name__ == "__main__":
    unittest.main()
