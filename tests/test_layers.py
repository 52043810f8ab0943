"""A folder of src/ includes only the folders before it, and only the libraries it is allowed."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
LAYERS = ["core", "formats", "edit", "solver", "review", "pack", "check", "design", "diff"]
LAYERS += ["render", "export", "session"]
FRONT_ENDS = ["ui", "cli"]
LIBRARIES = {
    r"json-glib/": "formats",
    r"cairo": "render",
    r"(gtk|gdk|gsk)/|adwaita|pango": "ui",
}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.MULTILINE)


def may_use(folder, other):
    before = LAYERS if folder in FRONT_ENDS else LAYERS[: LAYERS.index(folder)]
    return other == folder or other in before


def list_violations(folder, text):
    violations = []
    for bracket, name in INCLUDE.findall(text):
        needs = [layer for pattern, layer in LIBRARIES.items() if re.match(pattern, name)]
        top, slash, _ = name.partition("/")
        if slash and (bracket == '"' or top in LAYERS + FRONT_ENDS):
            needs.append(top)
        if not all(may_use(folder, other) for other in needs):
            violations.append(name)
    return violations


class Layers(unittest.TestCase):
    def test_sources(self):
        paths = sorted(SOURCE.rglob("*.[ch]"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path=path):
                folder = path.relative_to(SOURCE).parts[0]
                self.assertIn(folder, LAYERS + FRONT_ENDS)
                self.assertEqual(list_violations(folder, path.read_text(encoding="utf-8")), [])

    def test_violations_are_found(self):
        for folder, include in [
            ("core", '"formats/folder.h"'),
            ("core", '"../ui/window.h"'),
            ("cli", '"ui/window.h"'),
            ("ui", "<cli/cli.h>"),
            ("cli", "<gtk/gtk.h>"),
            ("session", "<adwaita.h>"),
            ("check", "<cairo.h>"),
        ]:
            self.assertEqual(list_violations(folder, f"#include {include}\n"), [include[1:-1]])


if __name__ == "__main__":
    unittest.main()
