"""Painting, building programs and playing them, with real pointer and key input."""

import json
import unittest

from studio import LEFT, MOVE, RIGHT, StudioTest, loop, wait_for, xdotool


class Editing(StudioTest):
    def test_the_main_job(self):
        path = self.write_level("####### #>...C# #.....# #######", [loop(MOVE)])
        self.start(path)
        self.find("Wins")

        self.press("Hole")
        self.drag(self.cell(3, 2), self.cell(3, 1), release=False)
        self.find("Trapped at column 3, row 1")
        self.release()
        self.press("Undo")
        self.find("Wins")

        self.drag(
            self.point("Add “move forward”"),
            self.point("start", "list item"),
            self.point("Block 2: move forward", "list item", down=0.8),
        )
        self.find("4 blocks, file says 3")
        self.find("7 cycles, file says 9")
        self.press("Update")
        self.find("4 blocks")
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(self.assert_passes(path)["optimalSolution"], [loop(MOVE, MOVE)])

    def test_a_fast_stroke_skips_no_cell(self):
        path = self.write_level(">C.......... ............", [MOVE])
        self.start(path)
        self.keys("3")
        self.drag(self.cell(0, 1), self.cell(11, 1))
        self.click(self.cell(4, 1), button=3)
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(self.assert_passes(path)["map"][1], ["ice"] * 4 + ["ground"] + ["ice"] * 7)

    def test_a_level_by_keyboard_alone(self):
        self.excuse_gtk_leaks()
        self.start()
        self.keys("ctrl+n")
        self.find("Wins")
        # A wall ahead of the mouse, and the cheese around the corner.
        self.keys("Home Right Right Right Up shift+Down shift+Down")
        self.find("Runs into a wall from column 4, row 3")
        self.keys("c Left Down space")
        self.find("Map. Column 4, row 5: Ground, with the cheese.*")

        self.keys("F6 End Up ctrl+6 Down Down 3")
        self.find("Wins")
        self.keys("alt+6")
        self.type("Rebel 1")
        self.keys("ctrl+s")
        self.choose_file()
        self.wait_until_saved()

        level = self.assert_passes(self.folder / "Level1.json")
        choice = {
            "action": "if",
            "condition": "path-ahead",
            "children": [MOVE],
            "elseChildren": [RIGHT],
        }
        self.assertEqual(level["optimalSolution"], [loop(choice)])
        self.assertEqual(level["title"], {"en": "Rebel 1"})

    def test_program_by_keyboard(self):
        self.start(self.write_level(">..C", [loop(MOVE)]))
        self.keys("F6 End 7 a plus 2 alt+Right ctrl+4 Return 1 2 Return ctrl+d Delete Home ctrl+c")
        self.assertEqual(
            " ".join(self.get_clipboard().decode().split()),
            "while { move-forward } switch { path-ahead { } path-right { for 12 { turn-left } } }",
        )
        self.keys("ctrl+v")
        self.find("11 blocks.*")
        self.keys("ctrl+q")
        self.find("Save Changes\\?")

    def test_escape_takes_back_a_drag_and_a_count(self):
        self.start(self.write_level(">..C", [{"action": "for", "count": 3, "children": [MOVE]}]))
        self.drag(
            self.point("for", "label"),
            self.point("start", "list item"),
            self.point("Add “if”"),
            release=False,
        )
        self.keys("Escape")
        self.release()
        self.keys("Home Down Return 1 5 0")
        self.find("Block 1: for 15")
        self.keys("Escape")
        self.find("Block 1: for 3")

    def test_the_wheel_scrolls_past_counts(self):
        loops = [{"action": "for", "count": 3, "children": [MOVE]}] * 20
        self.start(self.write_level(">..C", loops))
        xdotool("mousemove", *self.point("Repeat count", "spin button", index=0))
        xdotool("click", "--repeat", 60, "--delay", 30, 5)
        self.find("Block 39: for 3")
        self.find("1. Test 1", "frame")

    def test_a_click_on_a_control_ends_typing(self):
        path = self.write_level(">..C ....", [loop(MOVE)])
        self.start(self.folder, path)
        self.click(self.cell(3, 1))
        for control in ("Line", "Ice", "Step Forward", "Wins", "Undo", "Add “turn left”"):
            self.keys("F6 alt+6")
            self.assert_ends_typing(control)
        self.press("Filter", "entry|text")
        self.assert_ends_typing("Hole")
        self.keys("b Home Down space")
        self.find("Map. Column 0, row 1: Hole")

    def test_a_click_within_a_field_keeps_the_keyboard(self):
        self.start(self.write_level(">..C", [{"action": "for", "count": 3, "children": [MOVE]}]))
        for across in (0.15, 0.9):
            self.click(self.point("Repeat count", "spin button", across))
        self.find("Block 1: for 4")
        self.keys("ctrl+a 7")
        self.find("Block 1: for 7")

    def assert_ends_typing(self, control):
        self.assertIn(self.get_focus().getRoleName(), ("entry", "text"))
        self.press(control)
        self.assertNotIn(self.get_focus().getRoleName(), ("entry", "text"), control)

    def test_cells_travel_between_tabs(self):
        first = self.write_level(">C... ~#L..", [MOVE], slug=1)
        second = self.write_level(">C... .....", [MOVE], slug=2)
        self.start(second, first)
        self.keys("r")
        self.drag(self.cell(0, 1), self.cell(2, 1))
        self.keys("ctrl+c")
        self.assertEqual(self.get_clipboard(), b"~#L\n")
        self.keys("ctrl+Page_Up")
        self.click(self.cell(2, 1), button=3)
        self.keys("ctrl+v")
        self.find("• 2. Test 2")
        self.keys("x ctrl+s")
        self.wait_until_saved()
        self.assertEqual(
            self.assert_passes(second)["map"][1], ["ground", "ground", "lava", "wall", "ice"]
        )

    def test_a_zoomed_map_comes_back_at_another_size(self):
        self.start(*(self.write_level(">..C", [loop(MOVE)], slug=slug) for slug in (1, 2)))
        self.keys("ctrl+plus")
        for width in (1100, 1200):
            self.keys("ctrl+Page_Up")
            self.resize(width, 700)
            self.keys("ctrl+Page_Down")
            self.find("2. Test 2", "frame")

    def test_debugger(self):
        self.start(self.write_level(">. #C", [MOVE, RIGHT, MOVE]))
        self.keys("period period comma")
        self.find("Step 1 of 3 · 1 cycle so far")
        self.press("Play")
        self.find("The mouse has reached the cheese")
        self.find("Step 3 of 3 · 3 cycles so far")
        self.keys("x")
        self.find("Step 0 of 3")

    def test_try_under_the_starter(self):
        starter = [{"action": "while", "movable": False}]
        path = self.write_level(">O. ... C..", [loop(RIGHT, MOVE, LEFT)], defaultActions=starter)
        self.start(path)
        self.keys("alt+3 Home 1")
        self.find("Nothing can go before the starter’s pinned blocks")
        self.keys("Down 1 F5")
        self.find("Used 3 blocks, 3 cycles")
        self.find("It would not have won without that trap either.")
        self.keys("Up 3 Down 1 2 F5")
        self.find("Used 6 blocks, 6 cycles")
        self.find("1. Test 1", "frame")

        self.press("Make Solution…")
        self.find("The stored numbers go from 5 blocks, 9 cycles to 6 blocks, 6 cycles.")
        self.answer("_Make Solution")
        self.wait_until_in_front()
        self.keys("ctrl+s")
        wait_for(lambda: json.loads(path.read_text())["optimalActionCount"] == 6, "the save")
        self.assert_passes(path)


if __name__ == "__main__":
    unittest.main()
