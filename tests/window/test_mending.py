"""Mends as cards, for one level and for a folder; and where the cheese could go."""

import json
import unittest

from studio import LEFT, MOVE, RIGHT, StudioTest, loop, tool

# Turning right at each wall crosses this room with a block less than the staircase.
ROOM = "######### ##..##### ##...#### #.#...<.# #......## ##.....## #...#..## #C..##### #########"
STAIRS = [loop(MOVE, LEFT, MOVE, RIGHT)]
PALETTE = ["move-forward", "turn-left", "turn-right", "for", "while", "if"]
HOOK = "######### #>......# #######.# #######.# #C......# #########"
EVERY_RIGHT = [loop(MOVE, {"action": "if", "condition": "path-right", "children": [RIGHT]})]
CARD = "list item"


class Mending(StudioTest):
    def write_beaten(self, slug=1):
        return self.write_level(ROOM, STAIRS, slug, allowedActions=PALETTE)

    def assert_proven(self, path):
        self.assertEqual(tool("check", "--strict", path).returncode, 0)

    def test_a_card_is_previewed_and_applied_as_one_step(self):
        path = self.write_beaten()
        self.start(path)
        self.press("Mend…")
        self.press("Put a wall at column 3, row 1", CARD)
        self.find("Preview: the mend is not applied yet")

        # A click on a previewed map paints nothing.
        self.click(self.cell(4, 4))
        self.wait_gone("Preview: .*")
        self.find("A shorter program exists")

        self.press("Put a wall at column 3, row 1", CARD)
        self.keys("ctrl+Return")
        self.find("Optimal: .*")
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assert_proven(path)
        self.assertEqual(json.loads(path.read_text())["map"][1][3], "wall")
        self.keys("ctrl+z")
        self.find("A shorter program exists")

    def test_parts_are_kept_and_edits_confined(self):
        self.start(self.write_beaten())
        self.keys("ctrl+shift+m")
        self.find("Put a wall at column 3, row 1", CARD)
        self.keys("r")
        self.drag(self.cell(4, 3), self.cell(5, 4))
        self.press("Only the selected cells", "check box")
        self.wait_gone("Put a wall at column 3, row 1")
        self.find("Put a wall at column 4, row 3", CARD)
        self.press("Map")
        self.press("Palette")
        self.wait_gone("Put a wall.*|Take “if”.*")
        self.press("Pin “while”, “move forward” in the starter", CARD)
        self.press("Apply")
        self.find("Optimal: .*")

    def test_cards_follow_an_edit_and_say_why_there_is_none(self):
        self.start(self.write_level(">...C", [MOVE] * 4))
        self.press("Mend…")
        self.find("No change of the map helps, however large: .*", CARD)
        self.press("Play the Rival")
        self.find("Previewed program.*")
        self.keys("Escape 2")
        self.click(self.cell(2, 0))
        self.find("Runs into a wall.*")
        self.wait_gone("Adopt the best program")

    def test_a_trap_is_dug(self):
        path = self.write_level(HOOK, EVERY_RIGHT)
        self.start(path)
        self.press("Add a Trap…")
        self.press("Put a trap at .*", CARD, index=0)
        self.press("Apply")
        self.find("Catches a player who .*", CARD)
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assert_proven(path)

    def test_an_avoidable_block_is_made_needed(self):
        self.start(self.write_level(HOOK, EVERY_RIGHT))
        self.press("Make It Needed…")
        self.press("Take “for” off the palette", CARD)
        self.press("Apply")
        self.find("The “while” block is needed.*", CARD)

    def test_the_cheese_shows_what_each_cell_takes(self):
        self.start(self.write_level(HOOK, EVERY_RIGHT))
        self.keys("c")
        self.click(self.cell(7, 1))
        self.find("The cheese here takes 3 blocks")
        self.find("while { move-forward }")
        self.keys("Down")
        self.find("Map. Column 7, row 2: Ground. The cheese here takes 5 blocks")
        self.keys("b")
        self.wait_gone("The cheese here .*")

    def test_a_folder_is_mended_but_for_a_level_with_edits(self):
        paths = [self.write_beaten(slug) for slug in (1, 2, 3)]
        before = paths[2].read_bytes()
        self.start(self.folder, paths[0], paths[2])
        self.keys("2")
        self.click(self.cell(7, 3))
        self.press("Folder Menu")
        self.keys("m")
        self.find(".*It has unsaved edits, so mend it in its tab.*")
        self.find("Apply", index=0)
        self.wait_gone(".*Its mends are being searched.*")
        self.keys("alt+a")
        self.wait_gone("Apply")
        self.assert_proven(paths[0])
        self.assert_proven(paths[1])
        self.assertEqual(paths[2].read_bytes(), before)

        self.keys("Escape")
        self.wait_until_in_front()
        self.keys("ctrl+Page_Up")
        self.find("Optimal: .*")


if __name__ == "__main__":
    unittest.main()
