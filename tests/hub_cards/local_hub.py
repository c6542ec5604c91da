"""A small Hub on loopback, after the Hub's documented HTTP API: repositories, LFS uploads, commits and downloads.

python tests/hub_cards/local_hub.py   # prints its address; the token is hf_teacher
"""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

USER, TOKEN = "teacher", "hf_teacher"
REPO = r"(?P<name>[\w.-]+/[\w.-]+?)"


@dataclass
class Repository:
    private: bool
    files: dict = field(default_factory=dict)
    commits: int = 0

    @property
    def sha(self):
        return hashlib.sha1(str(self.commits).encode()).hexdigest()


class LocalHub(ThreadingHTTPServer):
    """With `hang_up_on` set, a request whose path holds that text gets no answer."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories, self.blobs, self.requests, self.hang_up_on = {}, {}, [], None


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def route(self):
        path = unquote(urlsplit(self.path).path)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(f"{self.command} {path}")
        if self.server.hang_up_on and self.server.hang_up_on in path:
            return None
        signed_in = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        for pattern, action in ROUTES:
            if found := re.fullmatch(pattern, f"{self.command.replace('HEAD', 'GET')} {path}"):
                parts = found.groupdict()
                repository = self.server.repositories.get(parts.get("name"))
                is_public = self.command in ("GET", "HEAD") and repository and not repository.private
                if not (signed_in or is_public or self.command == "PUT"):
                    return self.send({"error": "Invalid credentials in Authorization header"}, 401)
                if "name" in parts and repository is None:
                    return self.send({"error": "Repository not found"}, 404, {"X-Error-Code": "RepoNotFound"})
                return action(self, *[repository] * ("name" in parts), **parts)
        return self.send({"error": "Not found"}, 404, {"X-Error-Code": "EntryNotFound"})

    do_GET = do_HEAD = do_POST = do_PUT = route

    def send(self, content, status=200, headers=None):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body * (self.command != "HEAD"))

    def create(self):
        wanted = json.loads(self.body)
        name = f"{wanted.get('organization') or USER}/{wanted['name']}"
        if not name.startswith(f"{USER}/"):
            return self.send({"error": "You don't have the rights to create a model under this namespace"}, 403)
        exists = name in self.server.repositories
        private = wanted.get("private") or wanted.get("visibility") == "private"
        self.server.repositories.setdefault(name, Repository(private))
        return self.send({"url": f"{self.server.url}/{name}"}, 409 if exists else 200)

    def info(self, repository, name):
        siblings = [{"rfilename": path} for path in repository.files]
        self.send({"id": name, "sha": repository.sha, "private": repository.private, "siblings": siblings})

    def tree(self, repository, name, folder):
        files = [(path, data) for path, data in repository.files.items() if path.startswith(folder.lstrip("/"))]
        self.send([{"type": "file", "path": p, "size": len(d), "oid": hashlib.sha1(d).hexdigest()} for p, d in files])

    def preupload(self, repository, name):
        paths = [file["path"] for file in json.loads(self.body)["files"]]
        modes = ["lfs" if path.endswith((".safetensors", ".bin")) else "regular" for path in paths]
        self.send(
            {"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in zip(paths, modes, strict=True)]}
        )

    def batch(self, repository, name):
        objects = [
            one | {"actions": {"upload": {"href": f"{self.server.url}/blobs/{one['oid']}"}}}
            for one in json.loads(self.body)["objects"]
        ]
        self.send({"transfer": "basic", "objects": objects})

    def blob(self, oid):
        self.server.blobs[hashlib.sha256(self.body).hexdigest()] = self.body
        self.send({})

    def commit(self, repository, name):
        for line in map(json.loads, self.body.splitlines()):
            key, value = line["key"], line["value"]
            if key == "deletedFile":
                del repository.files[value["path"]]
            elif key != "header":
                is_lfs = key == "lfsFile"
                data = self.server.blobs[value["oid"]] if is_lfs else base64.b64decode(value["content"])
                repository.files[value["path"]] = data
        repository.commits += 1
        self.send({"commitOid": repository.sha, "commitUrl": f"{self.server.url}/{name}/commit/{repository.sha}"})

    def resolve(self, repository, name, path):
        headers = {"X-Repo-Commit": repository.sha}
        if path not in repository.files:
            return self.send({"error": "Entry not found"}, 404, headers | {"X-Error-Code": "EntryNotFound"})
        data = repository.files[path]
        return self.send(data, headers=headers | {"ETag": f'"{hashlib.sha256(data).hexdigest()}"'})


ROUTES = [
    ("GET /api/whoami-v2", lambda handler: handler.send({"name": USER, "type": "user", "orgs": []})),
    ("POST /api/validate-yaml", lambda handler: handler.send({"errors": [], "warnings": []})),
    ("POST /api/repos/create", Handler.create),
    (rf"GET /api/models/{REPO}(?:/revision/\w+)?", Handler.info),
    (rf"GET /api/models/{REPO}/tree/\w+(?P<folder>.*)", Handler.tree),
    (rf"POST /api/models/{REPO}/preupload/main", Handler.preupload),
    (rf"POST /{REPO}\.git/info/lfs/objects/batch", Handler.batch),
    (r"PUT /blobs/(?P<oid>\w+)", Handler.blob),
    (rf"POST /api/models/{REPO}/commit/main", Handler.commit),
    (rf"GET /{REPO}/resolve/\w+/(?P<path>.+)", Handler.resolve),
]

if __name__ == "__main__":
    hub = LocalHub()
    print(hub.url, flush=True)
    hub.serve_forever()
