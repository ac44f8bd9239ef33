"""What browsers keep: styles and scripts, and each card's picture and close-up."""

import hashlib
import re

from fastapi import APIRouter, Response

from app.rules.core import CARD
from app.tables.errors import BrokenTableError, RefusalError
from app.tables.shelf import SHORT_HASH
from app.web.visit import Unidentified, Visit
from app.web.wardrobe import Deck

router = APIRouter()

FOR_GOOD = "public, max-age=31536000, immutable"
A_DAY = "public, max-age=86400"  # a card set never changes, but the kit that draws it may


@router.get("/static/{fingerprint}/{path:path}")
async def static_file(visit: Unidentified, fingerprint: str, path: str) -> Response:
    assets = visit.site.wardrobe.assets
    if not (found := assets.get(path)):
        raise RefusalError("not_found", "no_such_page")
    keep = FOR_GOOD if fingerprint == assets.fingerprint else "no-store"
    return Response(found[0], media_type=found[1], headers={"Cache-Control": keep})


@router.get("/decks/{cards_hash}/{card}.svg")
async def picture(visit: Unidentified, cards_hash: str, card: str) -> Response:
    svg = (await _deck_with(visit, cards_hash, card)).look.picture(CARD + card)
    if svg is None:
        raise RefusalError("not_found", "no_such_page")
    headers = {"Cache-Control": A_DAY, "ETag": f'"{hashlib.sha256(svg.encode()).hexdigest()[:16]}"'}
    if visit.connection.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(svg, media_type="image/svg+xml", headers=headers)


@router.get("/decks/{cards_hash}/{card}")
async def close_up(visit: Unidentified, cards_hash: str, card: str) -> Response:
    deck = await _deck_with(visit, cards_hash, card)
    try:
        html = deck.face(CARD + card, "closeup")
    except Exception:
        if deck.look.game is visit.service.shelf.newest(deck.look.rules.id).game:
            raise
        html = deck.render("records/unshown.html")  # an imported card may name one that is missing
    return Response(html, media_type="text/html")


async def _deck_with(visit: Visit, cards_hash: str, card: str) -> Deck:
    try:
        if re.fullmatch(f"[0-9a-f]{{{SHORT_HASH},64}}", cards_hash):
            edition = await visit.service.shelf.named(cards_hash)
            deck = visit.site.wardrobe.deck(edition, visit.viewer.language)
            if deck.look.card(CARD + card) is not None:
                return deck
    except BrokenTableError:
        pass
    raise RefusalError("not_found", "no_such_page")
