"""The socket's messages: reading what clients send, and writing what we send back."""

from enum import IntEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from app.rules.core import Json
from app.store.records import Remark, Step, Table
from app.tables import timing
from app.tables.errors import RefusalError
from app.tables.live import LiveTable
from app.tables.moves import LONGEST_ID, Id, Picks
from app.tables.views import NOTHING, Views, confidants, encode, fields_for

LARGEST_MESSAGE = 16 * 1024


class Close(IntEnum):
    TOO_LARGE = 1009
    TRY_LATER = 1013
    INVALID = 4400
    UNAUTHENTICATED = 4401
    FORBIDDEN = 4403
    NOT_FOUND = 4404
    NO_HELLO = 4408
    TOO_MANY = 4429


_CLOSE_CODES = {
    "invalid": Close.INVALID,
    "unauthenticated": Close.UNAUTHENTICATED,
    "forbidden": Close.FORBIDDEN,
    "not_found": Close.NOT_FOUND,
    "rate_limited": Close.TOO_MANY,
}


def close_code(refusal: RefusalError) -> Close:
    return _CLOSE_CODES.get(refusal.code, Close.TRY_LATER)


class Message(Struct, tag_field="type", tag=str.lower):
    pass


class Hello(Message):
    token: Annotated[str, Meta(max_length=256)] | None = None
    after: int | None = None
    html: bool = False
    enlarged: bool | None = None


class Move(Message):
    id: Id
    decision: Id
    picks: Picks
    undoable: bool = False


class Undo(Message):
    id: Id


class Preview(Message):
    id: Id
    decision: Id
    picks: Picks


class Enlarge(Message):
    enlarged: bool


class Ping(Message):
    pass


class _Labelled(Struct):
    id: Annotated[str, Meta(max_length=LONGEST_ID)]


_decode = msgspec.json.Decoder(Hello | Move | Undo | Preview | Enlarge | Ping).decode


def read(frame: str | bytes) -> Message:
    if isinstance(frame, bytes):
        raise RefusalError("invalid", "binary_frame")
    try:
        message: Message = _decode(frame)
    except (msgspec.DecodeError, RecursionError) as error:
        raise RefusalError("invalid", "malformed", cause=str(error)[:200]) from None
    return message


def id_in(frame: str | bytes) -> str | None:
    """Find the id of a message that may be malformed, so that its error can name it."""
    try:
        return msgspec.json.decode(frame, type=_Labelled).id
    except (ValueError, RecursionError):
        return None


def patch(step: Step, seat: int | None) -> str:
    return f'{{"type":"patch",{fields_for(step, seat)}}}'


def patch_by_seat(step: Step) -> dict[int | None, str]:
    """Return the frame for spectators, and one for each seat that is told more than they are."""
    frames: dict[int | None, str] = {None: patch(step, None)}
    told = confidants(step)
    for seat, private in enumerate(step.private_patches):
        if private != NOTHING or seat in told:
            frames[seat] = patch(step, seat)
    return frames


def snapshot(views: Views, seat: int | None) -> str:
    return encode({"type": "snapshot", "step": views.step, "view": views.of(seat)})


def ack(move_id: str, step: int) -> str:
    return encode({"type": "ack", "id": move_id, "step": step})


def error(code: str, message: str, message_id: str | None = None) -> str:
    label = {} if message_id is None else {"id": message_id}
    return encode({"type": "error", **label, "code": code, "message": message})


def clocks(table: Table, site_time: int) -> list[Json]:
    """Return each seat's time, or nothing where there is no clock or no deal yet."""
    if table.timing is None:
        return []
    return [
        {"seat": seat, "left_ms": timing.left(table.timing, seat, site_time), "running": it.running}
        for seat, it in enumerate(table.timing.dials)
    ]


def presence(live: LiveTable) -> Json:
    table, here = live.table, live.present
    seats = [n for n, seat in enumerate(table.seats) if seat.user and seat.user.id in here]
    return {"seats": seats, "host": table.host_id in here, "watching": live.watching}


def remark(table: Table, it: Remark) -> Json:
    said = {"number": it.number, "at": it.at, "author": it.author.id, "name": it.author.name}
    return {**said, "seat": table.seat_of(it.author), "text": it.text}


def heartbeat(step: int | None) -> str:
    return encode({"type": "heartbeat", "step": step})
