"""Putting the FastAPI app together."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.settings import Settings
from app.store.database import Database
from app.web import api, pages
from app.web.api import socket
from app.web.failures import handle_failures
from app.web.gate import Gate
from app.web.guard import Guard
from app.web.look import Look
from app.web.site import Site


def create_app(
    settings: Settings,
    database: Database,
    looks: Sequence[type[Look]],
    metrics_folder: Path | None = None,
) -> FastAPI:
    site = Site(settings, database, looks, metrics_folder)
    # FastAPI's own documentation pages load scripts from a CDN, so they are off.
    app = FastAPI(
        title="Terrarium",
        version=version("terrarium"),
        lifespan=lambda _: site.running(),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Its OpenTelemetry spans would carry paths, which hold invite codes.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = site
    app.router.routes.append(socket.route)
    for router in api.ROUTERS:
        app.include_router(router)
    for router in pages.ROUTERS:
        app.include_router(router, include_in_schema=False)
    handle_failures(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    app.add_middleware(socket.shortcut)
    app.add_middleware(Gate, site=site)
    app.add_middleware(Guard, settings=settings)
    app.add_middleware(site.monitor.around)
    return app
