"""Logs say what happened and how long it took, never what was said."""

import logging
import traceback
from typing import Any


class Wordless(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # as another handler may have left it, message and all
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        """An exception's message may quote a gardener, so only its kind and place are shown."""
        kind, _, frames = ei
        return "".join([*traceback.format_tb(frames), kind.__name__])


def start_logging(each_request: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Wordless("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    for name in ("plantclinic", "uvicorn"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(logging.INFO if each_request and name != "uvicorn" else logging.WARNING)
