"""One visit to the site: who is asking, and in which language."""

from contextlib import AbstractAsyncContextManager
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import Scope

from app.hub.renderer import Viewer
from app.store.records import User
from app.tables.errors import RefusalError
from app.tables.guests import clean_name
from app.tables.live import LiveTable
from app.tables.service import Service
from app.web import limits
from app.web.addresses import site_address
from app.web.site import Site
from app.web.wardrobe import Deck
from app.web.words import choose_language

TOKEN_COOKIE = "terrarium"
LANGUAGE_COOKIE = "terrarium_language"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one


class Visit:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.site: Site = connection.app.state.site
        self.service: Service = self.site.service
        asked = (connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE))
        language = choose_language(asked, connection.headers.get("accept-language", ""))
        self.viewer = Viewer(None, language, site_address(connection, self.site.settings))
        self.words = self.site.wardrobe.words[language]
        self.live: LiveTable | None = None
        self.identified = False
        """Whether anyone has looked up who is asking."""
        self.token = ""
        """The token by which the visitor is known, from the header or the cookie."""
        self._cookies: dict[str, str | None] = {}

    @property
    def user(self) -> User:
        if self.viewer.user is None:
            raise RefusalError("unauthenticated")
        return self.viewer.user

    @property
    def address(self) -> str:
        return self.connection.client.host if self.connection.client else ""

    async def identify(self) -> None:
        """A bad bearer token is an error. A bad cookie is only out of date."""
        scheme, _, token = self.connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            self.token = token.strip()
            self.viewer.user = await self.service.guests.identify(self.token)
            if self.viewer.user is None:
                raise RefusalError("unauthenticated")
        elif cookie := self.connection.cookies.get(TOKEN_COOKIE):
            user = await self.service.guests.identify(cookie)
            if user:
                self.become(user, cookie)
        self.identified = True

    def become(self, user: User, token: str) -> None:
        """Make the browser this person, or renew its cookie."""
        self.viewer.user, self.token = user, token
        self.set_cookie(TOKEN_COOKIE, token)

    def set_cookie(self, name: str, value: str | None) -> None:
        """Have the page or redirect that answers this visit set a cookie, or remove it."""
        self._cookies[name] = value

    async def new_guest(self, name: str) -> tuple[User, str]:
        await self.site.limits.spend(limits.NEW_GUESTS, self.address)
        return await self.service.guests.create(name)

    async def go_by(self, name: str) -> User:
        """Give the visitor this name, making them a guest if they are not one yet."""
        if self.viewer.user is None:
            self.become(*await self.new_guest(name))
        elif clean_name(name) != self.viewer.user.name:
            self.viewer.user = await self.service.guests.rename(self.viewer.user, name)
            await self.service.user_changed(self.viewer.user.id)
        return self.user

    async def open(self, table_id: str) -> LiveTable:
        self.live = await self.service.tables.open(table_id, self.viewer.user)
        return self.live

    def guessing(self) -> AbstractAsyncContextManager[None]:
        """Count it against this address if a code, link or table password turns out wrong."""
        return self.site.limits.guessing(limits.WRONG_CODES, self.address)

    def explain(self, refusal: RefusalError) -> str:
        return self.site.renderer.explain(refusal, self.viewer, self.live)

    def deck(self, game_id: str) -> Deck:
        """Return a game's current cards."""
        if game_id not in self.service.shelf.current:
            raise RefusalError("not_found", "no_such_page")
        return self.site.wardrobe.deck(self.service.shelf.current[game_id], self.viewer.language)

    def page(
        self, template: str, deck: Deck | None = None, status: int = 200, **it: Any
    ) -> Response:
        it |= {"visit": self, "user": self.viewer.user, "t": self.words}
        if deck:
            html: str = deck.render(template, **it)
        else:
            html = self.site.wardrobe.jinja.get_template(template).render(game=None, **it)
        return self._with_cookies(HTMLResponse(html, status))

    def redirect(self, path: str) -> Response:
        return self._with_cookies(RedirectResponse(self.site.wardrobe.url(path), 303))

    def in_language(self, language: str) -> str:
        """Return a link to this page in another language."""
        return f"?{self.connection.url.include_query_params(lang=language).query}"

    def _with_cookies(self, response: Response) -> Response:
        if "lang" in self.connection.query_params:
            self.set_cookie(LANGUAGE_COOKIE, self.viewer.language)
        for name, value in self._cookies.items():
            response.set_cookie(
                name,
                value or "",
                max_age=COOKIE_SECONDS if value else 0,
                path=self.site.settings.base_path or "/",
                secure=self.connection.scope["scheme"] == "https",
                httponly=True,
                samesite="lax",
            )
        return response


def visit_of(connection: HTTPConnection) -> Visit:
    if "visit" not in connection.scope:
        connection.scope["visit"] = Visit(connection)
    visit: Visit = connection.scope["visit"]
    return visit


def end_visit(scope: Scope) -> None:
    """Each refers to the other, so the whole request would wait for the garbage collector."""
    scope.pop("visit", None)


async def _anyone(request: Request) -> Visit:
    visit = visit_of(request)
    await visit.identify()
    return visit


async def _signed_in(request: Request) -> Visit:
    visit = await _anyone(request)
    if visit.viewer.user is None:
        raise RefusalError("unauthenticated")
    return visit


async def _unidentified(request: Request) -> Visit:
    return visit_of(request)


Anyone = Annotated[Visit, Depends(_anyone)]
SignedIn = Annotated[Visit, Depends(_signed_in)]
Unidentified = Annotated[Visit, Depends(_unidentified)]
"""For what is the same for everyone, and so needs no look in the database."""
