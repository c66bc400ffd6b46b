"""plantclinic's Python interface. Everything not named here is private."""

from agent.clinic import Clinic
from agent.reply import Reply
from agent.settings import Settings
from agent.state import Correction
from agent.turn import Logged, Turn, Upload
from retrieval.errors import ClinicError, InputError

__all__ = [
    "Clinic",
    "ClinicError",
    "Correction",
    "InputError",
    "Logged",
    "Reply",
    "Settings",
    "Turn",
    "Upload",
]
