"""Starting and ending: sessions, quitting, signals, drafts and tabs."""

import json
import re
import signal
import subprocess
import unittest

import pyatspi
from studio import MOVE, RIGHT, StudioTest, loop, tool, wait_for, xdotool

CORRIDOR = ">...C ....."


class Session(StudioTest):
    def write_levels(self, count):
        return [self.write_level(CORRIDOR, [loop(MOVE)], slug=n + 1) for n in range(count)]

    def list_drafts(self):
        return list(self.home.glob(".local/state/algorithy-studio/drafts/*.draft"))

    def list_tabs(self):
        """From left to right. The first such label is the header bar's."""
        labels = [
            (node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).x, name)
            for node, name in self.named_nodes()
            if re.fullmatch(r"(• )?\d\. Test \d", name) and node.getRoleName() == "label"
        ]
        return [name for _, name in sorted(labels[1:])]

    def wait_for_tabs(self, *names):
        wait_for(lambda: self.list_tabs() == list(names), lambda: f"{names}: {self.list_tabs()}")

    def is_maximized(self):
        command = ["xprop", "-id", self.window, "_NET_WM_STATE"]
        return b"MAXIMIZED" in subprocess.run(command, capture_output=True, check=True).stdout

    def test_the_session_comes_back(self):
        self.keep_settings()
        first, second, third, gone = self.write_levels(4)
        self.start(self.folder, third, first, gone, second)
        self.press("1. Test 1", "label")
        xdotool("mousemove", *self.point("1. Test 1", "label", index=0), "click", "--repeat", 2, 1)
        wait_for(self.is_maximized, "the window to be maximized")
        self.quit()

        gone.unlink()
        self.start()
        self.wait_for_tabs("3. Test 3", "1. Test 1", "2. Test 2")
        self.find("1. Test 1", "frame")
        self.find("3 levels")
        wait_for(self.is_maximized, "the window to be maximized again")

    def test_only_a_drag_chooses_the_width_of_a_pane(self):
        self.start(*self.write_levels(1))
        size = self.get_size()

        def get_width():
            return self.find_box("Program.*", "list")[2]

        usual = get_width()
        left, top, _, height = self.find_box("Program.*", "list")
        self.drag(*((left - step, top + height // 2) for step in (1, 20, 150)))
        chosen = get_width()
        self.assertGreater(chosen, usual + 100)

        self.press("Line")
        self.resize(1024, 600)
        wait_for(lambda: get_width() < chosen, "the window to force a narrower pane")
        self.press("Brush")
        self.resize(*size)
        wait_for(lambda: get_width() == chosen, "the chosen width to come back")
        self.keys("ctrl+n")
        self.assertEqual(get_width(), chosen)

    def test_a_start_that_opens_nothing(self):
        (self.folder / "Level1.json").write_text("{")
        self.start("Level1.json", "Level2.json")
        self.find("(?s).*Level1.json\n.+Level2.json\n.+", "label")
        self.answer("_Close")
        self.find("Start From a Copy of a Campaign Level")

    def test_a_link_and_a_second_launch(self):
        (first,) = self.write_levels(1)
        linked = tool("link", self.write_level("### >.C ###", [MOVE, MOVE], slug=2))
        self.start(linked.stdout.strip())
        self.find("• 1. Test 2", "frame")
        self.hand_over(first.name)
        self.find("1. Test 1", "frame")
        self.hand_over()
        self.wait_for_tabs("• 1. Test 2", "1. Test 1")

    def test_quitting_asks_one_question(self):
        first, second = self.write_levels(2)
        self.start(self.folder, first)
        self.click(self.cell(0, 1))
        self.press(r"2\. Test 2 .*", "list item")
        self.find("2. Test 2", "frame")
        self.keys("3")
        self.click(self.cell(2, 0))
        self.keys("ctrl+n alt+6")
        self.type("Third")

        self.keys("ctrl+q")
        self.find("1. Test 1\n2. Test 2\n  Saving updates its stored numbers.\n3. Third")
        self.answer("_Cancel")
        self.wait_until_in_front()
        self.keys("ctrl+q")
        self.find("Save All")
        self.wait_for_dialog()
        xdotool("key", "alt+s")
        self.assert_exits()

        self.assertEqual(self.assert_passes(first)["map"][1][0], "wall")
        self.assertEqual(self.assert_passes(second)["optimalIterations"], 7)
        self.assertEqual(self.assert_passes(self.folder / "Level3.json")["title"]["en"], "Third")
        self.assertEqual(self.list_drafts(), [])

    def test_a_try_is_not_dropped_unasked(self):
        self.start(*self.write_levels(1))
        self.keys("alt+3 2 ctrl+w")
        self.find("1. Test 1\n  Its program in Try is in no file, and will be lost.")
        self.answer("_Cancel")
        self.find("1. Test 1", "frame")

    def test_a_signal_loses_no_edit(self):
        (path,) = self.write_levels(1)
        for column, number in enumerate((signal.SIGTERM, signal.SIGHUP)):
            self.start(path)
            if column > 0:
                self.answer("_Restore")
                self.wait_until_in_front()
            self.click(self.cell(column, 1))
            self.find("• 1. Test 1", "frame")
            self.end_by(number)

        self.start()
        self.answer("_Restore")
        self.wait_until_in_front()
        self.find("• 1. Test 1", "frame")
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(json.loads(path.read_text())["map"][1][:3], ["wall", "wall", "ground"])

    def test_a_second_studio_leaves_live_drafts_alone(self):
        first, second = self.write_levels(2)
        self.start(first)
        self.click(self.cell(0, 1))
        (draft,) = wait_for(self.list_drafts, "the draft")

        self.start_beside(second)
        self.find("It asks nothing new.*")
        self.click(self.cell(0, 1))
        # It has looked at the drafts by the time that it writes its own.
        wait_for(lambda: len(self.list_drafts()) == 2, "its own draft")
        self.assertNotIn("Restore Unsaved Work?", self.names())
        self.quit()
        self.assertEqual(self.list_drafts(), [draft])

    def test_a_failed_draft_is_shown(self):
        (self.home / ".local").write_text("in the way")
        self.start(*self.write_levels(1))
        self.click(self.cell(0, 1))
        self.find("No draft of your edits can be kept, so a crash would lose them. .+")
        self.keys("ctrl+s")
        self.wait_gone("No draft of your edits can be kept.*")

    def test_a_tab_stays_on_the_bar(self):
        paths = self.write_levels(3)
        self.start(*paths)
        self.press("2. Test 2", "label")
        self.click(self.cell(0, 1))
        for end in ((1595, 995), self.cell(2, 0)):
            x, y = self.point("• 2. Test 2", "label")
            self.drag((x, y), (x + 10, y + 20), (x + 10, y + 120), (x + 10, y + 200), end)
            self.wait_for_tabs("1. Test 1", "• 2. Test 2", "3. Test 3")
            self.find("• 2. Test 2", "frame")

        x, y = self.point("• 2. Test 2", "label")
        self.drag((x, y), (x - 20, y), (x - 200, y), (x - 420, y))
        self.wait_for_tabs("• 2. Test 2", "1. Test 1", "3. Test 3")
        self.click(self.cell(1, 1))
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(json.loads(paths[1].read_text())["map"][1][:2], ["wall", "wall"])

    def test_a_picture_does_not_outlive_the_window(self):
        program = [{"action": "if", "condition": "path-ahead", "elseChildren": [RIGHT]}, MOVE]
        for _ in range(90):
            program = [{"action": "for", "count": 99, "children": program}]
        (path,) = self.write_levels(1)
        level = json.loads(path.read_text())
        level |= {"width": 256, "height": 256, "optimalSolution": program}
        level |= {"map": [["ground"] * 256] * 256, "target": {"x": 128, "y": 128}}
        path.write_text(json.dumps(level))
        self.start(path)
        self.keys("ctrl+shift+c")
        self.quit()

    def test_a_huge_title_stretches_nothing(self):
        (path,) = self.write_levels(1)
        self.start(path)
        size = self.get_size()
        path.write_text(path.read_text().replace("Test 1", "W" * 5000 + "\\n" * 300))
        self.find("1. W{80}…", "frame")
        self.click(self.cell(0, 1))
        self.keys("alt+6 ctrl+q")
        dialog = self.wait_for_dialog()
        geometry = xdotool("getwindowgeometry", "--shell", dialog)
        width, height = (int(line.split("=")[1]) for line in geometry.split()[3:5])
        self.assertEqual(self.get_size(), size)
        self.assertLess(width, size[0])
        self.assertLess(height, size[1])


if __name__ == "__main__":
    unittest.main()
