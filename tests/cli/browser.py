"""Runs `deckle serve`, and headless Chromium to look at it."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-color-profile=srgb",
    "--window-size=1440,1000",
]


class Server(NamedTuple):
    process: "subprocess.Popen[str]"
    port: int
    key: str

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/?key={self.key}"


def hear_ctrl_c() -> None:
    """For a child process. A test run in the background would otherwise pass on its deafness."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def serving(deckle: Path, folder: Path, *arguments: str, command: str = "serve") -> Iterator[Server]:
    with subprocess.Popen(
        [str(deckle), command, *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=hear_ctrl_c,
    ) as process:
        try:
            assert process.stdout
            address = re.search(r"http://127\.0\.0\.1:(\d+)/\?key=(\w+)", process.stdout.readline())
            assert address, "the server did not start"
            yield Server(process, int(address[1]), address[2])
        finally:
            process.kill()


@contextmanager
def chromium(downloads: Optional[Path] = None) -> Iterator[webdriver.Chrome]:
    browser, driver_path = shutil.which("chromium"), shutil.which("chromedriver")
    assert browser and driver_path, "chromium and chromedriver must be on the PATH"
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in CHROMIUM_FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)} if downloads else {})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    driver = webdriver.Chrome(service=Service(driver_path), options=options)
    try:
        yield driver
    finally:
        driver.quit()
