import json
import os
import runpy
import subprocess
import sys
import threading
from pathlib import Path

import pytest

LOCAL_HUB = runpy.run_path(str(Path(__file__).with_name("local_hub.py")))


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A running `LocalHub`, at which this process's client and any child's point, signed in."""
    from huggingface_hub import constants

    server = LOCAL_HUB["LocalHub"]()
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    settings = {
        "HF_ENDPOINT": server.url,
        "HF_TOKEN": LOCAL_HUB["TOKEN"],
        "HF_HUB_OFFLINE": "0",
        # An inherited timeout of years overflows the client's connect call.
        "HF_HUB_ETAG_TIMEOUT": "60",
        "NO_PROXY": "127.0.0.1",
    }
    for name, value in (settings | {"HF_HUB_DISABLE_XET": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}).items():
        monkeypatch.setenv(name, value)
    patches = {"ENDPOINT": server.url, "HF_HUB_OFFLINE": False, "HF_HUB_DISABLE_XET": True, "HF_HUB_ETAG_TIMEOUT": 60}
    for name, value in (patches | {"HF_TOKEN_PATH": str(tmp_path / "no-token")}).items():
        monkeypatch.setattr(constants, name, value)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def run_script(tmp_path):
    """`run_script(source, *arguments)` gives the JSON that it prints last. By default it cannot import chalkwork."""

    def run(source, *arguments, with_chalkwork=False):
        guard = "" if with_chalkwork else "import sys; sys.modules['chalkwork'] = None\n"
        env = {name: value for name, value in os.environ.items() if not name.startswith(("HF_HUB_CACHE", "PYTHONPATH"))}
        done = subprocess.run(
            [sys.executable, "-c", guard + source, *map(str, arguments)],
            cwd=tmp_path,
            env=env | {"HF_HOME": str(tmp_path / "hf")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return run
