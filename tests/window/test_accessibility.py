"""Every control has a name, and the keyboard is never trapped."""

import re
import unittest

from studio import MOVE, StudioTest, loop, name_of, walk

CONTROLS = {
    "check box",
    "combo box",
    "entry",
    "list",
    "list box",
    "list item",
    "menu item",
    "page tab",
    "push button",
    "radio button",
    "slider",
    "spin button",
    "table",
    "text",
    "toggle button",
}
EVERY_BLOCK = [
    {"action": "for", "count": 1, "children": [{"action": "if", "condition": "path-left"}]},
    {"action": "switch", "branches": [{"condition": "default", "children": [loop(MOVE)]}]},
]


class Accessibility(StudioTest):
    maxDiff = None

    def assert_all_named(self):
        self.settle()
        controls = [node for node in self.nodes() if node.getRoleName() in CONTROLS]
        # GTK 4.8 names a widget without a name after its class.
        unnamed = [
            (node.getRoleName(), name_of(node.parent), [part.name for part in walk(node)][:5])
            for node in controls
            if re.fullmatch("|(Gtk|Adw|Alg)[A-Z].*", name_of(node))
        ]
        self.assertGreater(len(controls), 5)
        self.assertEqual(unnamed, [])

    def test_every_control_has_a_name(self):
        path = self.write_level(">..C .O..", EVERY_BLOCK)
        self.start(self.folder)
        self.find("24\\. .*")
        self.assert_all_named()
        self.press("1. Test 1.*", "list item")
        self.find("Beaten: .*")
        self.press("Show")
        self.press("Keep on the Map")
        self.assert_all_named()
        for keys in ("alt+4", "alt+5", "alt+6", "alt+2", "alt+3", "alt+1 ctrl+n"):
            self.keys(keys)
            self.assert_all_named()
        for keys, heading in (("ctrl+r", "Resize the Map"), ("ctrl+shift+e", "Export the Level")):
            self.keys(keys)
            self.find(heading)
            self.assert_all_named()
            self.answer("_Cancel")
            self.wait_until_in_front()
        self.assertTrue(path.exists())

    def test_the_canvas_and_the_tree_say_where_the_cursor_is(self):
        self.start(self.write_level(">~.C", [loop(MOVE)]))
        self.keys("Right")
        self.assertEqual(self.get_focus().name, "Map. Column 1, row 0: Ice")
        self.keys("F6 End Up")
        self.assertEqual(self.get_focus().name, "Program. Block 2: move forward")
        self.keys("Delete")
        self.assertEqual(self.get_focus().name, "Program. Block 1: while not at the cheese")
        self.find("Infinite loop: keeps coming back.*", "label")

    def test_tab_comes_round(self):
        self.start(self.write_level(">..C", EVERY_BLOCK))
        self.find("Beaten: .*")
        seen = []
        while len(seen) < 80 and seen.count("Map") < 2:
            seen.append(self.get_focus().name)
            self.keys("Tab")
        self.assertEqual(seen.count("Map"), 2, seen)
        self.assertIn("Program", seen)

    def test_the_folder_gives_way_on_a_small_screen(self):
        self.write_level(">C", [MOVE], slug=2)
        self.start(self.folder, self.write_level(">..C", EVERY_BLOCK))
        self.resize(1024, 600)
        self.assertEqual(self.get_size(), (1024, 600))
        self.keys("shift+F6 End Return")
        self.find("2. Test 2", "frame")
        self.keys("Right")
        self.assertEqual(self.get_focus().name, "Map. Column 1, row 0: Ground, with the cheese")


if __name__ == "__main__":
    unittest.main()
