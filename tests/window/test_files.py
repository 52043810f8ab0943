"""Nothing is ever lost, as the designer sees it."""

import json
import subprocess
import unittest

from studio import MOVE, StudioTest, get_clipboard, loop, tool, wait_for, xdotool

CORRIDOR = ">..C ...."


class Files(StudioTest):
    def test_text_being_typed_is_saved(self):
        path = self.write_level(CORRIDOR, [{"action": "for", "count": 3, "children": [MOVE]}])
        self.start(path)
        self.keys("alt+6")
        self.type("<b>&")
        self.keys("alt+1 Home Down Return 4 2 ctrl+s")
        self.answer("_Update and Save")
        self.wait_until_saved()

        level = self.assert_passes(path)
        self.assertEqual((level["title"]["en"], level["optimalSolution"][0]["count"]), ("<b>&", 42))
        self.find("1. <b>&", "frame")
        self.quit()

    def test_unsaved_work_comes_back_after_a_kill(self):
        path = self.write_level(CORRIDOR, [loop(MOVE)])
        drafts = self.home / ".local/state/algorithy-studio/drafts"
        self.start(path)
        self.click(self.cell(0, 1))
        self.keys("ctrl+n alt+6")
        self.type("<b>&")
        wait_for(
            lambda: (
                len(texts := [file.read_text() for file in drafts.glob("*.draft")]) == 2
                and any("<b>&" in text for text in texts)
            ),
            "two drafts",
        )
        self.kill()

        self.start()
        self.find(".*Not saved yet: <b>&.*")
        self.answer("_Restore")
        self.wait_until_in_front()
        self.find(r"• 2\. <b>&", "label")
        self.press("• 1. Test 1", "label")
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.keys("ctrl+q")
        self.find("2. <b>&")
        self.wait_for_dialog()
        xdotool("key", "alt+d")
        self.assert_exits()
        self.assertEqual(self.assert_passes(path)["map"][1][0], "wall")
        self.assertEqual(list(drafts.iterdir()), [])

    def test_outside_changes(self):
        behind = self.write_level(CORRIDOR, [loop(MOVE)], slug=1)
        front = self.write_level(CORRIDOR, [loop(MOVE)], slug=2)
        self.start(behind, front)
        self.click(self.cell(0, 1))
        for path in (behind, front):
            path.write_text(path.read_text().replace("Test", "Pulled"))
        theirs = behind.read_bytes(), front.read_bytes()
        self.find("1. Pulled 1")
        self.find("Another program has changed the file. Reloading it can be undone.")

        self.keys("ctrl+s")
        self.answer("_Cancel")
        self.assertEqual((behind.read_bytes(), front.read_bytes()), theirs)
        self.wait_until_in_front()
        self.keys("ctrl+s")
        self.answer("_Overwrite")
        self.wait_until_saved()
        self.assertEqual(self.assert_passes(front)["map"][1][0], "wall")
        self.assertEqual(behind.read_bytes(), theirs[0])
        self.quit()

    def test_a_failed_save_offers_another_place(self):
        self.excuse_gtk_leaks()
        path = self.write_level(CORRIDOR, [loop(MOVE)])
        before = path.read_bytes()
        path.chmod(0o444)
        self.start(path)
        self.click(self.cell(2, 0))
        self.keys("ctrl+s")
        self.find("The file is read-only.*")
        self.find("• 1. Test 1", "frame")
        self.answer("Save _As…")
        self.choose_file(self.home / "copy.json")
        self.find("Saved, but the game would not accept it. The solution does not win.*")
        self.assertEqual(path.read_bytes(), before)
        self.assertEqual(json.loads((self.home / "copy.json").read_text())["map"][0][2], "wall")

    def test_one_tab_never_writes_another(self):
        self.excuse_gtk_leaks()
        other = self.write_level(CORRIDOR, [loop(MOVE)], slug=1)
        before = other.read_bytes()
        self.start(other, self.write_level(CORRIDOR, [loop(MOVE)], slug=2))
        # Notices that follow each other quickly replace each other.
        self.keys("ctrl+s ctrl+s ctrl+s ctrl+s ctrl+shift+s")
        self.enter_path(other)
        self.answer("_Replace")
        self.find(".* is open in another tab.*")
        self.answer("_Cancel")
        self.assertEqual(other.read_bytes(), before)

    def test_a_duplicate_takes_the_next_slug(self):
        self.excuse_gtk_leaks()
        self.start(self.write_level(CORRIDOR, [loop(MOVE)], slug=9))
        self.keys("ctrl+shift+d")
        self.find("• 10. Test 9", "frame")
        self.keys("ctrl+s")
        self.choose_file()
        self.wait_until_saved()
        self.assertEqual(self.assert_passes(self.folder / "Level10.json")["slug"], "10")
        self.assertEqual(tool("check", self.folder).stdout, "2 levels pass\n")

    def test_a_new_level_takes_its_name_from_the_chosen_folder(self):
        self.excuse_gtk_leaks()
        self.write_level(CORRIDOR, [loop(MOVE)], slug=9)
        self.start()
        self.keys("ctrl+n ctrl+s")
        self.choose_file()
        self.find(".*/Level10.json")
        self.keys("ctrl+w ctrl+n ctrl+shift+s")
        self.choose_file()
        self.find(".*/Level11.json")
        self.assertEqual(tool("check", self.folder).stdout, "3 levels pass\n")

    def test_save_as_breaks_neither_file(self):
        self.excuse_gtk_leaks()
        self.start(self.write_level(CORRIDOR, [loop(MOVE)], slug=9))
        self.find("Findings")
        self.keys("ctrl+shift+s")
        self.choose_file()
        self.find("10. Test 9", "frame")
        self.keys("ctrl+shift+s")
        self.choose_file(self.folder / "Level40")
        self.find("40. Test 9", "frame")

        # The dialog does not know that this name is taken. A second match keeps it from completing.
        (second_match := self.folder / "Level9b.json").touch()
        self.keys("ctrl+shift+s")
        self.enter_path(self.folder / "Level9")
        self.find("The folder already has “Level9.json”.*")
        self.answer("_Cancel")
        second_match.unlink()
        self.assertEqual(tool("check", self.folder).stdout, "3 levels pass\n")

    def test_bad_input_is_named(self):
        path = self.folder / "<i>.json"
        path.write_text('{\n  "map": [["wall",]]\n}')
        self.start(path, "AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyA")
        self.find(r"The share link\n.+<i>\.json\nLine 2, column 19: JSON allows no comma.*")
        self.answer("_Close")
        self.quit()

    def test_bytes_do_not_depend_on_the_locale(self):
        saved = set()
        for locale in ("C", "de_DE", "tr_TR"):
            subprocess.run(
                ["localedef", "-i", locale, "-f", "UTF-8", self.home / f"{locale}.UTF-8"],
                check=True,
            )
            path = self.write_level(
                CORRIDOR, [{"action": "for", "count": 99, "children": [MOVE] * 20}], weight=0.5
            )
            before = path.read_bytes()
            self.start(path, LOCPATH=str(self.home), LC_ALL=f"{locale}.UTF-8")
            self.keys("3 Home Down space ctrl+s")
            wait_for(lambda path=path, before=before: path.read_bytes() != before, "the save")
            self.quit()
            self.assertEqual(self.assert_passes(path)["optimalIterations"], 2180)
            saved.add(path.read_bytes())
        self.assertEqual(len(saved), 1)

    def test_links_and_pictures(self):
        self.excuse_gtk_leaks()
        path = self.write_level("#### >..C ####", [loop(MOVE)])
        self.start(path)
        self.keys("ctrl+shift+c")
        wait_for(
            lambda: get_clipboard("image/png").startswith(b"\x89PNG"), "a picture on the clipboard"
        )
        self.keys("ctrl+l")
        self.assertEqual(
            tool("import", "-o", self.home / "linked.json", get_clipboard().decode()).returncode, 0
        )

        self.keys("ctrl+shift+e")
        self.answer("_Export…")
        self.choose_file()
        wait_for((self.folder / "Level1.png").exists, "the export")

        self.set_clipboard(
            tool("link", self.write_level("### >.C ###", [MOVE, MOVE], slug=5)).stdout
        )
        self.keys("ctrl+v")
        self.find("• 6. Test 5", "frame")
        self.find("Not saved yet")

    def test_window_state_is_remembered(self):
        path = self.write_level(CORRIDOR, [loop(MOVE)])
        self.start(path, GSETTINGS_BACKEND="keyfile")
        self.resize(1024, 600)
        self.keys("alt+5")
        self.quit()

        self.start(GSETTINGS_BACKEND="keyfile")
        self.assertEqual(self.get_size(), (1024, 600))
        self.find("1. Test 1", "frame")
        self.keys("ctrl+w")
        self.press("Level1.json", "list item")
        self.find("Cycles against blocks.*")
        self.quit()


if __name__ == "__main__":
    unittest.main()
