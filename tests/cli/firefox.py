"""Headless Firefox for Selenium. Debian has no geckodriver, so this speaks Firefox's own protocol, Marionette."""

import json
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.file_detector import UselessFileDetector

SETTINGS = {
    "marionette.port": 0,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "pdfjs.disabled": True,
    # No name resolves, so that the browser reaches nothing but 127.0.0.1.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}
# Selenium's names for those of WebDriver's commands that Marionette does not simply capitalise.
COMMANDS = {
    "actions": "PerformActions",
    "clearElement": "ElementClear",
    "clickElement": "ElementClick",
    "elementScreenshot": "TakeScreenshot",
    "findChildElements": "FindElements",
    "get": "Navigate",
    "getCurrentUrl": "GetCurrentURL",
    "getElementValueOfCssProperty": "GetElementCSSValue",
    "goBack": "Back",
    "sendKeysToElement": "ElementSendKeys",
    "w3cExecuteScript": "ExecuteScript",
}


class Marionette:
    """Each message is its length, a colon and JSON."""

    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()

    def receive(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        extra = {"elementScreenshot": {"full": False}, "findChildElements": {"element": parameters.get("id")}}
        name = COMMANDS.get(command, command[0].upper() + command[1:])
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters | extra.get(command, {})]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            return {"status": 500, "value": json.dumps({"value": error})}
        return result if isinstance(result, dict) and "value" in result else {"value": result}


@contextmanager
def firefox(downloads):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "firefox-esr or firefox must be on the PATH"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        settings = SETTINGS | {"browser.download.dir": str(downloads)}
        Path(profile, "user.js").write_text(
            "".join(f'user_pref("{key}", {json.dumps(value)});\n' for key, value in settings.items())
        )
        command = [
            program,
            "--headless",
            "--marionette",
            "--no-remote",
            "--width=1440",
            "--height=1000",
            "--profile",
            profile,
        ]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                port = Path(profile, "MarionetteActivePort")
                deadline = time.monotonic() + 120
                while not (port.exists() and port.read_text()):
                    assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
                    time.sleep(0.1)
                with socket.create_connection(("127.0.0.1", int(port.read_text())), timeout=120) as connection:
                    yield webdriver.Remote(
                        Marionette(connection), options=webdriver.FirefoxOptions(), file_detector=UselessFileDetector()
                    )
            finally:
                process.terminate()
