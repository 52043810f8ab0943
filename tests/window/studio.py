"""Drives the real window with xdotool, and reads it as a screen reader does."""

import contextlib
import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from dataclasses import dataclass
from pathlib import Path

import pyatspi
from gi.repository import Gio

STUDIO = os.environ["ALG_STUDIO"]
LEVEL_TOOL = os.environ["ALG_LEVEL_TOOL"]
BUTTON = "(push|toggle|radio) button"
PATIENCE = int(os.environ.get("ALG_TEST_PATIENCE", "60"))
CELLS = {".": "ground", "#": "wall", "~": "ice", "L": "lava", "O": "hole"}
FACINGS = {"^": "up", ">": "right", "v": "down", "<": "left"}
MOVE, LEFT, RIGHT = ({"action": name} for name in ("move-forward", "turn-left", "turn-right"))


def loop(*children):
    return {"action": "while", "children": list(children)}


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def tool(*arguments):
    return subprocess.run(
        [LEVEL_TOOL, *map(str, arguments)], capture_output=True, text=True, check=False
    )


def wait_for(find, what):
    """Returns the first answer of find() that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.05)
    return found


def get_active_window():
    return subprocess.run(
        ["xdotool", "getactivewindow"], capture_output=True, text=True, check=False
    ).stdout.strip()


def get_clipboard(target="UTF8_STRING"):
    command = ["xclip", "-selection", "clipboard", "-out", "-target", target]
    return subprocess.run(command, capture_output=True, check=False, timeout=PATIENCE).stdout


def get_accessibility_bus():
    proxy = Gio.DBusProxy.new_for_bus_sync(
        Gio.BusType.SESSION, 0, None, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus"
    )
    return proxy.GetAddress()


def walk(node):
    """Yields the node and all that is shown within it."""
    yield node
    for index in range(node.childCount):
        child = node.getChildAtIndex(index)
        if child is not None and child.getState().contains(pyatspi.STATE_VISIBLE):
            yield from walk(child)


def get_content(node):
    """The child of a window that holds the node."""
    while node.parent.parent.getRoleName() != "application":
        node = node.parent
    return node


def get_extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def name_of(node):
    """Its own name, or that of what labels it."""
    name = node.name
    if not name and node.getRoleName() not in ("panel", "filler"):
        labels = (
            relation.getTarget(0)
            for relation in node.getRelationSet()
            if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY and relation.getNTargets()
        )
        name = next((label.name for label in labels if label is not None), "")
    # GTK 4.8 says a label with a mnemonic twice.
    return re.sub(r"^(.+) \1$", r"\1", name.replace("_", ""))


def drop_foreign_leaks(report):
    """The parts of a sanitizer's report, without the leaks that only libraries had a hand in."""
    return [
        part
        for part in report.strip().split("\n\n")
        if not re.fullmatch(r"=+\n.*detected memory leaks|SUMMARY: .* leaked in .*", part)
        and (
            not re.match("(Direct|Indirect) leak", part)
            or re.search(r" in (?!main )\S+ (?!\S*libsanitizer/)\S*src/\S+\.c:", part)
        )
        # GTK 4.8's folder chooser keeps a reference to the folder that it is given.
        and not re.search(r"libgio.*\n.* in alg_choose_files ", part)
    ]


@dataclass
class Studio:
    process: subprocess.Popen
    application: object = None
    window: str = ""
    frame: object = None  # The main window, as a screen reader has it.


