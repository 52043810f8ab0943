"""The installed Flatpak, driven through the real portals. flatpak/try-stand-in runs this inside
tests/window/desktop."""

import functools
import gzip
import http.server
import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
import uuid
from pathlib import Path

import pyatspi
from gi.repository import GLib
from test_file_type import FileTypeChecks, make_levels, succeed

ID = "org.algorithy.Studio"
ROOT = Path(__file__).resolve().parents[2]
LEVELS = ROOT / "levels"
SCRATCH = Path(os.environ["FLATPAK_SCRATCH"])
EXPORTS = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
PORTALS = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}
portals = []


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def stop(process):
    process.terminate()
    process.wait()


def wait_for(what, condition, pause=0.2):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > deadline:
            picture = SCRATCH / f"failure-{time.strftime('%H%M%S')}.png"
            run("import", "-window", "root", picture)
            what = what() if callable(what) else what
            raise AssertionError(f"Gave up waiting for {what}; see {picture}")
        time.sleep(pause)
    return result


def press(*keys):
    run("xdotool", "key", "--delay", "150", *keys, check=True)


def active_window():
    return run("xdotool", "getactivewindow").stdout.strip()


def find_main_window():
    """The studio's active window, or the one that it is a dialog of."""
    if not (window := active_window()):
        return None
    properties = run("xprop", "-id", window, "WM_CLASS", "WM_TRANSIENT_FOR").stdout
    parent = re.search(r"# (0x\w+)", properties)
    return "algorithy" in properties and (str(int(parent[1], 16)) if parent else window)


def active_title():
    return run("xdotool", "getactivewindow", "getwindowname").stdout.strip()


def wait_for_title(title):
    wait_for(lambda: f"“{title}”, not “{active_title()}”", lambda: active_title().startswith(title))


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
    choosers = run("xdotool", "search", "--class", "xdg-desktop-portal-gtk").stdout.split()
    return active_window() in choosers


def choose(path, replaces=False):
    """Answers the portal's file chooser. Typing would race with its completion."""
    wait_for("the chooser", is_choosing)
    time.sleep(1)
    subprocess.run(["xclip", "-selection", "clipboard"], input=os.fsencode(path), check=True)
    press("alt+Home", "ctrl+l", "ctrl+a", "ctrl+v")
    time.sleep(1)
    press("Return")
    if replaces:
        time.sleep(1)
        press("alt+r")
    wait_for("the chooser to close", lambda: not is_choosing())


def write_index(slugs):
    return (
        "".join(f"import Level{slug} from './Level{slug}.json';\n" for slug in slugs)
        + "\nexport const levels = {\n"
        + "".join(f"\t'Level{slug}.json': {{ default: Level{slug} }},\n" for slug in slugs)
        + "};\n"
    )


def start_portals():
    for program, name in PORTALS.items():
        portals.append(subprocess.Popen([f"/usr/libexec/{program}"], stderr=subprocess.DEVNULL))
        run("gdbus", "wait", "--session", "--timeout", "30", name, check=True)


def stop_portals():
    while portals:
        stop(portals.pop())


def setUpModule():
    os.environ["XDG_CURRENT_DESKTOP"] = "GNOME"
    unittest.addModuleCleanup(stop_portals)
    start_portals()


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

    def test_translations_are_in_the_bundle(self):
        done = self.check(f"--filesystem={self.pack}:ro", "--env=LANGUAGE=de")
        self.assertRegex(done.stdout, "^2 Level ")


class Exported(FileTypeChecks, unittest.TestCase):
    share = EXPORTS

    def test_levels(self):
        """Flatpak exports the type without its rule for contents, so no file has it yet."""
        levels = make_levels()
        self.assertEqual(self.get_types(levels), self.get_types(levels, installed=False))


class Registered(FileTypeChecks, unittest.TestCase):
    """After the commands that the manual gives."""

    share = EXPORTS

    def setUp(self):
        super().setUp()
        manual = (ROOT / "docs/flatpak.md").read_text()
        commands = re.search(r"```sh\n([^`]*update-mime-database[^`]*)```", manual)[1]
        succeed("bash", "-ec", commands, env=os.environ | {"HOME": str(self.home)})


