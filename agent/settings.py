"""Settings: arguments first, then PLANTCLINIC_* variables, then `settings.toml` in the home."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from retrieval.encoders import DEFAULT_ENCODER
from retrieval.errors import InputError, first_fault
from retrieval.records import MEGABYTE, read_text

MAX_FILE = MEGABYTE


def _default_home() -> Path:
    return Path(os.environ.get("PLANTCLINIC_HOME") or platformdirs.user_data_path("plantclinic"))


def _underscored(table: dict[str, Any]) -> dict[str, Any]:
    return {
        name.replace("-", "_"): _underscored(value)
        if name == "hosting" and isinstance(value, dict)
        else value
        for name, value in table.items()
    }


def _server_address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError(f"{url!r} is not an address like http://localhost:8000/v1")
    if parts.username:
        raise ValueError("give the key as PLANTCLINIC_API_KEY, not in the address")
    return url.strip().rstrip("/").removesuffix("/chat/completions")


class Hosting(BaseModel):
    """The `[hosting]` table, or variables such as PLANTCLINIC_HOSTING__RETENTION_DAYS."""

    model_config = ConfigDict(extra="forbid")

    public: bool = False
    url: str | None = None  # where visitors find the service, if that is through a proxy
    proxies: str = "127.0.0.1,::1"  # whose X-Forwarded-For and X-Forwarded-Proto are believed
    retention_days: float | None = Field(None, gt=0)
    request_megabytes: int = Field(100, gt=0)
    turns_per_minute: int = Field(60, gt=0)
    requests_per_minute: int = Field(1200, gt=0)
    turns_at_once: int = Field(64, gt=0)
    turns_waiting: int = Field(128, ge=0)
    turns_per_conversation: int = Field(200, gt=0)
    shutdown_seconds: int = Field(60, ge=0)

    @field_validator("url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        parts = urlsplit((url or "").strip().lower().rstrip("/"))
        if url and not (parts.scheme in ("http", "https") and parts.hostname and not parts.path):
            raise ValueError(f"{url!r} is not an address like https://plants.example.org")
        return f"{parts.scheme}://{parts.netloc}" if url else None


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PLANTCLINIC_", env_ignore_empty=True, env_nested_delimiter="__"
    )

    home: Path = Field(default_factory=_default_home)
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("plantclinic"))
    base_url: str | None = None  # replicas are separated by commas
    model: str | None = None
    api_key: SecretStr | None = None
    timeout: float = Field(120, gt=0)
    retries: int = Field(2, ge=0, le=20)
    max_tokens: int = Field(2048, gt=0)
    temperature: float = Field(0.2, ge=0, le=2)
    top_p: float | None = Field(None, gt=0, le=1)
    seed: int = 0
    judges: Annotated[list[str], NoDecode] = []  # each MODEL=URL
    retrieval: bool = True
    encoder: str = DEFAULT_ENCODER
    encoder_folder: Path | None = None
    image_encoder: str = "facebook/dinov2-small"
    image_encoder_folder: Path | None = None
    office_name: str | None = Field(None, max_length=200)
    office_contact: str | None = Field(None, max_length=300)
    database_url: SecretStr | None = None
    hosting: Hosting = Field(Hosting(), exclude=True)  # no dump of the settings has it

    # The stages of Agri-CPJ, for the vlm engine. `thorough` turns on the two that cost most.
    captions: bool = True
    refine_captions: bool = False
    two_answers: bool = False
    thorough: bool = False
    examples: Path | None = None

    @classmethod
    def load(cls, **flags: Any) -> Self:
        """Like the constructor, but None means "not given" and faults are one line."""
        try:
            return cls(**{name: value for name, value in flags.items() if value is not None})
        except ValidationError as error:
            raise InputError(f"settings: {first_fault(error)}", "bad_setting") from error

    def or_else(self, **defaults: Any) -> Self:
        """With these in place of the built-in defaults. What the user has set stays."""
        unset = {name: v for name, v in defaults.items() if name not in self.model_fields_set}
        return self.model_copy(update=unset)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        path = Path(init_settings().get("home") or _default_home()).expanduser() / "settings.toml"
        try:
            saved = tomllib.loads(read_text(path, MAX_FILE)) if path.is_file() else {}
        except ValueError as error:
            raise InputError(f"{path}: {error}", "bad_setting") from error
        except RecursionError as error:
            raise InputError(f"{path}: nested too deeply", "bad_setting") from error
        return init_settings, env_settings, InitSettingsSource(settings_cls, _underscored(saved))

    @field_validator("home", "cache", "encoder_folder", "image_encoder_folder", "examples")
    @classmethod
    def _expanded(cls, path: Path | None) -> Path | None:
        return path.expanduser() if path else None

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        text = key.get_secret_value().strip() if key else ""
        if not (text.isascii() and text.isprintable()):
            raise ValueError("holds a character that no key has")
        return SecretStr(text) if text else None

    @field_validator("base_url")
    @classmethod
    def _are_web_addresses(cls, urls: str | None) -> str | None:
        return None if urls is None else ",".join(map(_server_address, urls.split(",")))

    @field_validator("judges", mode="before")
    @classmethod
    def _one_or_more(cls, judges: object) -> object:
        return judges.split() if isinstance(judges, str) else judges

    @model_validator(mode="after")
    def _server_and_model_together(self) -> Self:
        if bool(self.base_url) != bool(self.model):
            raise ValueError("the vlm engine needs both --base-url and --model")
        return self
