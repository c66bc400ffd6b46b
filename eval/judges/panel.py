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
from eval.runner.outage import Outage
from eval.runner.run import Result, attempt, fingerprint

MAX_TOKENS = 10_000  # these judges reason at length
TIMEOUT = 1800  # seconds, for that many on a busy server
TRIES = 3  # for a reply that holds no valid scores
SEEDS_APART = 1000


class Judge:
    def __init__(self, settings: Settings, batch: BatchFiles | None) -> None:
        self.name = settings.model or ""
        self._settings = settings
        self._outage = Outage()
        self._stopped_by: ClinicError | None = None
        self._ask = asker(settings, batch)

    def describe(self) -> Result:
        return {"model": self.name, **fields_of(Prompt("", ""), self._settings)}

    def key(self, row: int, prompt: Prompt, repeat: int) -> str:
        """Changes with the answer, the rubric, the model and its sampling."""
        return fingerprint([row, repeat, self.describe(), prompt.user, prompt.schema])

    def judge(self, prompt: Prompt, names: list[str], repeat: int) -> Result:
        """Scores or a failure. After one that waiting won't cure, it makes no more requests."""
        if not self._stopped_by:
            try:
                return attempt(lambda: self._verdict(prompt, names, repeat))
            except ClinicError as error:
                self._stopped_by = error
        return {"error": str(self._stopped_by), "error_code": self._stopped_by.code}

    def watch_for_outage(self, verdict: Result, earlier: Result | None) -> None:
        try:
            self._outage.note(verdict, earlier)
        except ServerFault as error:
            self._stopped_by = error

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


def seat_judges(
    settings: Settings,
    batch: BatchFiles | None = None,
    temperature: float | None = None,
    max_tokens: int | None = None,
) -> list[Judge]:
    """The settings' `judges`, else their one model, else the paper's three on this machine.

    The settings' sampling is the subject's, and is never used for a judge.
    """
    named = settings.judges or ([f"{settings.model}={settings.base_url}"] if settings.model else [])
    named = named or [f"{model}=http://127.0.0.1:{port}/v1" for model, port in JUDGES.items()]
    judges = []
    for judge in named:
        own = _settings_of(judge, settings, bool(batch))
        usual = 0.8 if "phi-4" in str(own.model).lower() else 0.6  # as in the reference
        sampling: Result = {"top_p": None, "max_tokens": max_tokens or MAX_TOKENS}
        sampling["temperature"] = usual if temperature is None else temperature
        judges.append(Judge(own.model_copy(update=sampling), batch))
    if len({judge.name for judge in judges}) < len(judges):
        raise InputError("a judge is named twice; give its replicas as MODEL=URL,URL")
    return judges


def _settings_of(judge: str, shared: Settings, by_batch: bool) -> Settings:
    parts = re.fullmatch(r"([^=]+)(?:=(.+))?", judge.strip())
    if not parts or not (parts[2] or by_batch):
        raise InputError(f"the judge {judge!r} should be MODEL=URL", "bad_setting")
    given = {name: getattr(shared, name) for name in shared.model_fields_set}
    return Settings.load(**given | {"model": parts[1].strip(), "base_url": parts[2] or NO_ADDRESS})
