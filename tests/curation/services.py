"""A model, GBIF, iNaturalist and some linked pages, played by one server on loopback."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

POKEWEED = {
    "name": "Phytolacca americana",
    "preferred_common_name": "American pokeweed",
    "iconic_taxon_name": "Plantae",
    "names": [
        {"name": "pokeweed", "locale": "en"},
        {"name": "dragonberries", "locale": "en"},
        {"name": "raisin d'Amérique", "locale": "fr"},
    ],
}
MOTH = {
    "name": "Psara obscuralis",
    "preferred_common_name": "pokeweed",
    "iconic_taxon_name": "Insecta",
}
PAGES = {
    "/v1/species/7/vernacularNames": [
        {"vernacularName": "Pigeonberry", "language": "eng"},
        {"vernacularName": "Kermesbeere", "language": "deu"},
    ],
    "/v1/species/7/synonyms": [{"canonicalName": "Phytolacca decandra"}],
}


def model_reply(system, case):
    if "<adviser_said_next>" in case:
        asks = "?</adviser_said_next>" in case
        return {
            "goal": "Save the plant",
            "known": [{"name": "trouble", "value": "wilting"}],
            "missing": ["how often it is watered"] * asks,
            "decision": "Clarify" if asks else "Respond",
            "utterance": "How often is it watered?" if asks else "Water it weekly.",
        }
    if entity := re.search("<entity>(.*)</entity>", case):
        named = "a fern" if "drifts" in case else entity[1]
        return {
            "clues": "Red stems",
            "reasoning": "Few have them.",
            "conclusion": f"It is {named}.",
        }
    if "<page>" in case:
        return {"answer": "In short: " + re.search("<page>(.*)</page>", case, re.S)[1]}
    category, entity = "Plant Care and Gardening Guidance", re.search(r"[Mm]y (\w+)|$", case)[1]
    if "pokeweed" in case:
        category, entity = "plant identification", "pokeweed"
    return {
        "reply": "answers",
        "category": "Others" if "pickles" in case else category,
        "entity": entity,
        "scientific_name": "Planta inventa",
        "depends_on_place": "your county" in case,
        "depends_on_time": False,
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.prompts.append(body)
        system, case = (message["content"] for message in json.loads(body)["messages"])
        case = case if isinstance(case, str) else case[-1]["text"]
        garbles = self.server.garbles and self.server.garbles in case
        content = "Gladly!" if garbles else json.dumps(model_reply(system, case))
        choice = {
            "index": 0,
            "finish_reason": "stop",
            "message": {"role": "assistant", "content": content},
        }
        self.answer(200, {"id": "1", "created": 1, "model": "m", "choices": [choice]})

    def do_GET(self):
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        self.server.visits.append((url.path, time.monotonic()))
        if self.server.statuses:
            self.answer(self.server.statuses.pop(0), {}, {"Retry-After": "0"})
        elif url.path == "/v1/taxa":
            self.answer(200, {"results": [MOTH, POKEWEED] if query["all_names"] == "true" else []})
        elif url.path == "/v1/species/match":
            exact = query["name"] == POKEWEED["name"]
            match = {"usageKey": 7, "canonicalName": POKEWEED["name"]}
            self.answer(200, match | {"matchType": "EXACT" if exact else "FUZZY"})
        elif url.path == "/moved":
            self.answer(301, {}, {"Location": "/gone"})
        else:
            status = {"/gone": 404, "/shy": 403}.get(url.path, 200)
            self.answer(status, {"results": PAGES.get(url.path, [])})

    def answer(self, status, value, headers=None):
        self.send_response(status)
        for header in ({"Content-Type": "application/json"} | (headers or {})).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())

    def log_message(self, *_):
        pass


class Services(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.prompts, self.visits, self.statuses, self.garbles = [], [], [], None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
