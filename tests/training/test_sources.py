import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from chalkwork.training.solver import sources
from chalkwork.training.solver.problems import read_problems


@pytest.fixture
def requests(tmp_path, monkeypatch):
    """Serves one problem, with the file's name as its id, from a loopback address."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self.path)
            name = self.path.rpartition("/")[2]
            body = json.dumps({"id": name, "original_text": "2加3是多少？", "equation": "x=2+3", "ans": "5"}).encode()
            self.send_response(404 if name == "SVAMP.json" else 200)
            self.send_header("Content-Length", str(len(body) + (name == "train.jsonl")))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(sources, "BASE_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.chdir(tmp_path)
        yield seen
        server.shutdown()


def test_a_name_downloads_once(requests, tmp_path):
    for split in ("train", "test"):
        assert [p.id for p in read_problems("math23k", default_split=split).problems] == [f"math23k_{split}.json"]
    assert requests == [f"/{address}" for address in sources.DATA_SETS["math23k"]]
    assert len(list(tmp_path.rglob("*.json"))) == 2


@pytest.mark.parametrize(("name", "cause"), [("svamp", "Not Found"), ("gsm8k", "IncompleteRead")])
def test_a_failed_download_leaves_nothing(requests, tmp_path, name, cause):
    with pytest.raises(ConnectionError, match=f"Could not download {name} .{cause}.* give its path"):
        read_problems(name)
    assert not any(path.is_file() for path in tmp_path.rglob("*"))


def test_offline(requests, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ConnectionError, match="HF_HUB_OFFLINE"):
        read_problems("mawps")
    assert requests == []
