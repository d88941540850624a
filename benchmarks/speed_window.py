"""The window's times. This file runs as a process of its own, so that its start counts.

With no display, Qt paints into memory.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from speed_rows import LONG_JUDGMENT, TRANSCRIPT, Row, Setup, plain_reading, python_doing, timed_row

DOCUMENTS = {
    TRANSCRIPT: ("PDF of 131 pages", 2),  # and the target for tagging all of it, in seconds
    LONG_JUDGMENT: ("DOCX of 950,000 characters", 4),
}
_BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication(); window = QMainWindow(); window.show(); application.processEvents()
"""
_LAUNCHES = 3
_PATIENCE = 120
_TICK = 2  # milliseconds between two looks at the window, which also measure its stalls


def rows(setup: Setup) -> Iterator[Row]:
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if "DISPLAY" in os.environ else "offscreen")
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # they would break up the table
    paths = [setup.file(name) for name in DOCUMENTS]
    bare = python_doing("an empty Qt window", _BARE_WINDOW)
    starts, documents, idles = zip(*(_launch(paths) for _ in range(_LAUNCHES)), strict=True)
    yield timed_row("Start to a usable window", median(starts), bare, most=1)
    for path, (name, tagging), *runs in zip(paths, DOCUMENTS.values(), *documents, strict=True):
        for work in runs[0]:
            seconds = median(times[work] for times in runs)
            most = {"highlights": 1, "all tagged": tagging}.get(work, 0.3)
            most = 0.05 if "stall" in work else most
            yield timed_row(f"{name}: {work}", seconds, plain_reading(path), most)
    idle = median(idles)
    yield Row("Processor time of an idle window", f"{idle:.1%}", "none", idle < 0.005)


def _launch(paths: list[Path]) -> tuple[float, list[dict[str, float]], float]:
    """The time to start, the times of each document, and the share of a core when idle."""
    with tempfile.TemporaryDirectory() as data:
        first_use = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), data)
        launched = time.time()
        command = [sys.executable, __file__, *paths]
        report = subprocess.check_output(command, env=os.environ | first_use)
    shown, documents, idle = json.loads(report)
    return shown - launched, documents, idle


class Driver:
    """Uses the real window from inside its own event loop."""

    def __init__(self, window) -> None:
        self.window = window
        self.stall = 0.0

    def wait(self, finished: Callable[[], object]) -> None:
        from PySide6.QtCore import QEventLoop, Qt, QTimer

        loop, timer = QEventLoop(), QTimer(interval=_TICK, timerType=Qt.TimerType.PreciseTimer)
        start = last = time.perf_counter()

        def look() -> None:
            nonlocal last
            self.stall, last = max(self.stall, time.perf_counter() - last), time.perf_counter()
            if finished() or last - start > _PATIENCE:
                loop.quit()

        timer.timeout.connect(look)
        timer.start()
        loop.exec()
        timer.stop()
        if not finished():
            raise TimeoutError

    def pause(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        self.wait(lambda: time.perf_counter() > end)

    def do(self, action: Callable[[], object], pause: float) -> None:
        """From the event loop, so that the action's own time counts as a stall."""
        from PySide6.QtCore import QTimer

        QTimer.singleShot(0, action)
        self.pause(pause)

    def longest_stall(self) -> float:
        longest, self.stall = self.stall, 0.0
        return longest

    def open(self, path: Path) -> dict[str, float]:
        start, times = time.perf_counter(), {}
        tab = self.window.open(path)
        self.stall = max(self.stall, time.perf_counter() - start)
        opened = tab.opened

        def has_page() -> object:
            return tab.reader and (not opened.pages or tab.reader.surface.images.get(0))

        stages = {
            "first page": has_page,
            "highlights": lambda: opened.annotations.entities,
            "all tagged": lambda: opened.ready,
        }
        for stage, reached in stages.items():
            self.wait(reached)
            times[stage] = time.perf_counter() - start
        return times

    def measure(self, path: Path) -> dict[str, float]:
        from legal_tagger_gui.document.labels import Label

        self.longest_stall()
        times = self.open(path)
        self.pause(2)  # the rest of the text is set, and the result is cached
        times["longest stall while analysing"] = self.longest_stall()
        bar = self.window.reader.bar
        for step in range(1, 41):
            self.do(lambda step=step: bar.setValue(bar.maximum() * step // 40), pause=0.03)
        times["longest stall while scrolling"] = self.longest_stall()
        display = self.window.services.display
        for shown in (False, True):
            self.do(lambda shown=shown: display.show_labels([Label.PER], shown), pause=0.3)
        times["longest stall on switching a label"] = self.longest_stall()
        self.close_tab()
        times["reopened"] = self.open(path)["all tagged"]
        self.close_tab()
        return times

    def close_tab(self) -> None:
        self.window.panes.close_tab(self.window.panes.current)
        self.pause(0.5)

    def idle_share(self, path: Path) -> float:
        from PySide6.QtCore import QEventLoop, QTimer

        self.open(path)
        self.pause(1)
        loop, start = QEventLoop(), time.process_time()
        QTimer.singleShot(2_000, loop.quit)
        loop.exec()
        return (time.process_time() - start) / 2


def _drive(application) -> None:
    from legal_tagger_gui.gui.features.status import Status
    from legal_tagger_gui.gui.window import Window

    application.processEvents()
    shown = time.time()
    [window] = [each for each in application.topLevelWidgets() if isinstance(each, Window)]
    window.resize(1280, 720)
    driver, paths = Driver(window), list(map(Path, sys.argv[1:]))
    driver.wait(window.findChild(Status).device.text)  # as long as it takes to choose a file
    driver.pause(0.5)
    print(json.dumps([shown, list(map(driver.measure, paths)), driver.idle_share(paths[0])]))
    window.close()


if __name__ == "__main__":
    from PySide6.QtWidgets import QApplication

    from legal_tagger_gui.cli import main

    QApplication.exec = _drive  # all before it is the real start of `legal-tagger`
    main([])
