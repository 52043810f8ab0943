"""Exports, as Pillow, librsvg and Tiled read them."""

import json
import unittest
from xml.etree import ElementTree

from common import CELLS, ToolTest, sample_level
from PIL import Image, ImageChops, ImageStat


def mean_difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def cell_of(image, x, y, size):
    return image.crop((x * size, y * size, (x + 1) * size, (y + 1) * size))


def properties_of(element):
    return {
        entry.get("name"): entry.get("value") for entry in element.findall("properties/property")
    }


class ExportTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.level = sample_level() | {"par": 3000000000}
        self.path = self.write_level(self.level)

    def export(self, name, *options, **keywords):
        return self.run_tool("export", self.path, "-o", name, *options, **keywords)

    def open(self, name):
        with Image.open(self.folder / name) as image:
            return image.convert("RGBA")


class Pictures(ExportTest):
    def test_sizes(self):
        for size in (1, 7, 300):
            self.export("board.PNG", f"--cell-size={size}")
            self.assertEqual(self.open("board.PNG").size, (5 * size, 3 * size))

    def test_path_stays_in_its_row(self):
        self.export("plain.png")
        self.export("path.png", "--path")
        changes = ImageChops.difference(self.open("plain.png"), self.open("path.png"))
        left, top, right, bottom = changes.convert("RGB").getbbox()
        self.assertEqual([edge // 48 for edge in (left, top, right, bottom)], [0, 1, 4, 1])

    def test_svg_is_the_same_picture_in_shapes(self):
        self.export("board.png", "--path")
        # Cairo's SVG surface leaks about 500 bytes for each distinct tile, in 1.16 and 1.18.
        self.export("board.svg", "--path", LSAN_OPTIONS="detect_leaks=0")
        self.run_program("rsvg-convert", "-o", "drawn.png", "board.svg")
        drawn, expected = self.open("drawn.png"), self.open("board.png")
        self.assertEqual(drawn.size, expected.size)
        for y in range(3):
            for x in range(5):
                difference = mean_difference(cell_of(drawn, x, y, 48), cell_of(expected, x, y, 48))
                self.assertLess(difference, 3, (x, y))
        self.assertNotIn("<image", (self.folder / "board.svg").read_text())

    def test_refusals_write_nothing(self):
        self.assertIn("“.png”, “.svg” or “.tmj”", self.export("a.gif", status=2).stderr)
        self.assertIn("1 to 2048", self.export("a.png", "--cell-size=9999", status=2).stderr)
        self.export("a.svg", "--cell-size=-1", status=2)
        self.export("missing/a.tmj", status=2)
        self.assertEqual(list(self.folder.iterdir()), [self.path])

    def test_input_is_never_overwritten(self):
        before = self.path.read_bytes()
        for link, output in (("a.png", "a.png"), ("b.tileset.png", "b.tmj")):
            (self.folder / link).symlink_to(self.path)
            self.assertIn("is an input", self.export(output, status=2).stderr)
        self.assertEqual(self.path.read_bytes(), before)


class Tiled(ExportTest):
    def setUp(self):
        super().setUp()
        self.export("my map.tmj", "--cell-size=32")

    def run_tiled(self, *command):
        self.run_program(*command, QT_QPA_PLATFORM="offscreen", XDG_RUNTIME_DIR=str(self.folder))

    def test_cells_figures_and_properties(self):
        self.run_tiled("tiled", "--export-map", "tmx", "my map.tmj", "again.tmx")
        root = ElementTree.parse(self.folder / "again.tmx").getroot()

        kinds = {int(t.get("id")) + 1: t.get("type") or t.get("class") for t in root.iter("tile")}
        cells = [kinds[int(gid)] for gid in root.findtext("layer/data").split(",")]
        self.assertEqual(cells, sum(self.level["map"], []))

        figures = {
            figure.get("name"): (int(figure.get("x")), int(figure.get("y")), properties_of(figure))
            for figure in root.iter("object")
        }
        self.assertEqual(figures["player"], (0, 64, {"direction": "right", "color": "teal"}))
        self.assertEqual(figures["target"], (128, 64, {}))

        properties = properties_of(root)
        self.assertEqual(properties["title.en"], self.level["title"]["en"])
        self.assertEqual(properties["slug"], "3")
        for key in ("optimalSolution", "allowedActions", "optimalIterations", "looks", "par"):
            self.assertEqual(json.loads(properties[key]), self.level[key])

    def test_pixels(self):
        self.run_tiled("tmxrasterizer", "my map.tmj", "drawn.png")
        drawn, tileset = self.open("drawn.png"), self.open("my map.tileset.png")
        figures = {(0, 1): cell_of(tileset, 1, 1, 32), (4, 1): cell_of(tileset, 4, 1, 32)}

        self.assertEqual(drawn.getchannel("A").getextrema(), (255, 255))
        for y, row in enumerate(self.level["map"]):
            for x, name in enumerate(row):
                expected = cell_of(tileset, list(CELLS.values()).index(name), 0, 32)
                if (x, y) in figures:
                    self.assertIsNotNone(figures[x, y].getbbox())
                    expected.alpha_composite(figures[x, y])
                self.assertLess(mean_difference(cell_of(drawn, x, y, 32), expected), 0.5, (x, y))


if __name__ == "__main__":
    unittest.main()
