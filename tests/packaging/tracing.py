"""Run a command under strace, which sees every system call of it and of all its children."""

import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import suppress

import pytest

STRACE = shutil.which("strace")
needs_strace = pytest.mark.skipif(not STRACE, reason="needs strace, on Linux")

PATIENCE = 120
# Workers talk over socket pairs, and the window to its screen: both stay on this computer.
_NETWORK_CALL = re.compile(r"socket\(AF_(?!UNIX|NETLINK)|sa_family=AF_INET|sun_path=.*resolve")


class Tracer:
    """Commands run in `home`, as for a new user: CI is unset, for it turns telemetry off."""

    def __init__(self, home, **variables):
        self.home, self.log = home, home / "trace.log"
        kept = ("PATH", "LD_LIBRARY_PATH", "TESSDATA_PREFIX", "DISPLAY", "QT_QPA_PLATFORM")
        self.environment = {name: os.environ[name] for name in kept if name in os.environ}
        self.environment |= {"HOME": str(home), "LANG": "C.UTF-8", **variables}

    def run(self, *command):
        done = subprocess.run(**self._traced(command), capture_output=True, timeout=PATIENCE)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    def run_until(self, finished, *command):
        """For a command that never ends by itself."""
        deadline = time.monotonic() + PATIENCE
        with subprocess.Popen(**self._traced(command), start_new_session=True) as process:
            try:
                while not finished():
                    assert process.poll() is None
                    assert time.monotonic() < deadline
                    time.sleep(0.2)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)

    def network_calls(self):
        return [line for line in self.log.read_text().splitlines() if _NETWORK_CALL.search(line)]

    def started(self, word):
        return any("execve(" in line and word in line for line in self.log.read_text().splitlines())

    def _traced(self, command):
        options = ["-f", "--seccomp-bpf", "-s200", "-e", "trace=%network,execve", "-Ao", self.log]
        return {"args": [STRACE, *options, *command], "cwd": self.home, "env": self.environment}
