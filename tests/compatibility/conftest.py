"""Firefox and WebKit, driven through WebDriver."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.hosting.programs import need


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(need(os.environ.get("GECKODRIVER") or "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen that nobody sees."""
    path, command = need("WebKitWebDriver"), [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), WebKitService(path, env=env)) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1280, 860)
        yield driver