class WindowTest(SandboxTest):
    def setUp(self):
        super().setUp()
        home = Path(os.environ["ALG_TEST_DESKTOP"], "home")
        self.own_files = home / ".var/app" / ID
        self.drafts = self.own_files / ".local/state/algorithy-studio/drafts"
        self.trash = home / ".local/share/Trash"
        for folder in (self.own_files, self.trash):
            shutil.rmtree(folder, ignore_errors=True)
        self.start()

    def start(self):
        # The desktop keeps settings in memory. Here they go where the sandbox itself puts them.
        command = ["flatpak", "run", "--die-with-parent", "--unset-env=GSETTINGS_BACKEND", ID]
        self.studio = subprocess.Popen(command)
        self.addCleanup(self.wait_for_exit)
        self.addCleanup(stop, self.studio)
        self.window = wait_for("the window", find_main_window)
        # A key that is sent the moment the window appears can be lost.
        wait_for_text("Main Menu")
        time.sleep(0.5)

    def wait_for_exit(self):
        wait_for("the exit", lambda: ID not in run("flatpak", "ps").stdout)

    def quit(self):
        press("ctrl+q")
        self.wait_for_exit()
        self.assertEqual(self.studio.wait(), 0)

    def kill(self):
        """The studio gets SIGKILL when the sandbox's outer process dies."""
        self.studio.kill()
        self.wait_for_exit()

    def wait_until_in_front(self):
        wait_for("the main window", lambda: active_window() == self.window)
        time.sleep(0.5)

    def answer(self, heading, key):
        wait_for_text(heading)
        dialog = wait_for("the dialog", lambda: {active_window()} - {"", self.window}).pop()
        time.sleep(0.5)
        press(key)
        wait_for("the dialog to close", lambda: active_window() != dialog)

    def refocus(self):
        window = active_window()
        run("xdotool", "windowminimize", "--sync", window, "windowactivate", "--sync", window)

    def list_names(self):
        return sorted(path.name for path in self.pack.iterdir())


class Window(WindowTest):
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
        original = self.read()
        self.path = self.pack / "Copy.json"
        self.assertNotEqual(self.read()["id"], original["id"])
        # The dialog grants no view of the folder, so only a name can tell a free slug.
        self.assertEqual(self.read()["slug"], "2")
        wait_for_text("Saved as “Copy.json”")
        self.paint_and_save()
        press("ctrl+shift+s")
        choose(self.pack / "Level7.json")
        wait_for_title("7. Sandboxed")
        self.assertEqual(
            self.list_names(), ["Copy.json", "Level1.json", "Level2.json", "Level7.json"]
        )

    def test_first_save_asks_for_a_folder(self):
        press("ctrl+n")
        wait_for_title("1. New Level")
        press("ctrl+s")
        choose(self.pack)
        wait_for_text("Saved as “Level3.json”")
        self.path = self.pack / "Level3.json"
        self.assertEqual(self.read()["slug"], "3")
        self.paint_and_save()
        self.assertEqual(self.list_names(), ["Level1.json", "Level2.json", "Level3.json"])

        press("ctrl+n", "ctrl+s")
        choose(self.pack)
        wait_for_text("Saved as “Level4.json”")

        # Granted a second time, it is the same folder to the tab.
        press("ctrl+shift+o")
        choose(self.pack)
        wait_for_text("4 levels")
        press("shift+F6", "End", "alt+Up")
        self.answer("Give These Levels New Slugs?", "alt+r")
        wait_for_title("3. New Level")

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


