"""The catalogues are current and complete, and the command line speaks their languages."""

import gettext
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PO = ROOT / "po"
LANGUAGES = (PO / "LINGUAS").read_text().split()
ADVICE = "Run po/update and translate what it leaves; see docs/translating.md"

# The members of --json output that are written for people.
PROSE = {"message"}


def run(*command, check=True, **environment):
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    if check and done.returncode != 0:
        raise AssertionError(done.stdout + done.stderr)
    return done.stdout


def read_entries(path, *filters):
    """A catalogue's entries, without the header and without comments other than obsolete ones."""
    text = run("msgattrib", "--no-wrap", *filters, path)
    entries = re.sub(r"^#(?!~).*\n", "", text, flags=re.MULTILINE).split("\n\n")
    return {entry.strip() for entry in entries[1:]}


def load_catalogue(language):
    return gettext.translation("algorithy-studio", os.environ["ALG_LOCALE_DIR"], [language])


def list_menus():
    """The labels of each menu and submenu, as (context, text)."""
    for path in sorted(ROOT.glob("src/**/*.ui")):
        tree = ElementTree.parse(path)
        for menu in [*tree.iter("menu"), *tree.iter("submenu")]:
            parts = [menu, *menu.findall("section")]
            labels = [label for part in parts for label in part.findall("*/*[@name='label']")]
            yield [(label.get("context"), label.text) for label in labels]


def drop_prose(value):
    if isinstance(value, dict):
        return {key: None if key in PROSE else drop_prose(item) for key, item in value.items()}
    return [drop_prose(item) for item in value] if isinstance(value, list) else value


class Catalogues(unittest.TestCase):
    def test_every_catalogue_is_listed(self):
        self.assertCountEqual([path.stem for path in PO.glob("*.po")], LANGUAGES)

    def test_current(self):
        updated = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run(PO / "update", updated)

        self.assertEqual((PO / "POTFILES").read_text(), (updated / "POTFILES").read_text(), ADVICE)
        for name in [f"{language}.po" for language in LANGUAGES]:
            with self.subTest(name):
                self.assertEqual(read_entries(PO / name), read_entries(updated / name), ADVICE)

    def test_complete(self):
        for path in PO.glob("*.po"):
            with self.subTest(path.name):
                run("msgfmt", "--check", "--output-file", os.devnull, path)
                self.assertEqual(read_entries(path, "--only-fuzzy"), set(), ADVICE)
                empty = re.compile(r'^msgstr(\[\d\])? ""$(?!\n")', re.MULTILINE)
                self.assertEqual(list(filter(empty.search, read_entries(path))), [], ADVICE)

    def test_mnemonics_differ_within_a_menu(self):
        menus = list(list_menus())
        self.assertTrue(any(menus))
        for language in LANGUAGES:
            catalogue = load_catalogue(language)
            for menu in menus:
                labels = [
                    catalogue.pgettext(context, text) if context else catalogue.gettext(text)
                    for context, text in menu
                ]
                keys = re.findall("_(.)", "\n".join(labels).lower())
                with self.subTest(language=language, labels=labels):
                    self.assertCountEqual(keys, set(keys))


class CommandLine(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # gettext ignores LANGUAGE in the C locale. This one also has a decimal comma and groups
        # its digits, neither of which may reach JSON.
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run("localedef", "--inputfile=de_DE", "--charmap=UTF-8", cls.folder / "de_DE.UTF-8")

    def speak(self, language, *arguments):
        tool = os.environ["ALG_LEVEL_TOOL"]
        locale = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": language}
        return run(tool, *arguments, check=False, **(locale if language else {}))

    def test_text_is_translated(self):
        level = min(ROOT.glob("levels/*.json"))
        for language in LANGUAGES:
            with self.subTest(language):
                catalogue = load_catalogue(language)
                passes = catalogue.ngettext("%u level passes", "%u levels pass", 1) % 1
                self.assertNotEqual(passes, "1 level passes")
                self.assertIn(passes, self.speak(language, "check", level))
                self.assertIn(catalogue.gettext("Commands:"), self.speak(language, "--help"))

    def test_json_is_not_translated(self):
        level = ROOT / "levels/Level8.json"
        broken = self.folder / "Level1.json"
        changes = {"id": "?", "optimalIterations": 12345, "optimalSolution": []}
        broken.write_text(json.dumps(json.loads(level.read_text(encoding="utf-8")) | changes))

        for command in [
            ("check", broken),
            ("run", level, "--trace"),
            ("run", level, "--program", "for 99 { for 99 { turn-left } }"),
            ("solve", level),
            ("review", level),
            ("diff", level, broken),
        ]:
            english = drop_prose(json.loads(self.speak("", *command, "--json")))
            for language in LANGUAGES:
                with self.subTest(language=language, command=command):
                    output = self.speak(language, *command, "--json")
                    self.assertEqual(drop_prose(json.loads(output)), english)


if __name__ == "__main__":
    unittest.main()
