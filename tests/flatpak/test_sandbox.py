"""The installed Flatpak, driven through the real portals. flatpak/try-stand-in runs this inside
tests/window/desktop."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

ID = "org.algorithy.Studio"
LEVELS = Path(__file__).resolve().parents[2] / "levels"
PORTALS = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def stop(process):
    process.terminate()
    process.wait()


def wait_for(what, condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > deadline:
            run("import", "-window", "root", Path(os.environ["FLATPAK_SCRATCH"]) / "failure.png")
            raise AssertionError(f"Gave up waiting for {what}; see failure.png in $FLATPAK_SCRATCH")
        time.sleep(0.2)
    return result


def press(*keys):
    run("xdotool", "key", "--delay", "150", *keys, check=True)


def active_title():
    return run("xdotool", "getactivewindow", "getwindowname").stdout.strip()


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def shows(text):
    """The widgets of the studio, not of the portal's chooser, that have this in their name."""
    try:
        studios = [app for app in pyatspi.Registry.getDesktop(0) if app and "algorithy" in app.name]
        return [node for studio in studios for node in walk(studio) if text in node.name]
    except GLib.Error:  # A widget went away under the walk.
        return []


def wait_for_text(text):
    return wait_for(f"the text “{text}”", lambda: shows(text))[0]


def click(text):
    widget = wait_for_text(text)
    time.sleep(1)
    box = widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    x, y = str(box.x + box.width // 2), str(box.y + box.height // 2)
    run("xdotool", "getactivewindow", "mousemove", "--window", "%1", x, y, "click", "1", check=True)


def is_choosing():
    window = run("xdotool", "getactivewindow").stdout.strip()
    return window in run("xdotool", "search", "--class", "xdg-desktop-portal-gtk").stdout.split()


def choose(path):
    """Answers the portal's file chooser. Typing would race with its completion."""
    wait_for("the chooser", is_choosing)
    time.sleep(1)
    subprocess.run(["xclip", "-selection", "clipboard"], input=os.fsencode(path), check=True)
    press("alt+Home", "ctrl+l", "ctrl+a", "ctrl+v")
    time.sleep(1)
    press("Return")
    wait_for("the chooser to close", lambda: not is_choosing())


def setUpModule():
    os.environ["XDG_CURRENT_DESKTOP"] = "GNOME"
    for program, name in PORTALS.items():
        portal = subprocess.Popen([f"/usr/libexec/{program}"], stderr=subprocess.DEVNULL)
        unittest.addModuleCleanup(stop, portal)
        run("gdbus", "wait", "--session", "--timeout", "30", name, check=True)


class SandboxTest(unittest.TestCase):
    def setUp(self):
        self.pack = Path(tempfile.mkdtemp(dir=Path.home())) / "My pack"
        self.pack.mkdir()
        for name in ("Level1.json", "Level2.json"):
            shutil.copy(LEVELS / name, self.pack)
        self.path = self.pack / "Level2.json"
        self.retitle_outside(self.path, "Sandboxed")

    def read(self):
        return json.loads(self.path.read_bytes())

    def retitle_outside(self, path, title):
        """As git does it: a new file takes the old one's place."""
        level = json.loads(path.read_bytes()) | {"title": {"en": title}}
        path.unlink()
        path.write_text(json.dumps(level))


class Commands(SandboxTest):
    def check(self, *options):
        return run("flatpak", "run", *options, "--command=algorithy-level", ID, "check", self.pack)

    def test_permissions(self):
        lines = run("flatpak", "info", "--show-permissions", ID).stdout.split()
        granted = {word for line in lines[1:] for word in line.split("=")[1].split(";") if word}
        # Some versions of Flatpak store fallback-x11 together with x11.
        self.assertEqual(granted - {"x11"}, {"ipc", "wayland", "fallback-x11", "dri"})

    def test_files_need_a_grant(self):
        self.assertIn("no such file", self.check().stderr)
        self.assertEqual(self.check(f"--filesystem={self.pack}:ro").stdout, "2 levels pass\n")


class Window(SandboxTest):
    def setUp(self):
        super().setUp()
        shutil.rmtree(Path(os.environ["ALG_TEST_DESKTOP"], "home", ".var"), ignore_errors=True)
        studio = subprocess.Popen(["flatpak", "run", "--die-with-parent", ID])
        self.addCleanup(wait_for, "the exit", lambda: ID not in run("flatpak", "ps").stdout)
        self.addCleanup(stop, studio)
        wait_for("the window", lambda: "Algorithy Studio" in active_title())

    def refocus(self):
        window = run("xdotool", "getactivewindow").stdout.strip()
        run("xdotool", "windowminimize", "--sync", window, "windowactivate", "--sync", window)

    def open_file(self):
        press("ctrl+o")
        choose(self.path)
        wait_for("the level", lambda: "Sandboxed" in active_title())

    def paint_and_save(self):
        """Turns the cell above the mouse into a hole."""
        expected = self.read()
        expected["map"][expected["player"]["y"] - 1][expected["player"]["x"]] = "hole"
        press("5", "Home", "Up", "space", "ctrl+s")
        wait_for("the save", lambda: self.read() == expected)

    def test_open_edit_save(self):
        self.open_file()
        self.paint_and_save()
        self.assertFalse(shows("/doc/"))
        self.assertEqual(len(list(self.pack.iterdir())), 2)

    def test_outside_change(self):
        self.open_file()
        self.retitle_outside(self.path, "Changed outside")
        self.refocus()
        wait_for("the reload", lambda: "Changed outside" in active_title())

    def test_save_as(self):
        self.open_file()
        press("ctrl+shift+s")
        choose(self.pack / "Copy.json")
        wait_for("the file", (self.pack / "Copy.json").exists)
        self.path = self.pack / "Copy.json"
        self.paint_and_save()

    def test_folder(self):
        press("ctrl+shift+o")
        choose(self.pack)
        wait_for_text("Sandboxed")
        wait_for_text("My pack")
        self.assertFalse(shows("/doc/"))

        shutil.copy(LEVELS / "Level3.json", self.pack)
        self.retitle_outside(self.pack / "Level3.json", "Added outside")
        self.refocus()
        wait_for_text("Added outside")

    def test_tiled_export(self):
        self.open_file()
        press("ctrl+shift+e")
        click("Tiled map")
        press("alt+e")
        choose(self.pack)
        for name in ("Level2.tmj", "Level2.tileset.png"):
            wait_for(name, (self.pack / name).exists)


if __name__ == "__main__":
    unittest.main()
