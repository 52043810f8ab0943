"""The simulated players: on the map, in a trap's row, and along a pack."""

import unittest

from studio import LEFT, MOVE, RIGHT, StudioTest, loop

# The solution goes left around the pillar, and its mirror image goes right.
PILLAR = ".C. .#{} .^."
AROUND = [LEFT, MOVE, RIGHT, MOVE, MOVE, RIGHT, MOVE]
LEAVES = ["move-forward", "turn-left", "turn-right"]


class Players(StudioTest):
    def test_a_trap_names_its_player_and_marks_the_slip(self):
        self.start(self.write_level(PILLAR.format("L"), AROUND, allowedActions=LEAVES))
        self.press("Catches a player who mixes up left and right.*", "list item")
        self.find("A player who mixes up left and right")
        self.find("Trapped at column 2, row 1, and would have won without the trap")
        self.assertEqual(self.names().count("slip"), 3)

    def test_the_best_suggestion_is_placed_from_its_row(self):
        self.start(self.write_level(PILLAR.format("."), AROUND, allowedActions=LEAVES))
        self.press("Suggest Traps")
        self.press("Place", index=0)
        self.wait_gone("The level has no trap|Place")
        self.find("Catches a player who mixes up left and right.*", "list item")
        self.keys("ctrl+z")
        self.find("The level has no trap")

    def test_the_crowd_follows_the_brush(self):
        self.start(self.write_level(">...C", [loop(MOVE)]))
        self.press("Show the Simulated Players")
        self.click(self.cell(4, 0))
        self.find("Who Ends at Column 4, Row 0")
        self.find("A player who keeps the right hand on the wall.*", "list item")

        self.keys("b 4")
        self.drag(self.cell(3, 0), self.cell(2, 0))
        self.find("◆ trapped: .*")
        self.keys("r")
        self.click(self.cell(3, 0))
        self.find("Nobody")
        self.click(self.cell(2, 0))
        self.press("A player who only goes straight on.*", "list item")
        self.find("Previewed program.*")

    def test_all_play_at_once_and_stop_at_an_edit(self):
        self.start(self.write_level(">" + "." * 30 + "C", [loop(MOVE)]))
        self.press("Show the Simulated Players")
        self.press("Play All")
        self.find("Stop")
        self.click(self.cell(5, 0))
        self.keys("2 b space")
        self.find("Play All")

    def test_a_level_that_asks_nothing_new(self):
        self.write_level(">..C", [loop(MOVE)])
        self.start(self.folder, self.write_level(">....C", [loop(MOVE)], slug=2))
        self.find("It asks nothing new: the solution of level 1 wins it just as cheaply.*")
        self.press("Folder Menu")
        self.keys("o")
        self.wait_for_dialog()
        self.find(".*while: first in level 1. .*asks nothing new: first in level 2.*")
        self.keys("Escape")


if __name__ == "__main__":
    unittest.main()
