"""The gallery of generated levels: lessons, programs, variations and chapters."""

import json
import unittest

from studio import BUTTON, LEFT, MOVE, RIGHT, StudioTest, loop, tool, wait_for

HOOK = "######### #>......# #######.# #######.# #######.# #C......# #########"
EVERY_RIGHT = [loop(MOVE, {"action": "if", "condition": "path-right", "children": [RIGHT]})]
PALETTE = ["move-forward", "turn-left", "turn-right", "while", "if"]
CARD = r".*\. \d+ blocks, \d+ cycles"
PICKED = CARD + r"\. Picked"
DONE = "Each level is proven.*"
CHECK = "check box"


class Generating(StudioTest):
    def read_levels(self):
        levels = [json.loads(path.read_text()) for path in self.folder.glob("Level*.json")]
        return sorted(levels, key=lambda level: int(level["slug"]))

    def wait_for_levels(self, count):
        wait_for(lambda: len(list(self.folder.glob("Level*.json"))) == count, f"{count} files")
        self.wait_until_in_front()
        return self.read_levels()

    def list_picked(self):
        return [name for name in self.names() if name.endswith(". Picked")]

    def press_on_card(self, label, index):
        """Not by the pointer, which misses them where newer GTK versions say that they are."""
        self.find(label, BUTTON, index).queryAction().doAction(0)
        self.settle()

    def open_gallery(self, keys="ctrl+g"):
        self.keys(keys)
        self.wait_for_dialog()
        self.find(DONE)

    def test_a_chapter_goes_between_two_levels(self):
        self.write_level(">...C", [loop(MOVE)], 1)
        self.write_level("C...^", [LEFT, loop(MOVE)], 2)
        self.start(self.folder)
        self.open_gallery()
        self.press("Teach “switch”")
        self.keys("alt+c alt+i alt+t alt+g")
        self.find("4 levels picked")

        before = self.list_picked()
        self.press_on_card("Roll Again", 1)
        wait_for(lambda: self.list_picked() != before, "another level")
        self.find("4 levels picked")
        changed = [old != new for old, new in zip(before, self.list_picked(), strict=True)]
        self.assertEqual(changed, [False, True, False, False])

        self.keys("alt+l 2")
        self.find("4 levels picked, to go before “2. Test 2”")
        self.keys("alt+a")
        self.answer("_Rename")
        levels = self.wait_for_levels(6)
        self.assertEqual([levels[i]["title"]["en"] for i in (0, 5)], ["Test 1", "Test 2"])

        checked = tool("check", "--strict", self.folder)
        chapter = [self.folder / f"Level{slug}.json" for slug in range(2, 6)]
        self.assertEqual(tool("check", "--strict", *chapter).returncode, 0, checked.stdout)
        for path in chapter:
            review = tool("review", path).stdout
            self.assertIn("The “switch” block is needed", review)
            self.assertEqual(review.count("Meaningful"), 1)
            self.assertIn('"ice"', path.read_text())
        cycles = [level["optimalIterations"] for level in levels[1:5]]
        self.assertEqual(cycles, sorted(set(cycles)))

        self.keys("ctrl+z")
        self.assertEqual([level["slug"] for level in self.wait_for_levels(2)], ["1", "2"])

    def test_a_card_is_opened_from_the_welcome_page(self):
        self.start()
        self.press("Generate Levels…")
        self.find(DONE)
        self.press_on_card("Edit", 0)
        self.wait_until_in_front()
        self.find("Optimal: .*")
        self.find("The “if” block is needed.*")

    def test_picks_outlast_a_new_brief_and_go_to_a_chosen_folder(self):
        self.excuse_gtk_leaks()
        self.start()
        self.open_gallery()
        self.press(CARD, None, index=0)
        self.find("1 level picked")
        self.press("Teach “for”")
        self.press("Teach “if”")
        # With it, a rival beats every map of some seeds.
        self.press("Allow “if”")
        self.keys("alt+g")
        self.find("1 level picked")
        self.press(CARD, None, index=0)
        self.find("2 levels picked")

        gallery = self.wait_for_dialog()
        self.keys("alt+a")
        self.wait_for_dialog(over=gallery)
        self.keys("ctrl+l")
        self.enter_path(self.folder, over=gallery)
        self.press("Add to Folder")
        solutions = [json.dumps(level["optimalSolution"]) for level in self.wait_for_levels(2)]
        self.assertEqual(['"for"' in solution for solution in solutions], [False, True])
        self.assertEqual(tool("check", "--strict", self.folder).returncode, 0)

    def test_a_brief_that_cannot_be_met_says_why(self):
        self.start()
        self.open_gallery()
        self.press("Teach “while”")
        self.press("Allow “for”")
        self.keys("alt+g")
        self.find("“for” does the work of “while”; take it off the palette.")
        self.find("No Levels")
        self.press("Allow “for”")
        self.keys("alt+g")
        self.find(DONE)
        self.wait_gone("“for” does the work .*")

    def test_a_program_is_built_from_blocks(self):
        self.start(self.folder)
        self.open_gallery()
        self.press("Program", "page tab")
        self.press(".*: turn left", "list item")
        self.keys("Delete")
        self.keys("alt+g")
        self.find("This program is never the best.*")
        self.press(".*: move forward", "list item")
        self.keys("ctrl+z alt+g")
        self.find(DONE)
        self.press(CARD, None, index=0)
        self.keys("alt+a")
        [level] = self.wait_for_levels(1)
        self.assertEqual(level["optimalSolution"][0]["children"][1]["children"], [LEFT])

    def test_a_variation_keeps_the_selection_and_is_one_step(self):
        path = self.write_level(HOOK, EVERY_RIGHT, allowedActions=PALETTE)
        before = json.loads(path.read_text())
        self.start(path)
        self.keys("r")
        self.drag(self.cell(0, 0), self.cell(4, 2))
        self.keys("ctrl+shift+g")
        self.wait_for_dialog()
        self.keys("alt+k alt+g")
        self.press_on_card("Replace", 0)
        self.wait_until_in_front()
        self.find("Optimal: .*")
        self.keys("ctrl+s")
        self.wait_until_saved()
        after = json.loads(path.read_text())
        self.assertNotEqual([after["map"], after["target"]], [before["map"], before["target"]])
        self.assertEqual(*([row[:5] for row in level["map"][:3]] for level in (before, after)))
        self.assertEqual(*([level["id"], level["title"]] for level in (before, after)))

        self.keys("ctrl+z ctrl+s")
        self.wait_until_saved()
        self.assertEqual(json.loads(path.read_text()), before)

    def test_a_variation_replaces_no_other_level(self):
        other = self.write_level(">..C", [loop(MOVE)], slug=2)
        self.start(self.write_level(HOOK, EVERY_RIGHT, allowedActions=PALETTE))
        self.keys("r")
        self.drag(self.cell(0, 0), self.cell(4, 2))
        self.keys("ctrl+shift+g")
        gallery = self.wait_for_dialog()
        self.keys("alt+k alt+g")
        self.find("Replace", BUTTON)
        self.find(DONE)
        self.hand_over(other)
        wait_for(lambda: self.get_title() == "2. Test 2", "the other level")
        self.activate(gallery)
        self.press_on_card("Replace", 0)
        self.wait_gone("Replace")
        self.assertEqual(self.get_title(), "2. Test 2")

    def test_a_long_search_is_stopped(self):
        self.start()
        self.open_gallery()
        self.keys("alt+b 1 6 alt+g")
        self.find(".* maps tried")
        self.press("Stop")
        self.wait_gone("Stop")


if __name__ == "__main__":
    unittest.main()
