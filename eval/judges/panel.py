"""Who the judges are, and how each is asked."""

import re
from dataclasses import replace

from agent import ClinicError, InputError, Settings
from agent.findings import Log
from agent.llm.errors import ServerFault
from agent.llm.profiles import JUDGES
from agent.llm.request import Prompt, fields_of
from eval.judges.rubrics import read_verdict
from eval.runner.batch_files import AWAITING, NO_ADDRESS, BatchFiles, asker
from eval.runner.run import Result, attempt, fingerprint

MAX_TOKENS = 10_000  # these judges reason at length
TRIES = 3  # for a reply that holds no valid scores
SEEDS_APART = 1000


class Judge:
    def __init__(self, settings: Settings, batch: BatchFiles | None) -> None:
        self.name = settings.model or ""
        warmer = "phi-4" in self.name.lower()  # the reference's temperatures
        self._settings = settings.or_else(temperature=0.8 if warmer else 0.6, max_tokens=MAX_TOKENS)
        self._ask = asker(self._settings, batch)
        self.stopped_by: ClinicError | None = None

    def describe(self) -> Result:
        return {"model": self.name, **fields_of(Prompt("", ""), self._settings)}

    def key(self, row: int, prompt: Prompt, repeat: int) -> str:
        """Changes with the answer, the rubric, the model and its sampling."""
        return fingerprint([row, repeat, self.describe(), prompt.user, prompt.schema])

    def judge(self, prompt: Prompt, names: list[str], repeat: int) -> Result:
        """Scores or a failure. After one that waiting won't cure, it makes no more requests."""
        if not self.stopped_by:
            try:
                return attempt(lambda: self._verdict(prompt, names, repeat))
            except ClinicError as error:
                self.stopped_by = error
        return {"error": str(self.stopped_by), "error_code": self.stopped_by.code}

    def _verdict(self, prompt: Prompt, names: list[str], repeat: int) -> Result:
        faults: list[ServerFault] = []
        for earlier in range(TRIES):
            seed = self._settings.seed + repeat + SEEDS_APART * earlier
            try:
                completion = self._ask(replace(prompt, seed=seed), Log())
            except ClinicError as error:
                if faults and error.code == AWAITING:
                    break
                raise
            try:
                return read_verdict(completion, names)
            except ServerFault as fault:
                faults.append(fault)
        raise faults[-1]


def seat_judges(settings: Settings, batch: BatchFiles | None = None) -> list[Judge]:
    """The settings' `judges`, else their one model, else the paper's three on this machine."""
    named = settings.judges or ([f"{settings.model}={settings.base_url}"] if settings.model else [])
    named = named or [f"{model}=http://127.0.0.1:{port}/v1" for model, port in JUDGES.items()]
    judges = [Judge(_settings_of(judge, settings, bool(batch)), batch) for judge in named]
    if len({judge.name for judge in judges}) < len(judges):
        raise InputError("a judge is named twice; give its replicas as MODEL=URL,URL")
    return judges


def _settings_of(judge: str, shared: Settings, by_batch: bool) -> Settings:
    parts = re.fullmatch(r"([^=]+)(?:=(.+))?", judge.strip())
    if not parts or not (parts[2] or by_batch):
        raise InputError(f"the judge {judge!r} should be MODEL=URL", "bad_setting")
    given = {name: getattr(shared, name) for name in shared.model_fields_set}
    return Settings.load(**given | {"model": parts[1].strip(), "base_url": parts[2] or NO_ADDRESS})
