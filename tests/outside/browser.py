"""Headless Chromium, driven through a pipe in the DevTools protocol. It needs no network."""

import base64
import contextlib
import json
import os
import subprocess
import tempfile

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]

# Chromium reads commands from descriptor 3 and answers on 4.
REDIRECT = 'exec "$@" 3<&0 4>&1 </dev/null >&2'


class Tab:
    def __init__(self, process, log):
        self.process, self.log = process, log
        self.unread, self.events, self.last_id, self.session = b"", set(), 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")

    def receive(self):
        while b"\0" not in self.unread:
            if not (data := self.process.stdout.read1()):
                self.log.seek(0)
                raise RuntimeError(f"Chromium has ended:\n{self.log.read()}")
            self.unread += data
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        self.events.add(message.get("method"))
        return message

    def call(self, method, **parameters):
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": parameters} | self.session
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (answer := self.receive()).get("id") != self.last_id:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def resize(self, width, height=800):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while "Page.loadEventFired" not in self.events:
            self.receive()

    def take_screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"]["description"])
        return answer["result"].get("value")


@contextlib.contextmanager
def open_tab():
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        tempfile.TemporaryFile("w+") as log,
    ):
        flags = [*FLAGS, f"--user-data-dir={home}/profile"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # It does not start as root otherwise.
        # It ends when its pipe is closed. The tests' settings for GLib and malloc are not for it.
        with subprocess.Popen(
            ["sh", "-c", REDIRECT, "sh", "chromium", *flags],
            env={"HOME": home, "PATH": os.environ["PATH"]},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
        ) as process:
            yield Tab(process, log)