class PackTest(WindowTest):
    """An open folder of three levels, titled A, B and C, with an index.ts."""

    def setUp(self):
        super().setUp()
        shutil.copy(LEVELS / "Level3.json", self.pack)
        for slug, title in enumerate("ABC", 1):
            self.retitle_outside(self.pack / f"Level{slug}.json", title)
        (self.pack / "index.ts").write_text(write_index("123"))
        press("ctrl+shift+o")
        choose(self.pack)
        self.wait_for_order("1A 2B 3C")

    def read_slug(self, slug):
        return json.loads((self.pack / f"Level{slug}.json").read_bytes())

    def read_order(self):
        """As in "1A 2B", if the folder has only levels and an index.ts that lists just those."""
        slugs = re.findall(r"Level(\d+)", " ".join(names := self.list_names()))
        try:
            if len(names) != len(slugs) + 1:
                return names
            if (index := (self.pack / "index.ts").read_text()) != write_index(slugs):
                return index
            levels = [self.read_slug(slug) for slug in slugs]
        except FileNotFoundError:
            return names
        if [level["slug"] for level in levels] != slugs:
            return levels
        return " ".join(level["slug"] + level["title"]["en"][0] for level in levels)

    def wait_for_order(self, order):
        wait_for(lambda: f"{order}, not {self.read_order()}", lambda: self.read_order() == order)
        for level in order.split():
            wait_for_text(f"{level[:-1]}. {level[-1]}")
        self.wait_until_in_front()

    def snapshot(self):
        return {path.name: (path.read_bytes(), path.stat().st_mode) for path in self.pack.iterdir()}

    def open_row(self, position, title):
        press("shift+F6", "Home", *["Down"] * position, "Return")
        wait_for_title(title)
        time.sleep(1)

    def paint(self):
        """Turns the cell above the mouse into a hole."""
        press("5", "Home", "Up", "space")
        wait_for_title("•")

    def save_painted(self, slug):
        def is_painted():
            level = self.read_slug(slug)
            return level["map"][level["player"]["y"] - 1][level["player"]["x"]] == "hole"

        self.assertFalse(is_painted())
        press("ctrl+s")
        wait_for("the save", is_painted)

    def rename(self):
        self.answer("Give These Levels New Slugs?", "alt+r")

    def undo_and_redo(self, before, order_before, order_after):
        self.wait_for_order(order_after)
        after = self.snapshot()
        press("ctrl+z")
        self.wait_for_order(order_before)
        self.assertEqual(self.snapshot(), before)
        press("ctrl+shift+z")
        self.wait_for_order(order_after)
        self.assertEqual(self.snapshot(), after)


