"""The editing tests again on Wayland. Weston fills the X display, and passes xdotool's input on."""

import os
import subprocess
import unittest
from pathlib import Path

import test_editing
from gi.repository import GLib
from studio import PATIENCE, get_active_window, wait_for, xdotool

SOCKET = "wayland-test"
WAYLAND = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET}
WESTON = """
[core]
idle-time=0
[shell]
panel-position=none
startup-animation=none
close-animation=none
"""


def setUpModule():
    folder = Path(os.environ["ALG_TEST_DESKTOP"])
    (folder / "weston.ini").write_text(WESTON)
    weston = subprocess.Popen(
        [
            "weston",
            "--backend=x11-backend.so",
            "--use-pixman",
            "--fullscreen",
            "--width=1600",
            "--height=1000",
            f"--config={folder}/weston.ini",
            f"--log={folder}/weston.log",
            f"--socket={SOCKET}",
        ]
    )
    unittest.addModuleCleanup(weston.wait)
    unittest.addModuleCleanup(weston.terminate)
    socket = Path(os.environ["XDG_RUNTIME_DIR"], SOCKET)
    wait_for(lambda: socket.exists() and get_active_window(), (folder / "weston.log").read_text)


class Wayland(test_editing.Editing):
    """Wayland tells nobody of another program's windows, so they are known by accessibility."""

    # Nor can another program give a window a size.
    test_a_zoomed_map_comes_back_at_another_size = None

    def setUp(self):
        super().setUp()
        # Weston only follows the pointer's movements, so the two pointers first meet in a corner.
        xdotool("mousemove", 0, 0, "mousemove", 1599, 999)
        # Without an X display to fall back on, a window that takes input is on Wayland.
        del self.environment["DISPLAY"]
        self.environment |= WAYLAND
        # Only a maximized window has a known place.
        self.keep_settings()
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text("[org/algorithy/Studio]\nmaximized=true\n")

    def locate(self, content):
        self.assertEqual(content.parent.path, self.window, "only the main window has a known place")
        return 0, 0

    def get_titles(self):
        """By window, the oldest first."""
        try:
            self.application.clearCache()
            return {window.path: window.name for window in self.application if window is not None}
        except GLib.Error:  # A window has just gone.
            return {}

    def get_title(self):
        return wait_for(lambda: self.get_titles().get(self.window), "the title")

    def list_windows(self):
        self.assertIsNone(self.process.poll(), "the studio has ended")
        return list(self.get_titles())

    def get_active_window(self):
        return next(reversed(self.get_titles()), "")

    def activate(self, window):
        """Weston gives the newest window the keyboard by itself."""
        self.assertEqual(self.get_active_window(), window)

    def get_clipboard(self):
        text = subprocess.run(
            ["wl-paste", "--no-newline"],
            env=self.environment,
            capture_output=True,
            check=False,
            timeout=PATIENCE,
        ).stdout
        # It has borrowed the keyboard to read.
        self.settle()
        return text


if __name__ == "__main__":
    unittest.main()
