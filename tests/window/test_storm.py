"""Random clicks, drags and keys all over the window, which the studio must take without a fault.

ALG_STORM_SEED and ALG_STORM_SECONDS set the storm, and ALG_STORM_PICTURES names a folder for a
screenshot of each scene. The seed fixes the scenes and each one's choices; what those hit also
depends on how far the studio's background work has come.

Telling our leaks from GTK's own makes the storm crawl, so it is done only with ALG_STORM_LEAKS.
"""

import contextlib
import itertools
import os
import random
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path
from typing import NamedTuple

import pyatspi
from gi.repository import GLib
from studio import BUTTON, MOVE, StudioTest, get_active_window, loop, tool, wait_for, xdotool

SEED = os.environ.get("ALG_STORM_SEED", "1")
SECONDS = float(os.environ.get("ALG_STORM_SECONDS", "25"))
PICTURES = os.environ.get("ALG_STORM_PICTURES")
FINDS_LEAKS = "ALG_STORM_LEAKS" in os.environ
LEVELS = Path(__file__).resolve().parents[2] / "levels"
MAX_TABS = 4

FIELD = "entry|text|spin button"
CONTROL = f"{BUTTON}|{FIELD}|check box|combo box|list item|page tab|slider|table cell"
LEAF = f"{BUTTON}|{FIELD}|combo box|image|label|scroll bar|slider"

ARROWS = "Up Down Left Right Home End"
MAP_KEYS = f"""{ARROWS} b l p o f e i r 1 2 3 4 5 6 7 t x y z shift+z space space Return Delete
    Escape shift+Right shift+Down ctrl+Left ctrl+a ctrl+c ctrl+x ctrl+v ctrl+plus ctrl+minus ctrl+0
    ctrl+r w"""
PROGRAM_KEYS = f"""{ARROWS} 1 2 3 4 5 6 7 ctrl+4 ctrl+5 ctrl+6 ctrl+7 u a Delete alt+Up alt+Down
    alt+Left alt+Right Return plus minus ctrl+d ctrl+x ctrl+c ctrl+v Menu Escape"""
LIST_KEYS = f"{ARROWS} Return space Delete F2 Menu alt+Up alt+Down ctrl+Up ctrl+Down shift+Down"
HISTORY_KEYS = "ctrl+z ctrl+z ctrl+z ctrl+shift+z ctrl+y"
PLAYBACK_KEYS = "F5 F5 shift+F5 comma period period F4 ctrl+b"
WINDOW_KEYS = """ctrl+n ctrl+w ctrl+s ctrl+s ctrl+u ctrl+shift+d ctrl+shift+s ctrl+o ctrl+l
    ctrl+shift+v ctrl+shift+c ctrl+shift+e ctrl+Page_Up ctrl+Page_Down ctrl+shift+Page_Up F6 F10
    Tab shift+Tab alt+1 alt+2 alt+3 alt+4 alt+5 alt+6"""
DIALOG_KEYS = f"{ARROWS} Tab Tab shift+Tab space 2 9 BackSpace"
TEXTS = ("7", "0", "42", "<b>&", "%s%n", "two words", "Level2")

# The other windows that are stormed. A file chooser could write anywhere and About has links, so
# those and any unknown one are only ever sent Escape.
HARMLESS_TITLES = ".*(Overview|Titles|Preferences).*"


class Thing(NamedTuple):
    role: str
    name: str
    box: tuple  # Left, top, right and bottom on the screen.
    within: tuple  # The names of what holds it.


def ask_x(*command):
    """The answer is empty for a window that has just gone."""
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def get_box(window):
    info = ask_x("xwininfo", "-id", window)
    numbers = re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", info)
    left, top, width, height = map(int, numbers or [0] * 4)
    return left, top, left + width, top + height


def intersect(one, other):
    box = *map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])
    return box if box[0] < box[2] and box[1] < box[3] else None


def has_place(node):
    return "Component" in node.get_interfaces()


