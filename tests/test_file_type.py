"""What a file manager makes of levels and of other JSON, once the studio is installed."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import uuid
from pathlib import Path

ID = "org.algorithy.Studio"
ROOT = Path(__file__).resolve().parents[1]
LEVEL = "application/x-algorithy-level+json"


def succeed(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def make_levels():
    levels = {path.name: path.read_text() for path in (ROOT / "levels").glob("*.json")}
    text = levels["Level3.json"]
    level = json.loads(text)
    large = level | {"width": 256, "height": 256, "map": [["ice"] * 256] * 256}
    return levels | {
        "another name.json": text,
        "crlf.json": text.replace("\n", "\r\n"),
        "marked.json": "\ufeff" + text,
        "spaces.json": json.dumps(level, indent=4),
        "spaced colons.json": json.dumps(level, indent=2, separators=(",", " : ")),
        "one line.json": json.dumps(level, separators=(",", ":")),
        "with a schema.json": json.dumps({"$schema": "level.schema.json"} | level),
        "large.json": json.dumps(large, indent=2),
        "sorted.json": json.dumps(large, indent=2, sort_keys=True),
    }


def make_other_files():
    level = (ROOT / "levels/Level3.json").read_text()
    return {
        "package.json": '{\n  "name": "game",\n  "version": "1.0.0"\n}\n',
        "Level1.json": '{"width": 2, "height": 1, "map": [["wall", "ground"]]}',
        "article.json": json.dumps({"id": str(uuid.uuid4()), "map": "map.png", "height": 90}),
        "list of levels.json": f"[{level}]",
        "level.schema.json": (ROOT / "data/level.schema.json").read_text(),
        "places.geo.json": '{"type": "FeatureCollection", "features": []}',
        "broken.json": "not JSON",
        "empty.json": "",
        "level.txt": level,
    }


class FileTypeChecks:
    """For the data folder `share`, on a desktop whose only other application edits text."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.system = self.home / "system"
        (self.system / "applications").mkdir(parents=True)
        (self.system / "mime").symlink_to("/usr/share/mime")
        self.add_application("editor", "text/plain")
        # GIO passes over an application whose program it cannot find.
        (self.home / "algorithy-studio").symlink_to("/bin/true")

    def add_application(self, name, kind):
        (self.system / f"applications/{name}.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName={name}\nExec=true %F\nMimeType={kind};\n"
        )
        succeed("update-desktop-database", self.system / "applications")

    def gio(self, *arguments, installed=True):
        environment = {
            "GIO_USE_VFS": "local",
            "HOME": str(self.home if installed else self.system),
            "LC_ALL": "C.UTF-8",
            "PATH": f"{os.environ['PATH']}:{self.home}",
            "XDG_CONFIG_DIRS": str(self.system),
            "XDG_DATA_DIRS": f"{self.share}:{self.system}" if installed else str(self.system),
        }
        return succeed("gio", *arguments, env=environment)

    def get_types(self, files, **options):
        paths = [self.home / name for name in files]
        for path, text in zip(paths, files.values(), strict=True):
            path.write_bytes(text.encode())
        info = self.gio("info", "--attributes=standard::content-type", *paths, **options)
        return dict(zip(files, re.findall("content-type: (.*)", info), strict=True))

    def get_default(self, kind):
        return self.gio("mime", kind).splitlines()[0].split()[-1]

    def test_levels(self):
        levels = make_levels()
        self.assertEqual(self.get_types(levels), dict.fromkeys(levels, LEVEL))

    def test_the_studio_opens_levels_and_the_editor_is_still_offered(self):
        self.assertEqual(self.get_default(LEVEL), f"{ID}.desktop")
        self.assertIn("editor.desktop", self.gio("mime", LEVEL))

    def test_other_files_keep_their_type(self):
        files = make_other_files()
        before = self.get_types(files, installed=False)
        self.assertEqual(before["package.json"], "application/json")
        self.assertEqual(self.get_types(files), before)

    def test_other_files_keep_their_type_beside_a_second_installation(self):
        self.share = f"{self.share}:{shutil.copytree(self.share, self.home / 'second')}"
        self.test_other_files_keep_their_type()

    def test_json_keeps_its_default(self):
        self.assertEqual(self.get_default("application/json"), "editor.desktop")
        self.add_application("viewer", "application/json")
        self.assertEqual(self.get_default("application/json"), "viewer.desktop")


class Installed(FileTypeChecks, unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        build, cls.share = prefix / "build", prefix / "share"
        succeed("meson", "setup", f"--prefix={prefix}", "-Dtests=false", build, ROOT)
        succeed("ninja", "-C", build, f"data/desktop/{ID}.desktop", f"data/desktop/{ID}.xml")
        succeed("meson", "install", "-C", build, "--no-rebuild", "--tags=file-type")


if __name__ == "__main__":
    unittest.main()
