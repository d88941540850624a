"""The steps that jobs share. They run in a worker, and import the heavy libraries only there."""

from functools import cache
from typing import TYPE_CHECKING

from legal_tagger_gui.work.worker import own_threads

if TYPE_CHECKING:
    from legal_tagger_gui.analysis.runtime import DeviceChoice, Runtime


@cache
def runtime_of(choice: DeviceChoice = "auto") -> Runtime:
    """This process's models, which stay loaded from one job to the next."""
    from legal_tagger_gui.analysis.runtime import Runtime

    return Runtime(choice, own_threads())
