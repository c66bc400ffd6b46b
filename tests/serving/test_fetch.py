import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pyarrow
import pyarrow.parquet
import pytest
from filelock import FileLock
from huggingface_hub import constants

from agent import ClinicError, InputError
from eval.benchmarks.parquet import data_files

COMMIT = "a" * 40
SINGLE = {"question": "What spots my tomato?", "answer": "Early blight.", "image_1": None}
MULTI = {"dialog_context": "User: My tomato has spots.", "decision": "<Clarify>"}
SHARDS = {
    "MMST_Standard/test-00000-of-00002.parquet": SINGLE,
    "MMST_Standard/test-00001-of-00002.parquet": SINGLE,
    "MMST_Standard/train-00000-of-00001.parquet": SINGLE,
    "MMST_Contextual/test-00000-of-00001.parquet": SINGLE,
    "MMMT_Decomp/test-00000-of-00001.parquet": MULTI,
    "MMMT_Decomp/validation-00000-of-00001.parquet": MULTI,
}


def write_shard(path, row):
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = [{"id": f"#{path.name}{number}", **row} for number in range(2)]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)


@pytest.fixture
def copy(tmp_path):
    for name, row in SHARDS.items():
        write_shard(tmp_path / "copy" / name, row)
    return tmp_path / "copy"


class HubHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        hub.asked.append(path)
        if hub.status or any(path.endswith(name) for name in hub.broken):
            return self.reply(hub.status or 400, b"{}")
        if path.startswith("/api/datasets/MIRAGE-Benchmark/MIRAGE"):
            files = [{"rfilename": n, "size": (hub.copy / n).stat().st_size} for n in SHARDS]
            commit = path.partition("/revision/")[2] or hub.head
            about = {"id": "x/y", "sha": commit, "siblings": files, "cardData": {"license": "mit"}}
            return self.reply(200, json.dumps(about).encode())
        if f"/resolve/{COMMIT}/" not in path:
            return self.reply(404, b"{}")
        return self.reply(200, (hub.copy / path.partition(f"/resolve/{COMMIT}/")[2]).read_bytes())

    do_HEAD = do_GET

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    def log_message(self, *_):
        pass


def point_at(port, monkeypatch):
    """As HF_ENDPOINT does when the library is imported."""
    address = f"http://127.0.0.1:{port}"
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)


@pytest.fixture
def hub(copy, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), HubHandler) as hub:
        hub.copy, hub.head, hub.status, hub.broken, hub.asked = copy, COMMIT, None, [], []
        point_at(hub.server_port, monkeypatch)
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        yield hub
        hub.shutdown()


def rows(result):
    parts = json.loads(result.stdout)["parts"]
    return {f"{part['configuration']}/{part['split']}": part["rows"] for part in parts}


def test_a_fetch_resumes_at_its_revision_and_then_needs_no_network(cli, hub, home):
    hub.broken = ["test-00001-of-00002.parquet"]
    with pytest.raises(ClinicError, match="the same command resumes"):
        cli("data", "fetch")
    hub.broken, hub.asked, hub.head = [], [], "b" * 40
    result = cli("data", "fetch", "--json")
    expected = {"MMMT_Decomp/test": 2, "MMST_Standard/test": 4, "MMST_Contextual/test": 2}
    assert rows(result) == expected
    assert "card says: mit" in result.stderr
    assert not [path for path in hub.asked if "00000-of-00002" in path or "train" in path]
    fetched = data_files(home / "data" / "MIRAGE" / "MMST_Standard" / "test")
    assert [f.read_bytes() for f in fetched] == [(hub.copy / n).read_bytes() for n in SHARDS][:2]
    hub.status = 500
    assert rows(cli("data", "fetch", "--json")) == expected
    hub.status = None
    with pytest.raises(InputError, match=f"holds revision {COMMIT}"):
        cli("data", "fetch", "--revision", hub.head)


def test_a_hub_that_refuses_or_is_out_of_reach(cli, hub, port, monkeypatch):
    hub.status = 403
    with pytest.raises(InputError, match="HF_TOKEN"):
        cli("data", "fetch")
    point_at(port, monkeypatch)
    with pytest.raises(ClinicError, match=r"could not get .* pass its folder as --source"):
        cli("data", "fetch")


def test_the_card_says_where_the_files_are(cli, copy):
    write_shard(copy / "turns" / "b-0.parquet", MULTI)
    card = {
        "license": ["cc-by-sa-4.0"],
        "configs": [
            {"config_name": "MMMT_Direct", "data_files": [{"split": "dev", "path": "turns/b-*"}]}
        ],
    }
    (copy / "README.md").write_text(f"---\r\n{json.dumps(card)}\r\n---\r\n# Title")
    configs = ["--config", "mmmt_direct", "--config", "MMMT_Decomp"]
    result = cli("data", "fetch", "--source", copy, *configs, "--split", "dev", "--json")
    assert rows(result) == {"MMMT_Direct/dev": 2, "MMMT_Decomp/dev": 2}
    assert json.loads(result.stdout)["licence"] == "cc-by-sa-4.0"


def test_only_training_answers_enter_the_library(cli, copy):
    answer = {"question": "Why is my basil yellow?", "answer": "Basil downy mildew does that."}
    write_shard(copy / "MMST_Standard" / "train-00000-of-00001.parquet", answer)
    result = cli("data", "fetch", "--source", copy, "--kb", "--json")
    assert rows(result) == {"MMST_Standard/train": 2}
    cli("data", "fetch", "--kb", "--split", "test")
    found = json.loads(cli("kb", "search", "tomato basil", "--documents-only", "--json").stdout)
    assert {hit["text"] for hit in found} == {answer["answer"]}


def test_files_that_are_not_the_benchmark(cli, copy, tmp_path):
    fetch = ["data", "fetch", "--source", copy, "--out", tmp_path / "out"]
    with pytest.raises(InputError, match=r"MMST_Contextual's dev split \(its splits: test\)"):
        cli(*fetch, "--config", "MMST_Contextual", "--split", "dev")
    shard = copy / "MMMT_Decomp" / "test-00000-of-00001.parquet"
    write_shard(shard, SINGLE)
    with pytest.raises(InputError, match="lacks the column dialog_context"):
        cli(*fetch)
    shard.write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(InputError, match="git lfs pull"):
        cli(*fetch)
    assert not list((tmp_path / "out").rglob("*.parquet"))


def test_a_folder_that_cannot_be_used(cli, copy, tmp_path):
    fetch, out = ["data", "fetch", "--source", copy, "--out"], tmp_path / "out"
    with FileLock(out / ".lock"), pytest.raises(InputError, match="another run"):
        cli(*fetch, out)
    (out / "fetched.json").write_text('{"format_version": 2}')
    with pytest.raises(InputError, match="newer"):
        cli(*fetch, out)
    with pytest.raises(InputError, match="Not a directory"):
        cli(*fetch, out / "fetched.json" / "below")
