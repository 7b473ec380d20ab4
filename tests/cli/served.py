"""Talks to a running `deckle serve`: over plain HTTP, or through a browser."""

import http.client
import io
import json
from urllib.parse import urlencode

import pytest
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException, WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from harness import near, pixels

HERO = "[data-id='base/hero/1'] img"
PATIENCE = 60


def request(server, path, form=None, headers=None):
    """The response and body of a GET, or with a form, of a POST."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request(
        "GET" if form is None else "POST",
        path,
        form if form is None or isinstance(form, bytes) else urlencode(form, doseq=True),
        {"Content-Type": "text/plain", **(headers or {})},
    )
    with connection.getresponse() as response:
        return response, response.read()


def cookie_of(server, host=None):
    """What a browser sends once it has opened the printed address."""
    response, _ = request(server, f"/?key={server.key}", headers=host and {"Host": host})
    return response.getheader("Set-Cookie").split(";")[0]


def ask(server, path, form=None, headers=None):
    """The status and body of a request by such a browser."""
    response, body = request(server, path, form, {"Cookie": cookie_of(server), **(headers or {})})
    return response.status, body


def upload(server, path, content, **form):
    return ask(server, f"{path}?{urlencode(form, doseq=True)}", content, {"Content-Type": "application/octet-stream"})


def answer(server, path, **form):
    status, body = ask(server, path, form)
    assert status == 200, body.decode()
    return json.loads(body)


def edition(server, **form):
    return answer(server, "/deck", **form)


class Page:
    def __init__(self, driver, downloads):
        self.driver = driver
        self.downloads = downloads

    def open(self, server, place=""):
        self.driver.get(server.url + place)
        self.until(lambda: self.text("#status") == "Live")

    def open_in_another_tab(self, server):
        """And comes back to this one."""
        here = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.open(server)
        self.driver.close()
        self.driver.switch_to.window(here)

    def reload(self):
        self.driver.refresh()
        self.until(lambda: self.text("#status") == "Live")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        """The page may draw it anew meanwhile, and then it is looked for again."""
        self.until(lambda: (found := self.find(selector)).is_displayed() and found.is_enabled() and not found.click())

    def choose(self, selector, value):
        Select(self.find(selector)).select_by_value(value)

    def all(self, selector, attribute="textContent"):
        return self.script(
            "return [...document.querySelectorAll(arguments[0])].map((found) => found[arguments[1]])",
            selector,
            attribute,
        )

    def script(self, code, *arguments):
        return self.driver.execute_script(code, *arguments)

    def text(self, selector):
        return self.find(selector).text

    def tiles(self):
        return self.all("#groups .tile", "title")

    def until(self, condition):
        def holds(_):
            try:
                return condition()
            except WebDriverException as error:
                # The page that was asked has just given way to the next, or a picture is still loading.
                if "aborted by navigation" not in str(error) and "screenshot with 0 width" not in str(error):
                    raise
                return False

        passing = (NoSuchElementException, StaleElementReferenceException)
        WebDriverWait(self.driver, PATIENCE, 0.05, passing).until(holds)

    def type(self, selector, text):
        self.until(lambda: self.find(selector).is_displayed())
        box = self.find(selector)
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(text, Keys.ENTER)

    def press(self, label, within="body"):
        """The button that says so."""
        script = """return [...document.querySelectorAll(`${arguments[0]} button`)]
            .find((button) => button.textContent == arguments[1] && button.offsetParent)"""
        self.until(lambda: (found := self.script(script, within, label)) and not found.click())

    def keys(self, *keys, holding=None):
        actions = ActionChains(self.driver)
        (actions.key_down(holding).send_keys(*keys).key_up(holding) if holding else actions.send_keys(*keys)).perform()

    def pointer(self, x, y, actions=None):
        """Moves to a place on the open card's front, in millimetres."""
        script = """return new DOMPoint(...arguments)
            .matrixTransform(document.getElementById('front-overlay').getScreenCTM()).toJSON()"""
        point = self.script(script, x, y)
        actions = actions or ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(point["x"]), round(point["y"]))
        actions.w3c_actions.key_action.pause()
        return actions

    def drag(self, start, end):
        self.pointer(*end, self.pointer(*start).click_and_hold()).release().perform()

    def paint(self, selector, color):
        """A colour's own window cannot be driven."""
        self.until(lambda: self.find(selector).is_enabled())
        script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('change'))"
        self.script(script, self.find(selector), color)

    def drop(self, selector, files):
        """Their contents, by name."""
        script = """const dataTransfer = new DataTransfer();
            for (const [name, bytes] of arguments[1]) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            arguments[0].dispatchEvent(Object.assign(new Event('drop', {bubbles: true}), {dataTransfer}));"""
        self.script(script, self.find(selector), [[name, list(content)] for name, content in files.items()])

    def paste(self, text):
        script = """const clipboardData = new DataTransfer();
            clipboardData.setData('text/plain', arguments[0]);
            const event = Object.assign(new Event('paste', {bubbles: true}), {clipboardData});
            document.activeElement.dispatchEvent(event);"""
        self.script(script, text)

    def answer(self, **values):
        """Fills in the small window that asks."""
        self.until(lambda: self.find(".question").is_displayed())
        for name, value in values.items():
            control = self.find(f".question [name={name}]")
            if control.tag_name == "select":
                Select(control).select_by_value(value)
            else:
                control.clear()
                control.send_keys(value)
        self.click(".question .primary")

    def picture(self, selector):
        return pixels(io.BytesIO(self.find(selector).screenshot_as_png))

    def shows(self, selector, color):
        """Whether most of an element is this colour on the screen."""
        return near(self.picture(selector), color, 6).mean() > 0.6

    def pictures_fetched(self):
        names = self.script("return performance.getEntriesByType('resource').map(({name}) => name)")
        return {name for name in names if "/face/" in name}

    def download(self, selector, name):
        """Presses a button, and gives the bytes of the file that arrives."""
        self.click(selector)
        file = self.downloads / name
        self.until(lambda: list(self.downloads.iterdir()) == [file] and file.stat().st_size > 0)
        content = file.read_bytes()
        file.unlink()
        return content


in_both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], scope="session")
