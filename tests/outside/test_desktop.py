"""The desktop file, the metainfo, the man pages and the shell completion."""

import os
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

from common import ROOT, ToolTest

ID = "org.algorithy.Studio"
SOURCE = ROOT / "data" / "desktop"
BUILT = Path(os.environ["G_TEST_BUILDDIR"]).parent / "data" / "desktop"


class Desktop(ToolTest):
    def test_desktop_file(self):
        self.assertEqual(
            self.run_program("desktop-file-validate", BUILT / f"{ID}.desktop").stdout, ""
        )

    def validate_metainfo(self, path):
        done = self.run_program("appstreamcli", "validate", "--no-net", path, status=None)
        # The project has no web site, which newer validators warn about.
        complaints = re.findall(r"^[EW]: (?!.*url-homepage-missing).*", done.stdout, re.MULTILINE)
        self.assertEqual(complaints, [])
        self.assertIn("Validation", done.stdout + done.stderr)

    def test_metainfo(self):
        path = BUILT / f"{ID}.metainfo.xml"
        self.validate_metainfo(path)
        newest = ElementTree.parse(path).find("releases/release").get("version")
        self.assertEqual(self.run_tool("--version").stdout.split()[-1], newest)

    def test_metainfo_with_screenshots(self):
        text = (SOURCE / f"{ID}.metainfo.xml.in").read_text(encoding="utf-8")
        text = re.sub("@[A-Z_]+@", "", text.replace("@SCREENSHOT_URL@", "https://example.org"))
        path = self.folder / f"{ID}.metainfo.xml"
        path.write_text(text, encoding="utf-8")
        self.validate_metainfo(path)
        self.assertEqual(len(ElementTree.parse(path).findall("screenshots/screenshot/image")), 2)

    def test_icons(self):
        for name in (f"{ID}.svg", f"{ID}-symbolic.svg"):
            self.run_program("rsvg-convert", "-o", "icon.png", ROOT / "data" / "icons" / name)


class Shell(ToolTest):
    def complete(self, *words):
        script = """
            source "$1"; shift
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _algorithy_level "$1" "${!#}"
            echo "${COMPREPLY[*]}"
        """
        arguments = (SOURCE / "completion.bash", os.environ["ALG_LEVEL_TOOL"], *words)
        return self.run_program("bash", "-c", script, "bash", *arguments).stdout.split()

    def test_completion(self):
        self.assertEqual(self.complete("ch"), ["check"])
        self.assertEqual(self.complete("export", "--o"), ["--output"])
        self.assertEqual(self.complete("run", "a.json", "--tr"), ["--trace", "--trace-limit"])
        self.assertEqual(self.complete("check", "Lev"), [])

    def format_man_page(self, name):
        done = self.run_program("groff", "-man", "-ww", "-Tascii", "-P-cbou", SOURCE / f"{name}.1")
        self.assertEqual(done.stderr, "")
        return done.stdout

    def test_manuals_name_every_command_and_option(self):
        self.assertIn("--compare", self.format_man_page("algorithy-studio"))
        manuals = [
            self.format_man_page("algorithy-level"),
            (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8"),
        ]
        commands = [word for word in self.complete("") if not word.startswith("-")]
        options = {option for command in commands for option in self.complete(command, "-")}
        self.assertGreater(len(options), len(commands))
        for manual in manuals:
            missing = {*commands, *options} - set(re.findall(r"[a-z-]+", manual))
            self.assertEqual(missing, set())


if __name__ == "__main__":
    unittest.main()
