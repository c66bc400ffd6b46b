"""The OpenAPI description and its page, which loads nothing from other hosts."""

from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles

from agent import InputError
from ui.service.refusals import Refusal

ABOUT: dict[str, Any] = {
    "title": "plantclinic",
    "version": version("plantclinic"),
    "description": "Consultations for gardeners. A caller sees only their own conversations.",
}
SWAGGER = "/static/swagger"


def api_router(tag: str) -> APIRouter:
    key = HTTPBearer(auto_error=False, description="From `plantclinic host add-key`.")
    return APIRouter(
        prefix="/v1",
        tags=[tag],
        dependencies=[Depends(key)],  # only to describe it: the gate does the checking
        responses={"default": {"model": Refusal, "description": "A refusal"}},
    )


def add_reference(app: FastAPI) -> None:
    """Call it after the API's routes are in, and before the page takes every other address."""
    app.mount(SWAGGER, StaticFiles(packages=[("fastapi_offline", "static")]))

    @app.get("/docs", include_in_schema=False)
    def docs() -> Response:
        return get_swagger_ui_html(
            openapi_url="/openapi.json",
            title="The plantclinic API",
            swagger_js_url=f"{SWAGGER}/swagger-ui-bundle.js",
            swagger_css_url=f"{SWAGGER}/swagger-ui.css",
            swagger_favicon_url="data:,",
            swagger_ui_parameters={"validatorUrl": None},
        )

    methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]

    @app.api_route("/v1/{rest:path}", methods=methods, include_in_schema=False)
    def unknown() -> None:
        raise InputError("no such route; /docs lists them", "not_found")
