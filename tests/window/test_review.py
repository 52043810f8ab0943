"""The solver, the traps, comparisons and packs, in the window."""

import json
import time
import unittest
from pathlib import Path

from PIL import Image
from studio import MOVE, RIGHT, StudioTest, loop, tool, wait_for

# Turning right at each wall leads round the ring; the middle lane is a way that tempts.
RING = "####### #>....# #.#.#.# #C....# #######"
FOLLOWER = loop(
    {"action": "if", "condition": "path-ahead", "children": [MOVE], "elseChildren": [RIGHT]}
)


class Review(StudioTest):
    def keep_the_rival(self):
        self.press("Show")
        self.press("Keep on the Map")
        self.press("Close the Preview")
        self.find("Kept Rival")

    def test_a_better_program_is_kept_and_adopted(self):
        path = self.write_level(">...C .....", [{"action": "for", "count": 4, "children": [MOVE]}])
        self.start(path)
        self.find("Beaten: 3 blocks, 9 cycles")
        self.keep_the_rival()
        self.find("Wins with 3 blocks, 9 cycles")
        self.keys("Home Right Right space")
        self.wait_gone("Wins with .*")
        self.keys("ctrl+z")

        self.find("Wins with 3 blocks, 9 cycles")
        self.find("The solution .* is beaten .* On the same route, it has less loop overhead .*")
        self.press("Make Solution…")
        self.find("while { move-forward }", "image")
        self.find(
            "The stored numbers go from 3 blocks, 14 cycles to 3 blocks, 9 cycles. "
            "The solution will no longer use “for”."
        )
        self.answer("_Make Solution")
        self.find("Optimal: no fewer than 3 blocks, and no fewer than 9 cycles at that size")
        self.wait_until_in_front()
        self.keys("ctrl+z")
        self.find("1. Test 1", "frame")
        self.quit()

    def test_a_kept_rival_follows_the_palette(self):
        self.start(self.write_level(">...C", [{"action": "for", "count": 4, "children": [MOVE]}]))
        self.keep_the_rival()
        self.keys("alt+6")
        self.press("Allow “while”")
        self.find("A player could not build it. The palette has no “while” block")

    def test_a_try_follows_the_palette(self):
        self.start(self.write_level(">C", [MOVE]))
        self.keys("alt+3 1 2 alt+6")
        self.press("Allow “turn left”")
        self.keys("alt+3")
        self.find("A player could not run this")

    def test_a_dropped_starter_block_is_pinned(self):
        turns = [RIGHT, {"action": "turn-left"}]
        starter = [{**turn, "movable": True} for turn in turns]
        self.start(self.write_level(">...C", [*turns, loop(MOVE)], defaultActions=starter))
        self.find("The solution .* is beaten .* It drops 2 of the starter’s blocks, .*")
        self.press("Pin the Blocks")
        self.find("Optimal: no fewer than 5 blocks.*")
        self.keys("ctrl+z")
        self.find("Beaten: .*")

    def get_bar_color(self):
        x, y = self.point("Verdict", "status bar", across=0.45, down=0.9)
        self.screenshot(picture := self.home / "bar.png")
        return Image.open(picture).convert("RGB").getpixel((x, y))

    def is_bar_green(self):
        red, green, _ = self.get_bar_color()
        return green > red + 10

    def test_the_bar_is_green_only_with_nothing_to_mend(self):
        path = self.write_level(">...C .....", [loop(MOVE)])
        self.start(path)
        self.find("Nothing to mend")
        wait_for(self.is_bar_green, "a green bar")

        twin = self.folder / "twin.json"
        twin.write_bytes(path.read_bytes())
        self.find("“twin.json” has the same id")
        self.assertFalse(self.is_bar_green())
        twin.unlink()
        self.find("Nothing to mend")

        path.write_text(path.read_text().replace('"ground"', '"wall"', 1))
        self.find("The mouse starts in a wall, at column 0, row 0")
        self.assertFalse(self.is_bar_green())
        self.press("Make It Ground")
        self.find("Nothing to mend")

    def test_find_a_solution(self):
        path = self.write_level(">...C", [loop(MOVE)])
        self.start(path)
        self.keys("F6 Home Down Delete")
        self.find("No solution has been built yet")
        self.find("The search found a win: 3 blocks, 9 cycles")
        self.press("Show")
        self.press("Make Solution…")
        self.answer("_Make Solution")
        self.find("Wins")
        self.find("9 cycles")

    def test_a_suggestion_is_placed_and_its_witness_played(self):
        path = self.write_level(RING, [FOLLOWER])
        suggested = json.loads(tool("review", "--json", "--suggest", path).stdout)["suggestions"][0]
        x, y = suggested["x"], suggested["y"]
        self.start(path)
        self.find("The “while” block .*")
        self.press("Suggest Traps")
        self.find("Click a marked cell to put the trap there")
        self.click(self.cell(x, y))
        self.wait_gone("The level has no trap|Place")
        self.find(f"Column {x}, row {y}.*")

        self.find("The “while” block .*")
        self.press("Play the Witness", index=0)
        self.find(f"Trapped at column {x}, row {y}, and would have won without the trap")
        self.find(r"Step ([1-9]\d*) of \1 · .*")
        self.keys("ctrl+s")
        self.wait_until_saved()
        self.assertEqual(
            json.loads(tool("review", "--json", path).stdout)["traps"][0]["verdict"], "meaningful"
        )
        self.quit()

    def test_a_finding_is_mended(self):
        path = self.write_level(">C", [MOVE])
        clean = path.read_bytes()
        path.write_bytes(b"\xef\xbb\xbf" + clean)
        self.start(path)
        self.press("Mend the File")
        self.find("Nothing to mend")
        self.keys("ctrl+s")
        wait_for(lambda: path.read_bytes() == clean, "the mended file")

    def test_comparison(self):
        old = self.write_level(">..C .O..", [loop(MOVE)]).rename(self.home / "old.json")
        self.start("--compare", old, self.write_level(">~.C ..O.", [loop(MOVE)]))
        self.find("Compared with old.json")
        self.find(".*trap.*column 1, row 1.*column 2, row 1.*", "list item")
        self.press("Stop Comparing")
        self.find("Findings")
        self.quit()

    def test_pack(self):
        self.write_level(">.C", [loop(MOVE)], slug=10)
        stale = self.write_level(">..C", [loop(MOVE)], slug=2, title={"en": "<b>&"})
        stale.write_text(
            stale.read_text().replace('"optimalIterations": 7', '"optimalIterations": 8')
        )
        self.start(self.folder)
        self.find("2 levels, 1 with errors.*")
        self.press("2. <b>& .* Stale numbers", "list item")
        self.find("7 cycles, file says 8")

        self.press("Folder Menu")
        self.keys("u")
        self.find("Level2.json  3/8 → 3/7")
        self.answer("_Update")
        self.find("7 cycles")
        self.assert_passes(stale)
        self.write_level(">C", [MOVE], slug=3)
        self.find("3 levels.*")
        self.quit()

    def test_an_idle_window_does_no_work(self):
        self.start(self.write_level(RING, [FOLLOWER]))
        self.find("Beaten: .*")
        self.find("The “while” block .*")

        def count_wakeups():
            lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
            return [line for line in lines if "ctxt_switches" in line]

        def sleeps_through():
            before = count_wakeups()
            time.sleep(1)
            return count_wakeups() == before

        wait_for(sleeps_through, "a second without a wake-up")


if __name__ == "__main__":
    unittest.main()