class Pack(PackTest):
    def test_new_level_goes_straight_in(self):
        press("ctrl+n", "ctrl+s")
        wait_for_text("Saved as “Level4.json”")
        self.wait_for_order("1A 2B 3C 4N")

    def test_move_takes_the_tab_along(self):
        (self.pack / "Level2.json").chmod(0o660)
        before = self.snapshot()
        self.open_row(1, "2. B")
        self.paint()
        press("shift+F6", "alt+Up")
        self.rename()
        wait_for_title("• 1. B")
        self.undo_and_redo(before, "1A 2B 3C", "1B 2A 3C")
        self.assertEqual((self.pack / "Level1.json").stat().st_mode & 0o777, 0o660)
        press("shift+F6", "alt+Down")
        self.rename()
        self.wait_for_order("1A 2B 3C")
        press("alt+Down")
        self.rename()
        self.wait_for_order("1A 2C 3B")
        wait_for_title("• 3. B")
        self.save_painted(3)
        self.wait_for_order("1A 2C 3B")

    def test_a_file_picked_alone_does_not_overwrite_its_successor(self):
        press("ctrl+o")
        choose(self.path)
        wait_for_title("2. B")
        self.paint()
        press("shift+F6", "Home", "alt+Down")
        self.rename()
        self.wait_for_order("1B 2A 3C")
        before = self.snapshot()
        press("ctrl+s")
        self.answer("Overwrite the Changed File?", "Escape")
        wait_for_title("• 2. B")
        self.assertEqual(self.snapshot(), before)

    def test_copy_in(self):
        outside = self.pack.parent / "outside.json"
        shutil.copy(self.path, outside)
        click("Folder Menu")
        time.sleep(1)
        press("i")
        choose(outside)
        self.wait_for_order("1A 2B 3C 4B")

    def test_insert(self):
        before = self.snapshot()
        press("shift+F6", "Home", "Insert")
        self.rename()
        wait_for_title("2. New Level")
        self.undo_and_redo(before, "1A 2B 3C", "1A 2N 3B 4C")

    def test_duplicate(self):
        before = self.snapshot()
        press("shift+F6", "End", "ctrl+d")
        wait_for_title("4. C")
        self.undo_and_redo(before, "1A 2B 3C", "1A 2B 3C 4C")
        self.assertNotEqual(self.read_slug(3)["id"], self.read_slug(4)["id"])

    def test_delete(self):
        before = self.snapshot()
        press("shift+F6", "End", "Delete")
        wait_for_text("“Level3.json” moved to the trash")
        self.assertEqual((self.trash / "files/Level3.json").read_bytes(), before["Level3.json"][0])
        origin = (self.trash / "info/Level3.json.trashinfo").read_text()
        self.assertIn(f"Path={self.own_files}/data/deleted/Level3.json", origin)
        self.undo_and_redo(before, "1A 2B 3C", "1A 2B")
        self.assertEqual(list(self.own_files.glob("data/deleted/*")), [])

    def test_delete_spares_a_restored_level(self):
        restored = self.own_files / "data/deleted/Level3.json"
        restored.parent.mkdir()
        restored.write_text("restored")
        press("shift+F6", "End", "Delete")
        self.wait_for_order("1A 2B")
        self.assertEqual(restored.read_text(), "restored")
        self.assertTrue((self.trash / "files/2-Level3.json").exists())

    def test_delete_without_a_trash(self):
        self.trash.parent.mkdir(parents=True, exist_ok=True)
        self.trash.write_text("in the way")
        self.addCleanup(self.trash.unlink)
        before = self.snapshot()
        press("shift+F6", "End", "Delete")
        self.answer("“Level3.json” could not be moved to the trash", "Escape")
        self.wait_for_order("1A 2B 3C")
        self.assertEqual(self.snapshot(), before)
        self.assertEqual(list(self.own_files.glob("data/deleted/*")), [])

    def test_save_as_joins_the_folder(self):
        self.open_row(1, "2. B")
        press("ctrl+shift+s")
        choose(self.pack / "Level7.json")
        self.wait_for_order("1A 2B 3C 7B")
        self.assertNotEqual(self.read_slug(2)["id"], self.read_slug(7)["id"])
        self.paint()
        press("shift+F6", "End", "alt+Up")
        self.rename()
        self.wait_for_order("1A 2B 3B 4C")
        wait_for_title("• 3. B")

    def test_save_as_takes_the_next_slug(self):
        self.open_row(1, "2. B")
        press("ctrl+shift+s")
        choose(self.pack / "Copy.json")
        wait_for_title("4. B")
        self.assertEqual(json.loads((self.pack / "Copy.json").read_bytes())["slug"], "4")
        self.assertIn("Copy.json", (self.pack / "index.ts").read_text())

    def test_save_as_over_itself_keeps_the_id(self):
        before = self.snapshot()
        self.open_row(1, "2. B")
        press("ctrl+shift+s")
        choose(self.path, replaces=True)
        wait_for_text("Saved as “Level2.json”")
        self.assertEqual(self.read(), json.loads(before["Level2.json"][0]))

    def test_a_kill_during_a_long_move_loses_no_level(self):
        level = self.read_slug(3)
        for slug in range(4, 301):
            copy = level | {"id": str(uuid.uuid4()), "slug": str(slug)}
            (self.pack / f"Level{slug}.json").write_text(json.dumps(copy))
        (self.pack / "index.ts").write_text(write_index(range(1, 301)))
        before = self.snapshot()
        self.refocus()
        wait_for_text("300 levels")
        press("shift+F6", "Home", "Insert")
        wait_for_text("Give These Levels New Slugs?")
        time.sleep(1)
        run("xdotool", "key", "alt+r")
        wait_for("the renames", lambda: not (self.pack / "Level10.json").exists(), pause=0.001)
        self.kill()
        self.assertIn(".algorithy-edit-journal", self.list_names())

        self.start()
        wait_for_text("300 levels")
        wait_for("the tidying", lambda: self.list_names() == sorted(before))
        self.assertEqual(self.snapshot(), before)

    def test_session_comes_back(self):
        self.open_row(2, "3. C")
        self.open_row(0, "1. A")
        self.quit()
        # As at the next login.
        stop_portals()
        start_portals()
        self.start()
        wait_for_title("1. A")
        wait_for_text("My pack")
        self.wait_for_order("1A 2B 3C")
        self.assertFalse(shows("/doc/"))
        press("ctrl+w")
        wait_for_title("3. C")
        self.paint()
        self.save_painted(3)

    def test_drafts_survive_a_kill(self):
        self.open_row(1, "2. B")
        self.paint()
        wait_for("the draft", lambda: list(self.drafts.glob("*.draft")))
        self.kill()
        self.start()
        self.answer("Restore Unsaved Work?", "alt+r")
        wait_for_title("• 2. B")
        self.wait_for_order("1A 2B 3C")
        self.save_painted(2)
        wait_for("the draft to go", lambda: not list(self.drafts.iterdir()))

    def test_a_new_level_survives_a_kill(self):
        press("ctrl+n")
        wait_for_title("4. New Level")
        self.paint()
        wait_for("the draft", lambda: list(self.drafts.glob("*.draft")))
        self.kill()
        self.start()
        self.answer("Restore Unsaved Work?", "alt+r")
        wait_for_title("• 4. New Level")
        press("ctrl+s")
        self.wait_for_order("1A 2B 3C 4N")
        self.assertIn("hole", str(self.read_slug(4)["map"]))


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class Publisher:
    """A copy of the checkout, a keyring, and a static web server for its repository."""

    def __init__(self, add_cleanup):
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH))
        add_cleanup(shutil.rmtree, self.folder)
        self.checkout = self.folder / "checkout"
        shutil.copytree(ROOT, self.checkout, ignore=shutil.ignore_patterns(".git", "_build*"))
        site = self.folder / "web site"
        site.mkdir()
        handler = functools.partial(QuietHandler, directory=site)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        add_cleanup(server.server_close)
        add_cleanup(server.shutdown)
        address = f"http://127.0.0.1:{server.server_port}"
        self.repo, self.url = site / "studio", f"{address}/studio"

        (site / "stand-in.flatpakrepo").write_text(
            f"[Flatpak Repo]\nUrl={(SCRATCH / 'runtime-repo').as_uri()}\n"
        )
        self.environment = os.environ | {
            "FLATPAK_RUNTIME_REPO": f"{address}/stand-in.flatpakrepo",
            "FLATPAK_SCRATCH": str(self.folder / "scratch"),
            "GNUPGHOME": tempfile.mkdtemp(dir=Path.home()),
        }
        add_cleanup(run, "gpgconf", "--kill", "gpg-agent", env=self.environment)
        add_cleanup(self.restore_bundle)

    def make_key(self, name):
        command = ["gpg", "--batch", "--passphrase=", "--quick-generate-key", name]
        succeed(*command, env=self.environment)
        return f"--gpg-sign={name}"

    def build(self, *options, runner=succeed):
        command = [self.checkout / "flatpak/build", f"--repo={self.repo}", f"--url={self.url}"]
        return runner(*command, *options, env=self.environment)

    def set_version(self, version):
        project = self.checkout / "meson.build"
        project.write_text(re.sub("(?<= version: ')[^']+", version, project.read_text(), count=1))

    def install(self):
        succeed("flatpak", "uninstall", "--user", "--noninteractive", ID)
        succeed("flatpak", "install", "--user", "--assumeyes", f"{self.url}/{ID}.flatpakref")

    def restore_bundle(self):
        run("flatpak", "uninstall", "--user", "--noninteractive", ID)
        run("flatpak", "remote-delete", "--user", "algorithy-studio")
        succeed("flatpak", "install", "--user", "--noninteractive", SCRATCH / f"{ID}.flatpak")


