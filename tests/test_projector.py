"""The real program on an X server whose second screen comes and goes, with a screensaver on a bus of its own."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from app.domain.rounds import Round
from app.services import finalising
from scripts.display import focus, running, x_server, xdotool
from tests.builders import ROOT, event_of, with_totals
from tests.conftest import need_devices

ON_THE_PROJECTOR = ["1366,0"]


@pytest.fixture
def screen(desks):
    """The laptop's, with a projector to its right."""
    programs = "Xvfb", "xdotool", "xrandr", "dbus-daemon"
    need_devices(sys.platform == "linux" and all(map(shutil.which, programs)), ", ".join(programs))
    finalising.finalise(desks(with_totals(event_of(Round("Round 1")), [10, 20, 30])))
    with x_server("2732x768") as environment:
        xrandr(environment, "--setmonitor", "*laptop", "1366/340x768/190+0+0", "screen")
        plug_in(environment)
        yield environment


def xrandr(screen, *words):
    subprocess.run(["xrandr", *words], env=screen, check=True, capture_output=True)


def plug_in(screen):
    xrandr(screen, "--setmonitor", "projector", "1366/340x768/190+1366+0", "none")


def projector_places(screen):
    search = ["xdotool", "search", "--onlyvisible", "--name", "Tallyroom: projector", "getwindowgeometry"]
    lines = subprocess.run(search, env=screen, capture_output=True, text=True).stdout.splitlines()
    return [line.split()[1] for line in lines if "Position" in line]


def wait_until(holds):
    give_up = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < give_up
        time.sleep(0.1)


@contextmanager
def ceremony(screen):
    with running([sys.executable, ROOT / "main.py", "event.tally"], screen):
        focus(screen, "Test Open")
        xdotool(screen, "sleep", "1", "key", "ctrl+6", "sleep", "1", "key", "F5")

        wait_until(lambda: projector_places(screen) == ON_THE_PROJECTOR)
        yield


def test_an_unplugged_projector_keeps_off_the_desk_and_comes_back(screen):
    with ceremony(screen):
        for _ in range(2):
            xrandr(screen, "--delmonitor", "projector")
            wait_until(lambda: projector_places(screen) == [])
            plug_in(screen)
            wait_until(lambda: projector_places(screen) == ON_THE_PROJECTOR)


def screensaver(bus, calls):
    from jeepney import HeaderFields, MessageType, new_method_return

    while "UnInhibit" not in calls:
        if (message := bus.receive(timeout=60)).header.message_type is MessageType.method_call:
            calls.append(message.header.fields[HeaderFields.member])
            cookie = ("u", (7,)) if calls[-1] == "Inhibit" else ()
            bus.send(new_method_return(message, *cookie))


def test_the_screensaver_is_held_off_for_as_long_as_the_projector_shows(screen, tmp_path):
    from jeepney.bus_messages import message_bus
    from jeepney.io.blocking import open_dbus_connection

    calls = []
    with running(["dbus-daemon", "--session", "--print-address"]) as daemon, ThreadPoolExecutor() as pool:
        address = daemon.stdout.readline().decode().strip()
        with open_dbus_connection(address) as bus:
            bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            answering = pool.submit(screensaver, bus, calls)
            with ceremony(screen | {"DBUS_SESSION_BUS_ADDRESS": address, "WAKEPY_FAKE_SUCCESS": ""}):
                assert calls == ["Inhibit"]
                focus(screen, "Tallyroom: projector")
                xdotool(screen, "key", "Escape")
                answering.result()
    assert calls == ["Inhibit", "UnInhibit"]
