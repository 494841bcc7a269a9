"""Drives Chromium over its debugging pipe, which needs no driver and no socket."""

import json
import os
import shutil
import subprocess
import tempfile
import time

QUIET = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--remote-debugging-pipe")


class Browser:
    def __init__(self):
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        assert program, "install chromium"
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        its_input, self.commands = os.pipe()
        self.replies, its_output = os.pipe()

        def take_descriptors():
            copies = [os.dup(its_input), os.dup(its_output)]
            for copy, number in zip(copies, (3, 4)):
                os.dup2(copy, number)

        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen([program, *QUIET, *as_root, f"--user-data-dir={self.profile.name}"],
                                        preexec_fn=take_descriptors, close_fds=False,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        self.unread, self.events, self.session, self.sent = b"", [], {}, 0
        target = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in "Page", "Runtime", "Log", "Network":
            self.send(f"{domain}.enable")

    def close(self):
        self.session = {}
        self.send("Browser.close")
        self.process.wait()
        self.profile.cleanup()

    def _receive(self):
        while b"\0" not in self.unread:
            piece = os.read(self.replies, 1 << 20)
            assert piece, "Chromium has ended"
            self.unread += piece
        message, _, self.unread = self.unread.partition(b"\0")
        self.events.append(json.loads(message))
        return self.events[-1]

    def send(self, method, **parameters):
        self.sent += 1
        command = {"id": self.sent, "method": method, "params": parameters, **self.session}
        os.write(self.commands, json.dumps(command).encode() + b"\0")
        while (reply := self._receive()).get("id") != self.sent:
            pass
        assert "result" in reply, reply
        return reply["result"]

    def events_named(self, *methods):
        return [event["params"] for event in self.events if event.get("method") in methods]

    def wait_for_page(self):
        while not self.events_named("Page.loadEventFired"):
            self._receive()

    def open(self, path, width=1280, height=900):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                  mobile=False)
        self.events = []
        self.send("Page.navigate", url=path.as_uri())
        self.wait_for_page()

    def value(self, expression):
        reply = self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def text(self, selector):
        """As much of it as can be seen."""
        return self.value(f"document.querySelector({json.dumps(selector)}).innerText")

    def click(self, selector):
        box = self.value(f"""(each => (each.scrollIntoView(), each.getBoundingClientRect().toJSON()))(
            document.querySelector({json.dumps(selector)}))""")
        for kind in "mousePressed", "mouseReleased":
            self.send("Input.dispatchMouseEvent", type=kind, x=box["x"] + 5, y=box["y"] + 5, button="left",
                      clickCount=1)

    def press(self, key):
        for kind in "keyDown", "keyUp":
            self.send("Input.dispatchKeyEvent", type=kind, key=key)

    def wait_until(self, expression):
        for _ in range(600):
            if self.value(expression):
                return
            time.sleep(0.1)
        raise AssertionError(f"never true: {expression}")