def get_version():
    return succeed("flatpak", "run", "--command=algorithy-level", ID, "--version").split()[-1]


def get_remote():
    """The address and the options of the remote that the studio is updated from."""
    origin = succeed("flatpak", "info", "--show-origin", ID).strip()
    remotes = succeed("flatpak", "remotes", "--user", "--columns=name,url,options").splitlines()
    return next(remote for remote in remotes if remote.split()[0] == origin)


class UnsignedRepository(unittest.TestCase):
    def setUp(self):
        self.publisher = Publisher(self.addCleanup)

    def test_install(self):
        self.publisher.set_version("7.0")
        self.publisher.build()
        self.publisher.install()
        self.assertEqual(get_version(), "7.0")
        self.assertIn(self.publisher.url, get_remote())

    def test_wrong_options_build_nothing(self):
        for option, complaint in {
            "--url=example.org": "starts with https://",
            "--gpg-sign=Nobody": "no secret key",
            f"--repo={self.publisher.checkout}/repo": "outside the checkout",
            "--sign": "Usage",
        }.items():
            with self.subTest(option):
                done = self.publisher.build(option, runner=run)
                self.assertIn(complaint, done.stderr)
                self.assertEqual(done.returncode, 2)
                self.assertFalse(self.publisher.repo.exists())