def list_shown_children(node, middle):
    """GTK 4.8 also calls the hidden pages of a stack visible. A page has no place of its own."""
    children = [child for child in node if child is not None]
    if len(children) < 2 or has_place(children[0]) or not has_place(node):
        return children
    shown = node.queryComponent().getAccessibleAtPoint(*middle, pyatspi.WINDOW_COORDS)
    while shown is not None and shown not in children:
        shown = shown.parent
    return children if shown is None else [shown]


def list_things(node, origin, clip, within=()):
    """Yields what can be seen of the node and within it."""
    if not node.getState().contains(pyatspi.STATE_VISIBLE):
        return
    role, name, box = node.getRoleName(), node.name, clip
    if has_place(node):
        x, y, width, height = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        x, y = x + origin[0], y + origin[1]
        box = intersect(clip, (x, y, x + width, y + height))
    if box is None:
        return
    yield Thing(role, name, box, within)
    if not re.fullmatch(LEAF, role):
        middle = (box[0] + box[2]) // 2 - origin[0], (box[1] + box[3]) // 2 - origin[1]
        for child in list_shown_children(node, middle):
            yield from list_things(
                child, origin, box if role == "scroll pane" else clip, (*within, name)
            )


def survey(application, index, window):
    box = get_box(window)
    try:
        node = application[index]
        inner = node[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        border = (box[2] - box[0] - inner.width) // 2
        return list(list_things(node, (box[0] + border - inner.x, box[1] + border - inner.y), box))
    except (GLib.Error, AttributeError, IndexError):  # The tree changed under the walk.
        return []


class Interrupted(Exception):
    """The studio has ended, so the scene cannot go on."""


class Storm(StudioTest):
    def test_storm(self):
        if FINDS_LEAKS:
            self.excuse_gtk_leaks()
        else:
            self.environment["ASAN_OPTIONS"] = "exitcode=99:detect_leaks=0"
        # A fatal warning then comes with its stack.
        self.environment["ASAN_OPTIONS"] += ":handle_sigtrap=1:handle_abort=1"
        # GIO starts every program through this one, and keeps the trash in that folder.
        self.environment["GIO_LAUNCH_DESKTOP"] = shutil.which("false")
        self.environment["XDG_DATA_HOME"] = str(self.home / "data")
        self.write_levels()
        self.log, self.things = [], []
        try:
            self.rage()
            self.quit()
        except BaseException:
            print(f"The storm of seed {SEED} ended with:", *self.log[-80:], sep="\n")
            raise
        finally:
            sys.stdout.flush()
        for path in self.folder.glob("Level*.json"):
            read = tool("diff", path, path)
            self.assertEqual(read.returncode, 0, read.stderr)

    def write_levels(self):
        for path in sorted(LEVELS.glob("*.json"))[:3]:
            shutil.copy(path, self.folder)
        loops = [{"action": "for", "count": 1, "children": [MOVE]}] * 12
        self.write_level(">...........C .~~~..O..L... .............", loops, slug=101)
        starter = [{"action": "while", "movable": False}]
        self.write_level("##### #>~C# #.O.# #####", [loop(MOVE)], slug=102, defaultActions=starter)

    def deal_scenes(self):
        """Every scene once in each round, so that a short storm also gets everywhere."""
        scenes = [getattr(self, name) for name in dir(self) if name.startswith("scene_")]
        deadline = time.monotonic() + SECONDS
        for number in itertools.count():
            for scene in random.Random(f"{SEED} {number}").sample(scenes, len(scenes)):
                if number > 0 and time.monotonic() > deadline:
                    return
                yield scene

    def rage(self):
        effects = []
        for number, scene in enumerate(self.deal_scenes()):
            # So that one scene's going another way does not change the choices of the next.
            self.random = random.Random(f"{SEED} scene {number}")
            self.log.append(f"-- {number}: {scene.__name__}")
            with contextlib.suppress(Interrupted):
                self.set_stage()
                before = {thing.name for thing in self.things}
                scene()
                if PICTURES:
                    self.screenshot(Path(PICTURES) / f"{number:03}-{scene.__name__}.png")
                self.look()
                effects.append(before != {thing.name for thing in self.things})
        actions = sum(not line.startswith("--") for line in self.log)
        print(
            f"Seed {SEED}: {actions} actions, {sum(effects)} of {number + 1} scenes had an effect"
        )
        self.assertGreater(sum(effects), (number + 1) / 2, "too few scenes had an effect")

    def set_stage(self):
        """Brings back what the storm has closed, and keeps the tabs few enough to be read fast."""
        if not self.studios:
            self.start(self.folder, *sorted(self.folder.glob("Level*.json"))[-2:])
            self.look()
        if not self.select("list", "Levels"):
            self.key("F9")
            self.look()
        tabs = len(self.select(BUTTON, "Close Tab"))
        if tabs > MAX_TABS or not self.select("table", "Map.*"):
            for _ in range(tabs - MAX_TABS + 1):
                self.key("ctrl+w")
            self.key("ctrl+n" if tabs <= MAX_TABS else "ctrl+Page_Up")
            self.look()

    # Seeing

    def count_windows(self):
        """The answer comes from the studio's main loop, so waiting for it finds a hang."""

        def ask():
            if self.process.poll() is not None:
                self.assert_exits()
                raise Interrupted
            with contextlib.suppress(GLib.Error):
                self.application.clearCache()
                return max(self.application.childCount, 0)

        return wait_for(ask, "the studio to answer")

    def look(self):
        def see():
            self.clear_the_way()
            return survey(self.application, 0, self.window)

        self.things = wait_for(see, "the window's contents")

    def select(self, role, name=".*", within=None):
        return [
            thing
            for thing in self.things
            if re.fullmatch(role, thing.role)
            and re.fullmatch(name, thing.name, re.DOTALL)
            and (within is None or any(re.fullmatch(within, outer) for outer in thing.within))
            and not any("WindowControls" in outer for outer in thing.within)
        ]

    def spot(self, *description, **more):
        """A point of something so described, or else of the window."""
        return self.spot_in(self.pick(self.select(*description, **more) or self.things[:1]).box)

    def spot_in(self, box):
        left, top, right, bottom = box
        return (
            int(left + (right - left) * self.random.uniform(0.05, 0.95)),
            int(top + (bottom - top) * self.random.uniform(0.05, 0.95)),
        )

    def anywhere(self):
        """Also outside the window, so only for the end of a drag."""
        return self.spot_in((0, 0, *map(int, xdotool("getdisplaygeometry").split())))

    def pick(self, choices):
        """Uses up the same chance however many there are."""
        return choices[int(self.random.random() * len(choices))]

    # Acting

    def send(self, *command):
        self.log.append(" ".join(map(str, command)))
        xdotool(*command, "sleep", 0.02)

    def act(self, *command):
        self.clear_the_way()
        self.send(*command)

    def key(self, keys, times=1):
        for _ in range(times):
            self.act("key", self.pick(keys.split()))

    def tap(self, point, button=1, times=1):
        """One click at a time: libadwaita 1.2 fails on two that close a tab in the same instant."""
        for _ in range(times):
            self.act("mousemove", *point, "click", "--delay", 20, button)

    def pull(self, start, *points, button=1, keys=""):
        """Drags, and sometimes presses one of the keys on the way."""
        self.act("mousemove", *start, "sleep", 0.02, "mousedown", button)
        try:
            for origin, point in itertools.pairwise((start, *points)):
                for share in (0.1, 0.5, 1):
                    between = (a + (b - a) * share for a, b in zip(origin, point, strict=True))
                    self.send("mousemove", *map(int, between))
                self.count_windows()
            if keys and self.random.random() < 0.4:
                self.send("key", self.pick(keys.split()))
        finally:
            self.send("mouseup", button)

    def write(self):
        self.clear_the_way()
        self.log.append(f"type {(text := self.pick(TEXTS))}")
        xdotool("type", text)

    # Menus and dialogs

    def clear_the_way(self):
        """Deals with whatever has opened, until the main window has the input again."""
        attempts = itertools.count()

        def is_clear():
            has_dialog, active = self.count_windows() > 1, get_active_window()
            is_patient = next(attempts) < 6
            if has_dialog:
                if active not in ("", self.window):
                    self.storm_dialog(active, is_patient)
            elif active != self.window:
                ask_x("xdotool", "windowactivate", self.window)
            elif menu := self.find_menu():
                self.storm_menu(menu, is_patient)
            else:
                return True
            return False

        wait_for(is_clear, "the menus and dialogs to close")

    def find_menu(self):
        windows = ask_x("xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid))
        for window in windows.split():
            if window != self.window and "MENU" in ask_x(
                "xprop", "-id", window, "_NET_WM_WINDOW_TYPE"
            ):
                return window
        return None

    def storm_menu(self, menu, is_patient):
        if not is_patient or self.random.random() < 0.15:
            self.send("key", "Escape")
        elif self.random.random() < 0.5:
            self.send("key", *["Down"] * self.random.randrange(12), "Return")
        else:
            self.send("mousemove", *self.spot_in(get_box(menu)), "sleep", 0.05, "click", 1)

    def storm_dialog(self, dialog, is_patient):
        hints = ask_x("xprop", "-id", dialog, "WM_NORMAL_HINTS", "_NET_WM_NAME")
        title = hints.partition(" = ")[2].strip()
        self.log.append(f"-- dialog {title}")
        # Only a question has a fixed size.
        is_harmless = "maximum size" in hints or re.fullmatch(HARMLESS_TITLES, title)
        inputs = []
        if is_harmless and is_patient and self.random.random() < 0.85:
            things = survey(self.application, self.count_windows() - 1, dialog)
            controls = [thing for thing in things if re.fullmatch(CONTROL, thing.role)]
            buttons = [thing for thing in controls if re.fullmatch(BUTTON, thing.role)]
            if len(controls) > len(buttons):
                for _ in range(3):
                    inputs.append(("mousemove", *self.spot_in(self.pick(controls).box), "click", 1))
                    inputs.append(("key", self.pick(DIALOG_KEYS.split())))
            if buttons:
                inputs.append(("mousemove", *self.spot_in(self.pick(buttons[-3:]).box), "click", 1))
        windows = self.count_windows()
        for command in inputs or [("key", "Escape")]:
            if (self.count_windows(), get_active_window()) == (windows, dialog):
                self.send(*command)

    # Scenes

    def on_map(self):
        return self.spot("table", "Map.*")

    def on_block(self):
        return self.spot("list item", within="Program.*")

    def on_level(self):
        return self.spot("list item", within="Levels")

    def on_tab(self):
        """A tab is no accessible thing in libadwaita 1.2, but its button is."""
        x, y = self.spot(BUTTON, "Close Tab")
        return x - self.random.randrange(40, 90), y

    def scene_painting(self):
        for _ in range(3):
            self.tap(self.spot(BUTTON, within="Tools|Cells"))
            end = self.pick((self.on_map, self.on_map, self.anywhere))()
            keys = "Escape ctrl+z ctrl+w ctrl+s ctrl+Page_Up alt+3 x r Delete ctrl+v F5"
            self.pull(self.on_map(), self.on_map(), end, button=self.pick((1, 1, 2, 3)), keys=keys)

    def scene_map_keys(self):
        self.tap(self.on_map())
        self.key(MAP_KEYS, 14)

    def scene_program_keys(self):
        self.key("alt+1 alt+2 alt+3")
        self.key(PROGRAM_KEYS, 14)

    def scene_program_drags(self):
        def on_palette():
            return self.spot(BUTTON, within="Blocks")

        self.tap(on_palette())
        for _ in range(3):
            start = self.pick((on_palette, self.on_block))()
            end = self.pick((self.on_block, self.on_block, on_palette, self.anywhere))()
            self.pull(start, end, keys="Escape Delete ctrl+z ctrl+w ctrl+Page_Up alt+2 alt+3 Left")
        self.tap(self.on_block(), button=3)
        self.tap(self.spot(CONTROL, within="Program.*"))

    def scene_modes(self):
        for mode in self.random.sample(("Solution", "Starter", "Try"), 3):
            self.tap(self.spot(BUTTON, mode))
            self.tap(self.spot(BUTTON, within="Blocks"))
            self.key(f"{PLAYBACK_KEYS} {HISTORY_KEYS}", 2)

    def scene_playback(self):
        self.key(PLAYBACK_KEYS, 3)
        self.pull(self.spot("slider"), self.anywhere(), keys="ctrl+z F5 ctrl+Page_Up")
        self.tap(self.spot(BUTTON, "Play|Pause|Step .*|Speed"))
        self.tap(self.on_map())

    def scene_history(self):
        self.key(HISTORY_KEYS, 8)
        self.tap(self.spot(BUTTON, "Undo|Redo"), times=2)
        self.tap(self.on_map())
        self.key("ctrl+s")

    def scene_tabs(self):
        self.key("ctrl+n ctrl+shift+d")
        self.look()
        self.tap(self.on_tab(), button=self.pick((1, 1, 2, 3)))
        self.pull(self.on_tab(), self.on_tab(), keys="Escape ctrl+w ctrl+n")
        self.pull(self.on_tab(), self.on_map(), self.anywhere(), keys="Escape")
        self.tap(self.spot(BUTTON, "Close Tab"))

    def scene_side_bar(self):
        self.tap(self.on_level(), times=self.pick((1, 2)))
        self.tap(self.on_level(), button=3)
        self.pull(self.on_level(), self.pick((self.on_level, self.anywhere))(), keys="Escape")
        self.tap(self.on_level())
        self.key(LIST_KEYS, 4)
        self.tap(self.spot(BUTTON, "Folder Menu|Add a Level"))

    def scene_panels(self):
        self.key("alt+4 alt+5 alt+6")
        self.look()
        for _ in range(5):
            self.tap(self.spot(CONTROL, within="Review|Optimum|Level|Changes|Verdict"))

    def scene_preview(self):
        for _ in range(2):
            self.tap(self.spot(BUTTON, "Show|Play the .*"))
            self.look()
            self.tap(self.spot("list item", within="Previewed program.*"))
            self.key(f"{PLAYBACK_KEYS} {PROGRAM_KEYS} {HISTORY_KEYS}", 3)
            self.tap(self.spot(BUTTON, "Keep on .*|Close the Preview|Make Solution…|Take Off .*"))

    def scene_typing(self):
        self.key("alt+6")
        self.write()
        for _ in range(2):
            self.tap(self.spot(FIELD, "(?!Filter).*"))
            self.write()
            self.key("Return Escape Tab ctrl+z ctrl+s ctrl+Page_Down")

    def scene_wheel(self):
        for _ in range(4):
            point = self.spot("scroll pane|spin button|slider|combo box")
            self.tap(point, button=self.pick((4, 5, 5, 6, 7)), times=3)
        self.tap(self.on_map())

    def scene_menus(self):
        for _ in range(3):
            self.tap(self.spot(BUTTON, ".* Menu|Folders and Recent Files"))
            # A menu takes a frame to show, and until then the next click would only close it.
            time.sleep(0.2)

    def scene_shortcuts(self):
        self.key(WINDOW_KEYS, 8)

    def scene_anything(self):
        for _ in range(6):
            self.tap(self.spot(CONTROL), button=self.pick((1, 1, 1, 3)), times=self.pick((1, 1, 2)))
            self.key(f"{MAP_KEYS} {PROGRAM_KEYS} {LIST_KEYS} {WINDOW_KEYS}")

    def scene_outside_change(self):
        for path in sorted(self.folder.glob("Level*.json"))[-3:]:
            path.write_text(path.read_text().replace('"ground"', '"ice"', 1))
        self.act("windowsize", self.window, *self.spot_in((1000, 550, 1400, 900)))
        self.look()
        self.tap(self.spot(BUTTON, "_?Reload.*|Undo"))


if __name__ == "__main__":
    unittest.main()
