"""Other keyboards, drags past an edge, and what undo leaves alone."""

import json
import os
import subprocess
import time
import unittest

from studio import LEFT, MOVE, RIGHT, StudioTest, get_clipboard, loop, wait_for, xdotool

# By their place on a US keyboard.
KEY_3, KEY_6, KEY_E, KEY_Z, KEY_PERIOD = 12, 15, 26, 52, 60
PAD_1, PAD_2, PAD_6, PAD_7, PAD_DELETE = 87, 88, 85, 79, 91
CONTROL, NUM_LOCK = 37, 77


class Hands(StudioTest):
    def use_layout(self, layout):
        # The keyboard that xdotool types on takes a layout only once it is the one in use.
        xdotool("key", "Shift_L")
        subprocess.run(["setxkbmap", layout], check=True)
        self.settle()

    def tearDown(self):
        self.use_layout("us")
        super().tearDown()

    def copy_program(self):
        self.keys("Home ctrl+c")
        return " ".join(get_clipboard().decode().split())

    def test_azerty(self):
        self.start(self.write_level(">..C", [loop(MOVE)]))
        self.use_layout("fr")
        self.keys(f"{KEY_3} Right space")
        self.find("Map. Column 1, row 0: Ice")
        self.keys(f"F6 End {KEY_6}")
        self.find("Block 3: if path ahead")
        self.keys(f"alt+{KEY_3}")
        self.find("Build a program, as a player would")

    def test_cyrillic(self):
        self.start(self.write_level(">~.C", [loop(MOVE)]))
        for layout in ("ru", "ru,us"):
            self.use_layout(layout)
            self.keys(f"{KEY_E} Home Right space")
            self.find("Map. Column 1, row 0: Ground")
            self.keys(f"{CONTROL}+{KEY_Z}")
            self.find("Map. Column 1, row 0: Ice")
            self.keys(f"{KEY_PERIOD}")
            self.find("Step 1 of 2 .*")
            self.keys("shift+F5")

    def test_the_number_pad(self):
        self.start(self.write_level(">..C", [loop(MOVE)]))
        self.keys(f"{PAD_6} {PAD_6} {PAD_7} {PAD_6} {NUM_LOCK} {PAD_2} {NUM_LOCK} KP_Enter")
        self.find("Map. Column 1, row 0: Wall")
        self.keys(f"F6 {PAD_1} {NUM_LOCK} {PAD_2} {PAD_1} {NUM_LOCK} {PAD_DELETE}")
        self.assertEqual(self.copy_program(), "while { move-forward } turn-left")

    def test_no_key_fails_silently(self):
        self.start(self.write_level(">..C", [loop(MOVE)]))
        for keys, notice in (
            ("ctrl+z", "There is nothing to undo"),
            ("ctrl+c", "Select some cells first"),
            ("comma", "The run is at its start"),
            ("ctrl+u", "There are no measured numbers to store"),
            ("F9", "No folder is open"),
            ("F6 Delete", "Select a block first"),
            ("Home Down alt+Up", "It cannot move any further that way"),
            ("a", "Select a “switch”, or anything in one, first"),
            ("Down plus", "Select a block with a count or a condition first"),
            ("u", "Select a loop or a conditional first"),
            ("alt+3 b", "In Try the map stays as it is.*"),
        ):
            self.keys(keys)
            self.find(notice)

    def test_add_branch_from_deep_inside(self):
        branches = [{"condition": "path-ahead", "children": [loop(MOVE)]}]
        self.start(self.write_level(">..C", [{"action": "switch", "branches": branches}]))
        self.keys("F6 Home Down Down Down Down")
        self.assertEqual(self.get_focus().name, "Program. Block 3: move forward")
        self.keys("a")
        self.assertEqual(self.get_focus().name, "Program. case path left")
        self.keys("a a a")
        self.find("The “switch” has every branch already")

    def test_a_stroke_past_the_edge_scrolls_the_map(self):
        path = self.write_level(" ".join([">C" + "." * 58] + ["." * 60] * 59), [MOVE])
        self.start(path)
        left, top, width, height = self.box(self.find("Map", "table"))
        middle = (left + width // 2, top + height // 2)
        xdotool("mousemove", *middle)
        self.keys("ctrl+plus " * 9)

        def count_walls():
            self.keys("ctrl+s")
            self.wait_until_saved()
            return sum(row.count("wall") for row in json.loads(path.read_text())["map"])

        # A flick far past the edge has had no time to scroll.
        far = (middle[0] + 800, middle[1])
        xdotool("mousedown", 1, "mousemove", *far, "mouseup", 1)
        self.assertLess(count_walls(), 10)

        self.drag(middle, far, release=False)
        time.sleep(0.5)
        self.release()
        self.assertGreater(count_walls(), 10)

    def test_a_slow_display_loses_no_click(self):
        path = self.write_level(">" + "." * 20 + "C", [loop(MOVE)])
        self.start(
            path,
            LD_PRELOAD=os.environ["ALG_SLOW_DISPLAY"],
            ASAN_OPTIONS=os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
        )
        (left, y), (right, _) = self.cell(0, 0), self.cell(20, 0)
        # Each wall changes the verdict, and so the layout, while the button is down.
        for column in range(20, 0, -1):
            xdotool("mousemove", left + (right - left) * column // 20, y, "sleep", 0.3)
            xdotool("mousedown", 1, "sleep", 0.02 + 0.003 * column, "mouseup", 1, "sleep", 0.2)
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(json.loads(path.read_text())["map"][0].count("wall"), 20)

    def test_a_drag_past_the_edge_scrolls_the_program(self):
        self.start(self.write_level(">C", [MOVE] + [LEFT, RIGHT] * 40))
        start = self.point("Block 1: move forward", "list item", across=0.2)
        _, below = self.point("Verdict", "status bar")
        self.drag(start, (start[0], start[1] + 60), (start[0], below), release=False)
        self.find("Block 81: turn right")
        time.sleep(0.5)
        xdotool("mousemove", *self.point("Block 81: turn right", "list item", down=0.8))
        self.release()
        self.find("Block 81: move forward")

    def test_undo_and_a_reload_keep_the_selection_and_the_folds(self):
        path = self.write_level(">..C ~#..", [loop(MOVE), LEFT, RIGHT])
        self.start(path)
        self.keys("r Down shift+Right alt+Right ctrl+z ctrl+c")
        self.assertEqual(get_clipboard(), b"~#\n")

        self.keys("F6 Home Down Left Down 1 ctrl+z")
        self.assertEqual(self.get_focus().name, "Program. Block 3: turn left")
        path.write_text(path.read_text().replace("Test 1", "Reloaded"))
        self.find("1. Reloaded", "frame")
        for keys in ("Shift_L", "ctrl+z"):
            self.keys(keys)
            self.assertEqual(self.get_focus().name, "Program. Block 3: turn left")
            self.assertNotIn("Block 2: move forward", self.names())
        self.keys("F6 ctrl+c")
        wait_for(lambda: get_clipboard() == b"~#\n", "the same cells")


if __name__ == "__main__":
    unittest.main()
