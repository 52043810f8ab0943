"""The open folder: arranging it, its index and its titles."""

import json
import re
import unittest

from studio import MOVE, StudioTest, loop, tool, wait_for

CORRIDOR = ">...C ....."


class Pack(StudioTest):
    def write_pack(self, titles, listed=None):
        for slug, title in enumerate(titles, 1):
            self.write_level(
                CORRIDOR, [loop(MOVE)], slug=slug, title={"en": title, "sr-Latn-RS": title * 2}
            )
        slugs = listed or range(1, len(titles) + 1)
        (self.folder / "index.ts").write_text(
            "".join(f"import Level{slug} from './Level{slug}.json';\n" for slug in slugs)
            + "\nconst registry = {\n"
            + "".join(f"\t'Level{slug}.json': {{ default: Level{slug} }},\n" for slug in slugs)
            + "};\n"
        )

    def read(self, slug):
        return json.loads((self.folder / f"Level{slug}.json").read_text())

    def read_order(self):
        """None while a change is under way."""
        try:
            slugs = re.findall(r"import Level(\d+)", (self.folder / "index.ts").read_text())
            if len(list(self.folder.iterdir())) != len(slugs) + 1:
                return None
            levels = map(self.read, slugs)
            return " ".join(level["slug"] + level["title"]["en"][0] for level in levels)
        except FileNotFoundError:
            return None

    def wait_for_order(self, order):
        wait_for(lambda: self.read_order() == order, lambda: f"{order}, not {self.read_order()}")
        for level in order.split():
            self.find(rf"{level[:-1]}\. {level[-1]}.* blocks, .*", "list item")
        self.assertEqual(tool("check", "--strict", self.folder).returncode, 0)
        self.wait_until_in_front()

    def row(self, name, down=0.5):
        return self.point(rf"{name} \d+ blocks, .*", "list item", down=down)

    def drag_row(self, name, end):
        x, y = self.row(name)
        self.drag((x, y), (x + 6, y + 14), (end[0], end[1] + 2), end)

    def test_a_dragged_row_takes_its_tab_along(self):
        self.write_pack("ABCD")
        self.start(self.folder, self.folder / "Level4.json")
        self.click(self.cell(0, 1))

        # A drag that misses, and one onto the row itself, ask nothing.
        self.drag_row("4. D", self.cell(2, 0))
        self.drag_row("4. D", self.row("4. D", down=0.2))
        self.drag_row("4. D", self.row("2. B", down=0.2))
        self.find("The game saves players’ progress by slug.*")
        self.find("Level4.json → Level2.json  D\nLevel2.json → Level3.json  B\n.*")
        self.answer("_Cancel")
        self.assertEqual(self.read_order(), "1A 2B 3C 4D")

        self.drag_row("4. D", self.row("2. B", down=0.2))
        self.answer("_Rename")
        self.wait_for_order("1A 2D 3B 4C")
        self.find("• 2. D", "frame")

        self.keys("ctrl+z")
        self.wait_for_order("1A 2B 3C 4D")
        self.find("• 4. D", "frame")
        self.keys("ctrl+shift+z")
        self.wait_for_order("1A 2D 3B 4C")
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(self.read(2)["map"][1][0], "wall")

    def test_arranging_by_keyboard(self):
        self.write_pack("ABC")
        self.start(self.folder, self.folder / "Level1.json")
        self.row("1. A")
        self.keys("shift+F6 alt+Down")
        self.answer("_Rename")
        self.wait_for_order("1B 2A 3C")
        self.keys("alt+Down")
        self.answer("_Rename")
        self.wait_for_order("1B 2C 3A")

        self.keys("ctrl+m")
        self.wait_for_dialog()
        self.keys("1 Return")
        self.answer("_Rename")
        self.wait_for_order("1A 2B 3C")

        self.keys("Insert")
        self.answer("_Rename")
        self.wait_for_order("1A 2N 3B 4C")
        self.find("2. New Level", "frame")
        self.assertEqual(self.read(2)["title"], {"en": "New Level", "sr-Latn-RS": "Novi nivo"})
        self.find("Update the number of levels .*")

        self.keys("shift+F6 End ctrl+d")
        self.wait_for_order("1A 2N 3B 4C 5C")
        self.find("5. C", "frame")
        self.keys("shift+F6 Up shift+Up Delete")
        self.wait_for_order("1A 2N 5C")
        self.assertEqual(len(list(self.home.glob(".local/share/Trash/files/*.json"))), 2)
        self.keys("ctrl+z")
        self.wait_for_order("1A 2N 3B 4C 5C")

    def test_levels_are_copied_in(self):
        self.excuse_gtk_leaks()
        self.write_pack("AB")
        outside = self.home / "outside.json"
        outside.write_bytes(before := (self.folder / "Level1.json").read_bytes())
        self.start(self.folder)
        self.row("1. A")
        self.press("Folder Menu")
        self.keys("i")
        self.wait_for_dialog()
        self.keys("ctrl+l")
        self.choose_file(outside)
        self.wait_for_order("1A 2B 3A")
        self.assertEqual(outside.read_bytes(), before)

    def test_a_new_level_goes_straight_into_the_folder(self):
        self.write_pack("AB")
        self.start(self.folder)
        self.row("2. B")
        self.keys("ctrl+n ctrl+s")
        self.find("Saved as “Level3.json”")
        self.wait_for_order("1A 2B 3N")

    def test_the_index_is_mended(self):
        self.write_pack("ABC", listed=[1, 3, 7])
        self.start(self.folder, self.folder / "Level2.json")
        self.find("index.ts lists “Level7.json”, which is not in the folder")
        self.find("2. B .* Not in index.ts", "list item")
        self.find("The game will not load the level, as index.ts does not list it")
        self.press("Update index.ts")
        self.wait_for_order("1A 2B 3C")
        self.wait_gone(".*(Not in index.ts|does not list it|which is not in the folder)")

    def test_a_missing_title_leads_to_its_field(self):
        self.write_pack("ABC")
        path = self.write_level(CORRIDOR, [loop(MOVE)], slug=2, title={"en": "B"})
        self.start(path)
        self.find("Most levels of the folder have a title in Serbian \\(Latin\\), .*")
        self.press("Add Title")
        self.type("Dva")
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(self.read(2)["title"], {"en": "B", "sr-Latn-RS": "Dva"})

    def test_a_twin_is_marked_while_it_is_typed(self):
        self.write_pack("AB")
        self.start(self.folder / "Level2.json")
        self.find("It asks nothing new.*")
        self.keys("alt+6")
        self.press("Slug", "text|entry")
        self.keys("ctrl+a 1")
        self.find("“Level1.json” has the same slug")
        self.find("1 finding to review")
        self.keys("7")
        self.wait_gone("“Level1.json” has the same slug")

    def test_all_titles_are_edited_in_one_table(self):
        self.write_pack("AB")
        self.start(self.folder, self.folder / "Level2.json")
        self.row("2. B")
        self.press("Folder Menu")
        self.keys("t")
        self.wait_for_dialog()
        self.find("Title of level 2 in Serbian \\(Latin\\)")
        self.keys("alt+a")
        self.keys("G e r m Return")
        self.find("Title of level 1 in German")
        self.keys("E i n s Return Z w e i Up Down")
        self.type("Falsch")
        self.keys("Escape Escape")
        self.wait_until_in_front()

        wait_for(lambda: self.read(2)["title"].get("de") == "Zwei", "the last title")
        self.assertEqual(self.read(1)["title"], {"en": "A", "sr-Latn-RS": "AA", "de": "Eins"})
        self.keys("alt+6")
        self.find("Title in German")
        self.find("2. B", "frame")

    def test_the_optimal_filter_keeps_levels_with_a_note(self):
        self.write_level(">...C", [{"action": "for", "count": 4, "children": [MOVE]}], slug=1)
        self.write_level(">~~.~~.~C", [loop(MOVE)], slug=2)
        self.start(self.folder)
        self.find("2. Test 2 .* can be avoided.*", "list item")
        self.press("Filter by Status")
        self.keys("Down Down Down Down Return")
        self.find("1 of 2 levels shown")
        self.find("2. Test 2 .*", "list item")


if __name__ == "__main__":
    unittest.main()
