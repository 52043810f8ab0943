"""The review page, as Chromium lays it out."""

import io
import json
import unittest
from pathlib import Path

from browser import open_tab
from common import BEATEN, MOVE, ROOT, TEMPTING, ToolTest, numbered
from PIL import Image, ImageChops

PROBES = Path(__file__).with_name("page-probes.js").read_text()
PHONE, TABLET, DESKTOP = 360, 740, 1280
HURRY = "--timeout=0.05"
LOCKED = {"movable": False, "modifiable": False}
LONG_WORD = "W" * 5000


def nested(depth, **locks):
    program = [MOVE | locks]
    for _ in range(depth):
        program = [{"action": "if", "condition": "path-ahead", "children": program} | locks]
    return program


def repeated(depth):
    program = [MOVE]
    for _ in range(depth):
        program = [{"action": "for", "count": 99, "children": program}]
    return program


def field(width, height):
    rows = [["ground"] * width for _ in range(height)]
    rows[-1][-1] = "hole"
    return {"width": width, "height": height, "map": rows, "player": {"x": 0, "y": 0}}


def list_awkward_levels():
    """By file name: all that could be too wide."""
    starter = nested(9, **LOCKED)
    return {
        "Level1.json": numbered(1, TEMPTING),
        "Level2.json": numbered(2, BEATEN),
        "Level3.json": numbered(3, **field(256, 256), target={"x": 255, "y": 0}),
        "Level4.json": numbered(4, **field(256, 1), target={"x": 200, "y": 0}),
        "Level5.json": numbered(5, **field(1, 256), target={"x": 0, "y": 200}),
        "Level6.json": numbered(6, **field(32, 32), target={"x": 31, "y": 0}),
        "Level7.json": numbered(7, title={"en": LONG_WORD}, author=LONG_WORD),
        "Level8.json": numbered(8, optimalSolution=nested(120), defaultActions=starter),
        "Level9.json": numbered(9, optimalSolution=repeated(12)),
        "Level10.json": numbered(10, slug=LONG_WORD),
        "Level11.json": numbered(11, slug="9" * 15),
        f"{'W' * 200}.json": numbered(12, map=[[LONG_WORD]]),
    }


class PageTest(ToolTest):
    @classmethod
    def setUpClass(cls):
        cls.tab = cls.enterClassContext(open_tab())

    def show(self, *arguments, status=0):
        self.run_tool("report", "-o", "page.html", *arguments, status=status)
        self.tab.resize(PHONE)
        self.tab.open(self.folder / "page.html")
        self.tab.evaluate(PROBES)

    def probe(self, name, *arguments):
        return self.tab.evaluate(f"{name}(...{json.dumps(arguments)})")

    def photograph(self, selector):
        box = self.probe("measure", selector)
        screen = Image.open(io.BytesIO(self.tab.take_screenshot())).convert("RGB")
        return screen.crop([round(box[edge]) for edge in ("left", "top", "right", "bottom")])

    def assert_fits(self, rows):
        self.probe("unfold")
        for width in (PHONE, TABLET, DESKTOP):
            with self.subTest(width=width):
                self.tab.resize(width)
                self.assertEqual(self.probe("listTooWide"), [])
                self.assertEqual(self.probe("listBrokenWords"), [])
                self.assertEqual(self.probe("listCrowdedAxes"), [])
                self.assertEqual(self.probe("listHiddenStatuses"), [])
                self.assertEqual(len(self.probe("readRows")), rows)