class SignedRepository(PackTest):
    @classmethod
    def setUpClass(cls):
        cls.publisher = Publisher(cls.addClassCleanup)
        cls.signing = cls.publisher.make_key("Publisher")
        cls.publisher.set_version("7.0")
        cls.publisher.build(cls.signing)
        cls.publisher.install()

    def test_signatures_are_checked(self):
        self.assertIn(self.publisher.url, get_remote())
        self.assertNotIn("no-gpg-verify", get_remote())

    def test_software_centres_get_a_description_and_an_icon(self):
        succeed("flatpak", "update", "--user", "--appstream", "algorithy-studio")
        (folder,) = SCRATCH.glob("user/appstream/algorithy-studio/*/active")
        catalogue = gzip.decompress((folder / "appstream.xml.gz").read_bytes()).decode()
        self.assertIn("Design and review puzzle levels", catalogue)
        self.assertIn("The first release.", catalogue)
        self.assertTrue((folder / f"icons/64x64/{ID}.png").exists())

    def test_an_update_needs_the_same_key(self):
        summary = (self.publisher.repo / "summary").read_bytes()
        for options in ([], [self.publisher.make_key("Successor")]):
            self.assertIn("Sign it as before", self.publisher.build(*options, runner=run).stderr)
        self.assertEqual((self.publisher.repo / "summary").read_bytes(), summary)

    def test_an_update_keeps_drafts_and_settings(self):
        run("xdotool", "windowsize", "--sync", self.window, "1234", "789", check=True)
        time.sleep(1)
        self.quit()
        self.start()
        self.wait_for_order("1A 2B 3C")
        self.open_row(1, "2. B")
        self.paint()
        wait_for("the draft", lambda: list(self.drafts.glob("*.draft")))
        self.kill()

        self.publisher.set_version("7.1")
        self.publisher.build(self.signing)
        self.assertEqual(get_version(), "7.0")
        succeed("flatpak", "update", "--user", "--noninteractive", ID)
        self.assertEqual(get_version(), "7.1")

        self.start()
        self.answer("Restore Unsaved Work?", "alt+r")
        wait_for_title("• 2. B")
        self.wait_for_order("1A 2B 3C")
        self.assertIn("1234x789", succeed("xdotool", "getwindowgeometry", self.window))
        self.save_painted(2)


if __name__ == "__main__":
    unittest.main()