class StudioTest(unittest.TestCase):
    """Every studio that a test starts must exit with 0, unless end_by() says otherwise. A warning,
    a critical or a sanitizer's report gives another status."""

    # The test drives the last studio that it has started and not yet ended.
    process = property(lambda self: self.studios[-1].process)
    application = property(lambda self: self.studios[-1].application)
    window = property(lambda self: self.studios[-1].window)
    # Wayland has other ways to these.
    get_active_window = staticmethod(get_active_window)
    get_clipboard = staticmethod(get_clipboard)

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.folder = self.home / "moji nivoi č"
        self.folder.mkdir()
        self.environment = {**os.environ, "HOME": str(self.home), "G_DEBUG": "fatal-warnings"}
        self.studios = []
        self.excuses_gtk_leaks = False
        xdotool("mouseup", 1, "mousemove", 1599, 999)

    def tearDown(self):
        while self.studios:
            self.quit()

    def keep_settings(self):
        """From one start to the next, until the test ends."""
        self.environment["GSETTINGS_BACKEND"] = "keyfile"

    def excuse_gtk_leaks(self):
        """GTK's file chooser leaks in functions that have no name to suppress. Only whole stacks
        tell those leaks from ours, and recording them makes the studio four times slower."""
        self.excuses_gtk_leaks = True
        # With these, a leak leaves the exit status alone, and any other report still aborts.
        self.environment["ASAN_OPTIONS"] = (
            f"fast_unwind_on_malloc=0:exitcode=0:abort_on_error=1:log_path={self.home}/sanitizer"
        )

    def write_level(self, rows, solution, slug=1, **members):
        """Rows are separated by spaces, with the mouse as one of ^ > v < and the cheese as C."""
        rows = rows.split()
        pieces = {
            sign: {"x": x, "y": y} for y, row in enumerate(rows) for x, sign in enumerate(row)
        }
        mouse = next(sign for sign in FACINGS if sign in pieces)
        path = self.folder / f"Level{slug}.json"
        path.write_text(
            json.dumps(
                {
                    "id": f"00000000-0000-4000-8000-{slug:012}",
                    "title": {"en": f"Test {slug}"},
                    "slug": str(slug),
                    "width": len(rows[0]),
                    "height": len(rows),
                    "map": [[CELLS.get(sign, "ground") for sign in row] for row in rows],
                    "player": {**pieces[mouse], "direction": FACINGS[mouse]},
                    "target": pieces["C"],
                    "allowedActions": [
                        "move-forward",
                        "turn-left",
                        "turn-right",
                        "for",
                        "while",
                        "if",
                        "switch",
                    ],
                    "optimalSolution": solution,
                    **members,
                }
            )
        )
        self.assertEqual(tool("check", "--fix", path).returncode, 0)
        self.size = (len(rows[0]), len(rows))
        return path

    def assert_passes(self, path):
        checked = tool("check", path)
        self.assertEqual(checked.returncode, 0, checked.stdout + checked.stderr)
        return json.loads(path.read_text())

    def start(self, *arguments, **environment):
        process = subprocess.Popen(
            [STUDIO, *map(str, arguments)], env=self.environment | environment, cwd=self.folder
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.studios.append(studio := Studio(process))
        studio.application = wait_for(self.find_application, "the studio on the accessibility bus")
        studio.window = wait_for(self.list_windows, "the studio's window")[0]
        wait_for(lambda: self.get_active_window() in self.list_windows(), "it to get the keyboard")
        studio.frame = get_content(self.find("Main Menu")).parent
        self.settle()

    def start_beside(self, *arguments, **environment):
        """On a session bus of its own, a second studio cannot hand over to the first."""
        configuration = f"--config-file={os.environ['ALG_TEST_DESKTOP']}/bus.conf"
        bus = subprocess.Popen(
            ["dbus-daemon", "--nofork", "--print-address", configuration],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.enterContext(bus)
        self.addCleanup(bus.terminate)
        self.start(
            *arguments,
            DBUS_SESSION_BUS_ADDRESS=bus.stdout.readline().strip(),
            AT_SPI_BUS_ADDRESS=get_accessibility_bus(),
            **environment,
        )

    def hand_over(self, *arguments):
        """A second launch, which leaves its arguments to the running studio."""
        command = [STUDIO, *map(str, arguments)]
        subprocess.run(command, env=self.environment, cwd=self.folder, check=True, timeout=PATIENCE)

    def list_windows(self):
        """The oldest first."""
        self.assertIsNone(self.process.poll(), "the studio has ended")
        command = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        found = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        return sorted(found.split(), key=int)

    def activate(self, window):
        xdotool("windowactivate", "--sync", window)

    def get_title(self):
        return xdotool("getwindowname", self.window)

    def find_application(self):
        self.assertIsNone(self.process.poll(), "the studio has ended")
        for application in pyatspi.Registry.getDesktop(0):
            try:
                if application is not None and application.get_process_id() == self.process.pid:
                    return application
            except Exception:  # noqa: BLE001, S112 - one that has just gone
                continue
        return None

    def assert_exits(self, status=0):
        process = self.studios.pop().process
        process.wait(PATIENCE)
        log = self.home / f"sanitizer.{process.pid}"
        if log.exists() and (faults := drop_foreign_leaks(log.read_text())):
            self.fail("\n\n".join(faults))
        self.assertEqual(process.returncode, status, "the exit status")

    def end_by(self, number, status=0):
        """Sends a signal. The status of a studio that dies of it is minus its number."""
        self.assertIsNone(self.process.poll(), "the studio has ended")
        self.process.send_signal(number)
        self.assert_exits(status)

    def kill(self):
        self.end_by(signal.SIGKILL, -signal.SIGKILL)

    def quit(self):
        """Leaves any menu or dialog, and discards unsaved work."""

        def has_ended():
            # The studio may end at any point of this, and its status tells whether it should have.
            with contextlib.suppress(AssertionError, subprocess.CalledProcessError):
                self.step_towards_quitting()
            return self.process.poll() is not None

        wait_for(has_ended, "the studio to quit")
        self.assert_exits()

    def step_towards_quitting(self):
        active, windows = self.get_active_window(), self.list_windows()
        if self.window not in windows:
            return
        if active not in windows:
            xdotool("windowactivate", self.window)
        elif active == self.window:
            # GTK 4.8 misplaces a tooltip that is up when a dialog opens, with a critical.
            xdotool("mousemove", 1599, 999, "key", "Escape", "ctrl+q")
        elif {"Discard", "Discard All"} & set(self.names()):
            xdotool("key", "alt+d")
            # GDBus leaks a call that comes in while its object goes, so nothing is asked meanwhile.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(10)
        elif self.get_active_window() == active:
            xdotool("key", "Escape")
        self.settle()

    def screenshot(self, path):
        """Of the whole display, so that menus and dialogs are in it."""
        subprocess.run(["import", "-silent", "-window", "root", path], check=True)

    def wait_until_in_front(self):
        wait_for(lambda: self.get_active_window() == self.window, "the main window to be in front")
        self.settle()

    def settle(self):
        """Each answer comes from the studio's main loop, so it has seen the input before."""
        for _ in range(2):
            time.sleep(0.08)
            if self.process.poll() is None:
                self.nodes(limit=1)

    def nodes(self, limit=None):
        self.assertIsNone(self.process.poll(), "the studio has ended")
        try:
            self.application.clearCache()
            return [
                node
                for node, _ in zip(walk(self.application), range(limit or 100000), strict=False)
            ]
        except Exception:  # noqa: BLE001 - the tree changed under the walk
            return []

    def names(self):
        return [name for _, name in self.named_nodes()]

    def named_nodes(self):
        try:
            return [(node, name_of(node)) for node in self.nodes()]
        except Exception:  # noqa: BLE001 - as above
            return []

    def find(self, pattern, role=None, index=-1):
        """Waits for the last thing whose whole name matches, so that dialogs come first."""

        def search():
            return [
                node
                for node, name in self.named_nodes()
                if re.fullmatch(pattern, name, re.DOTALL)
                and (role is None or re.fullmatch(role, node.getRoleName()))
            ]

        return wait_for(
            search, lambda: f"{pattern!r} among {[name for name in self.names() if name]}"
        )[index]

    def get_focus(self):
        return [node for node in self.nodes() if node.getState().contains(pyatspi.STATE_FOCUSED)][
            -1
        ]

    def wait_gone(self, pattern):
        def gone():
            names = self.names()
            return names and not any(re.fullmatch(pattern, name, re.DOTALL) for name in names)

        wait_for(gone, f"{pattern!r} to go")

    def locate(self, content):
        """The place on the screen of a child of the main window or of the one in front."""
        is_main = content.parent == self.studios[-1].frame
        window = self.window if is_main else self.get_active_window()
        info = subprocess.run(
            ["xwininfo", "-id", window], capture_output=True, text=True, check=True
        ).stdout
        left, top, width = (
            int(re.search(rf"{key}: +(-?\d+)", info)[1])
            for key in ("Absolute upper-left X", "Absolute upper-left Y", "Width")
        )
        # GTK versions disagree on whether extents count the window's border.
        border = (width - get_extents(content).width) // 2
        return left + border, top + border

    def box(self, node):
        content = get_content(node)
        left, top = self.locate(content)
        inner, own = get_extents(content), get_extents(node)
        return left + own.x - inner.x, top + own.y - inner.y, own.width, own.height

    def find_box(self, pattern, role=None, index=-1):
        """Waits for it to rest, since a thing has its name before it has its place."""
        boxes = [self.box(self.find(pattern, role, index))]

        def rests():
            boxes.append(self.box(self.find(pattern, role, index)))
            return boxes[-1] == boxes[-2]

        wait_for(rests, f"{pattern!r} to come to rest")
        return boxes[-1]

    def point(self, pattern, role=None, across=0.5, down=0.5, index=-1):
        left, top, width, height = self.find_box(pattern, role, index)
        return int(left + width * across), int(top + height * down)

    def cell(self, x, y):
        """The middle of a cell of a map that is fitted to the canvas."""
        left, top, width, height = self.find_box(r"Map(\. .*)?", "table")
        columns, rows = self.size
        side = min((width - 52) // columns, (height - 52) // rows, 112)
        return int(left + (width - side * columns) / 2 + side * (x + 0.5)), int(
            top + (height - side * rows) / 2 + side * (y + 0.5)
        )

    def click(self, point, button=1):
        xdotool("mousemove", *point, "sleep", 0.05, "click", button)
        self.settle()

    def press(self, pattern, role=BUTTON, index=-1):
        self.click(self.point(pattern, role, index=index))

    def wait_for_dialog(self, over=None):
        dialog = wait_for(
            lambda: (active := self.get_active_window()) not in (self.window, over) and active,
            "a dialog",
        )
        self.settle()
        return dialog

    def answer(self, label):
        """Presses a dialog's button by its mnemonic, as in "_Cancel", and sees the dialog go."""
        self.find(label.replace("_", ""), BUTTON)
        dialog = self.wait_for_dialog()
        xdotool("key", "alt+" + label.partition("_")[2][0].lower())
        wait_for(lambda: self.get_active_window() != dialog, "the dialog to close")
        self.settle()

    def wait_until_saved(self):
        wait_for(lambda: not self.get_title().startswith("•"), "the save")
        self.wait_gone("Not saved yet")

    def drag(self, start, *points, release=True):
        xdotool("mousemove", *start, "sleep", 0.05, "mousedown", 1)
        self.settle()
        for point in points:
            xdotool("mousemove", *point)
            self.settle()
        if release:
            self.release()

    def release(self):
        xdotool("mouseup", 1)
        self.settle()

    def set_clipboard(self, text):
        """Only until the test ends: GTK 4.8 leaks if it starts while another program has it."""
        owner = subprocess.Popen(
            ["xclip", "-quiet", "-selection", "clipboard"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(owner.wait)
        self.addCleanup(owner.terminate)
        owner.stdin.write(text.encode())
        owner.stdin.close()
        wait_for(lambda: self.get_clipboard() == text.encode(), "the clipboard")
        self.settle()

    def keys(self, keys):
        xdotool("key", "--delay", 40, *keys.split())
        self.settle()

    def type(self, text):
        xdotool("type", "--delay", 40, text)
        self.settle()

    def choose_file(self, path=None):
        self.enter_path(path)
        self.wait_until_in_front()

    def enter_path(self, path, over=None):
        """Accepts the file chooser. Typing a path would race with its completion."""
        self.assertTrue(self.excuses_gtk_leaks, "call excuse_gtk_leaks() before start()")
        chooser = self.wait_for_dialog(over)
        time.sleep(1)
        self.settle()
        if path is not None:
            self.set_clipboard(str(path))
            self.keys("ctrl+a ctrl+v")
            time.sleep(0.5)
        self.activate(chooser)
        xdotool("key", "Return")
        wait_for(lambda: self.get_active_window() != chooser, "the file chooser to accept")

    def get_size(self):
        return tuple(
            map(
                int,
                re.search(
                    r"Geometry: (\d+)x(\d+)", xdotool("getwindowgeometry", self.window)
                ).groups(),
            )
        )

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)
        self.settle()