class Layout(PageTest):
    def write_awkward_levels(self):
        levels = list_awkward_levels()
        for name, level in levels.items():
            self.write_level(level, f"new/{name}")
        return len(levels)

    def test_campaign_fits(self):
        self.show(HURRY, ROOT / "levels")
        self.assert_fits(len(list((ROOT / "levels").glob("*.json"))))

    def test_awkward_levels_fit(self):
        count = self.write_awkward_levels()
        self.show(HURRY, "new", status=2)
        self.assertGreater(self.tab.evaluate("all('.deep').length"), 100)
        self.assert_fits(count)

    def test_awkward_changes_fit(self):
        count = self.write_awkward_levels()
        for number in range(1, count + 2):
            self.write_level(numbered(number), f"old/Level{number}.json")
        self.show(HURRY, "--base=old", "new", status=2)
        # The unreadable level has no id to be paired by, so two are removed.
        self.assert_fits(count + 2)

    def test_phone_shows_the_whole_row(self):
        self.write_level(numbered(2, BEATEN, title={"en": "Two"}))
        self.show("Level3.json")
        self.assertEqual(self.probe("readRows"), ["2 Two 1 warning Beaten 8 7"])

    def test_probes_notice_damage(self):
        self.write_level(numbered(1, TEMPTING))
        self.show("Level3.json")
        self.probe("unfold")
        for probe, style in [
            ("listTooWide", "table { min-width: 30rem }"),
            ("listTooWide", ".blocks ol { width: 30rem }"),
            ("listTooWide", "h2 { letter-spacing: 2em; white-space: nowrap }"),
            ("listBrokenWords", "code b { display: block; width: 3em; white-space: normal }"),
            ("listCrowdedAxes", ".board { max-width: 12px !important }"),
            ("listHiddenStatuses", ".verdict { display: none }"),
            ("listHiddenStatuses", ".status { translate: 10rem }"),
        ]:
            with self.subTest(style):
                self.assertEqual(self.probe(probe), [])
                self.assertNotEqual(self.probe("withStyle", style, probe), [])


class Reading(PageTest):
    def test_links_lead_there_and_back(self):
        # So many that the last are laid out only when they come into view.
        for number in range(1, 70):
            self.write_level(numbered(number, TEMPTING), f"pack/Level{number}.json")
        self.write_level(numbered(99, BEATEN), "pack/Level99.json")
        self.show("pack")
        self.assertEqual(self.probe("follow", "#beaten a"), "level-99")
        self.assertEqual(self.probe("follow", "#level-99 nav a:last-child"), "row-level-99")
        self.assertEqual(self.probe("follow", "#row-level-99 a"), "level-99")
        self.assertEqual(self.probe("follow", "#level-99 nav a"), "summary")

    def test_rival_stands_beside_the_solution(self):
        self.write_level(numbered(1, BEATEN))
        self.show("Level3.json")
        self.tab.resize(DESKTOP)
        solution, rival = (self.probe("measure", kind) for kind in (".solution", ".rival"))
        self.assertEqual(solution["top"], rival["top"])
        self.assertLess(solution["right"], rival["left"])

    def test_picture_is_the_export_and_its_axes_name_its_cells(self):
        self.write_level(numbered(1, TEMPTING))
        self.run_tool("export", "Level3.json", "--path", "--cell-size=64", "-o", "board.png")
        self.show("Level3.json")
        self.tab.resize(DESKTOP, 2000)
        board, shown = self.probe("measure", ".board"), self.photograph(".board")
        with Image.open(self.folder / "board.png") as exported:
            self.assertEqual(shown.size, (4 * 44, 3 * 44))
            # Each quarter of a cell, by its mean colour.
            difference = ImageChops.difference(shown.reduce(22), exported.convert("RGB").reduce(32))
        self.assertLess(max(high for _, high in difference.getextrema()), 12)

        for axis, start, end, last in (("x", "left", "right", 3), ("y", "top", "bottom", 2)):
            label = self.probe("measure", f".axis.{axis} :last-child")
            self.assertEqual(label["text"], str(last))
            middle = (label[start] + label[end]) / 2 - board[start]
            self.assertAlmostEqual(middle, (last + 0.5) * 44, delta=1)

    def test_shrunken_picture_has_no_seams(self):
        self.write_level(numbered(1, **field(21, 21)))
        self.show("Level3.json")
        self.probe("addStyle", ".cells { background: #f0f; border-radius: 0 }")
        for width in range(PHONE, PHONE + 8):
            self.tab.resize(width, 1200)
            board = self.photograph(".board")
            inside = board.crop((1, 1, board.width - 1, board.height - 1))
            self.assertFalse((255, 0, 255) in set(inside.getdata()), width)


if __name__ == "__main__":
    unittest.main()
