"""One game in progress: its state, its views and its undo. It makes steps, and does no I/O."""

import hashlib
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Self

import msgspec
from msgspec import Raw, Struct

from app.rules.core import Decision, Event, Game, Json, Options, Progress, Reach, Secret
from app.rules.core.results import result
from app.rules.core.shuffle import commitment
from app.store.records import ALL_HERE, Actor, Attendance, Snapshot, Step, StepKind, now
from app.tables import offers
from app.tables.attendance import Announcement, after_own_move, announced, as_json, with_absences
from app.tables.errors import BrokenTableError, ClosedError, RefusalError
from app.tables.offers import Offer
from app.tables.states import read_state
from app.tables.trail import Answer, Footprint, Trail, retrace
from app.tables.views import Views, changes, encode, visible


class Undone(Event):
    seat: int
    step: int


class UndoneUnseen(Secret, tag="undone"):
    """Taking back what nobody else saw is nobody else's business."""

    seat: int
    step: int


class Deal(Struct, frozen=True):
    seats: int
    seed: str
    cards: str
    commitment: str


class Start(Struct, frozen=True):
    """The stored answer of a deal that takes up an earlier game. Like a seed, it is a secret."""

    state: str
    """JSON, kept as text because the order of a state's keys may matter."""


class Saved(Struct, frozen=True):
    """The body of a snapshot."""

    deal: Deal
    state: Raw
    turn_start: Raw
    """The state that `trail` starts from; `null` while the trail is empty."""
    trail: list[Footprint]
    attendance: Attendance = ALL_HERE


class Preview(Struct, frozen=True):
    events: list[Json]
    scores: list[int]
    final: bool


class Made(Struct, frozen=True):
    """A step that the match has taken, and that is not on disk yet."""

    step: Step
    views: Views
    snapshot: Snapshot | None


class Match:
    """A refusal leaves a match as it was. After any other exception, throw it away."""

    views: Views

    def __init__(
        self, game: Game[Any, Any], deal: Deal, state: Any, attendance: Attendance = ALL_HERE
    ) -> None:
        self.game = game
        self.deal = deal
        self.state = state
        self.attendance = attendance
        self._abandoned = False
        self.offers: list[list[Offer]] = [[] for _ in range(deal.seats)]
        self._everyone = range(deal.seats)
        self._turn_start = msgspec.json.encode(state)
        self._trail = Trail()
        self._players: list[Json] = [{} for _ in self._everyone]
        self._totals = [0] * deal.seats
        self._private: list[Json] = [{} for _ in self._everyone]
        self._sealed_deal = {"commitment": deal.commitment, "cards": deal.cards, "seed": None}

    @classmethod
    def dealt(
        cls,
        game: Game[Any, Any],
        cards: str,
        seats: int,
        options: Options,
        seed: str,
        start: str | None = None,
    ) -> tuple[Self, Made]:
        """Deal, or begin from the state in `start`, which the commitment then covers too."""
        promise = commitment(seed, game.id, options, seats, cards)
        if start is None:
            state, events = game.deal(seats, options, seed)
        else:
            state, events = msgspec.json.decode(start, type=game.state_type), []
            promise = hashlib.sha256(f"{promise}/{start}".encode()).hexdigest()
        match = cls(game, Deal(seats, seed, cards, promise), state)
        match._look(0, match._everyone, match._everyone)
        answer = None if start is None else Start(start)
        return match, match._made("deal", None, events, match.snapshot(), answer=answer)

    @classmethod
    def resumed(cls, game: Game[Any, Any], saved: Saved, stored: Views) -> Self:
        """Carry on from a snapshot of this version, with the decision ids that players hold."""
        state = read_state(game, saved.state)
        match = cls(game, saved.deal, state, saved.attendance)
        if saved.trail:
            match._turn_start, match._trail = bytes(saved.turn_start), Trail(saved.trail)
        for seat in match._everyone:
            ids = {it["kind"]: it["id"] for it in stored.private[seat]["decisions"]}
            decisions = game.decisions(match.state, seat)
            match.offers[seat] = [Offer(ids.get(it.kind, ""), it) for it in decisions]
        match._look(stored.step, match._everyone, match._everyone)
        return match

    def replace_views(self, kind: StepKind, step: int, events: Sequence[Event] = ()) -> Made:
        self._look(step, self._everyone, self._everyone)
        return self._made(kind, None, events, self.snapshot())

    def answer(
        self, seat: int, decision_id: str, picks: list[str], actor: Actor, move_id: str | None
    ) -> Made:
        decision = self._check(seat, decision_id, picks)
        before, step = self.views, self.views.step + 1
        answer = Answer(decision_id, decision.kind, decision.in_order(picks))
        outcome = self.game.apply(self.state, seat, decision, answer.picks.copy())

        progress = self.game.progress(self.state)
        closes = progress.finished or outcome.unseals or progress.turn != before.public["turn"]
        if closes:
            self._close_turn()
        else:
            self._trail.add(Footprint(step, seat, answer, outcome.reach, _any_seen(outcome.events)))
        events: Sequence[Event | Announcement] = outcome.events
        if actor == "person" and self.attendance is not ALL_HERE:
            if self.attendance.absence(seat) == "away":
                events = [Announcement("came_back", seat), *events]
            self.attendance = after_own_move(self.attendance, seat)

        for changed in (seat, *outcome.others):
            self._look_at_area(changed, scoreless=outcome.scoreless)
        self._ask(seat, step, answered=decision_id)
        if (asked := outcome.asked) is None:
            asked = () if outcome.reach is Reach.OWN and not closes else self._everyone
        for other in asked:
            if other != seat:
                self._ask(other, step)
        self._gather_views(step, progress)
        snapshot = self.snapshot() if closes else None
        return self._made("move", before, events, snapshot, seat, actor, move_id, answer)

    def undo(self, seat: int, move_id: str) -> Made:
        last = self._trail.undoable.get(seat)
        if last is None:
            raise RefusalError("cannot_undo")
        trail = [footprint for footprint in self._trail.footprints if footprint is not last]
        state = read_state(self.game, self._turn_start)
        try:
            retrace(self.game, state, trail)
        except BrokenTableError:
            raise RefusalError("cannot_undo") from None
        before, self.state, self._trail = self.views, state, Trail(trail)
        self._look(before.step + 1, self._everyone, self._everyone)
        event = Undone(seat, last.step) if last.seen else UndoneUnseen(seat, seat, last.step)
        return self._made("undo", before, [event], self.snapshot(), seat, "person", move_id)

    def announce(self, it: Announcement, actor: Actor = "person") -> Made:
        """Take a step that is no move, such as a pause or a resignation."""
        before, self.attendance = self.views, announced(self.attendance, it)
        self._abandoned = it.kind == "abandoned"
        if self._abandoned:
            self._close_turn()
        self._look(before.step + 1, (), self._everyone if self._abandoned else ())
        kind: StepKind = "abandon" if self._abandoned else "seat"
        return self._made(kind, before, [it], self.snapshot(), actor=actor, answer=it)

    def preview(self, seat: int, decision_id: str, picks: list[str]) -> Preview:
        decision = self._check(seat, decision_id, picks)
        # A fixed guess, so that a preview depends on nothing but what the seat knows.
        guess = self.game.resample(self.state, seat, Random(0))
        outcome = self.game.apply(guess, seat, decision, decision.in_order(picks))
        shown = []
        for event in outcome.events:
            if event.reveals:
                break
            shown.append(msgspec.to_builtins(event))
        scores = self._totals.copy()
        for changed in (seat, *outcome.others):
            scores[changed] = sum(self.game.score(guess, changed).values())
        return Preview(visible(shown, seat), scores, outcome.reach is Reach.FINAL)

    def snapshot(self) -> Snapshot:
        trail = self._trail.footprints
        if trail:
            state, turn_start = msgspec.json.encode(self.state), self._turn_start
        else:
            state, turn_start = self._turn_start, b"null"
        body = encode(Saved(self.deal, Raw(state), Raw(turn_start), trail, self.attendance))
        return Snapshot(self.views.step, self.game.version, body)

    def _close_turn(self) -> None:
        self._turn_start, self._trail = msgspec.json.encode(self.state), Trail()

    def _check(self, seat: int, decision_id: str, picks: list[str]) -> Decision:
        for offer in self.offers[seat]:
            if offer.id == decision_id:
                decision = offer.decision
                break
        else:
            raise RefusalError("stale_decision")
        if fault := decision.fault(picks):
            if fault.key == "not_offered":
                guess = self.game.resample(self.state, seat, Random(0))
                if reason := self.game.why_closed(guess, seat, decision, fault.args["pick"]):
                    raise ClosedError(reason.key, reason.args)
            raise RefusalError("illegal_picks", fault.key, **fault.args)
        return decision

    def _look(self, step: int, changed: Iterable[int], asked: Iterable[int]) -> None:
        """Build the views, redoing the areas of the `changed` and the decisions of the `asked`."""
        for seat in changed:
            self._look_at_area(seat)
        for seat in asked:
            self._ask(seat, step)
        self._gather_views(step, self.game.progress(self.state))

    def _look_at_area(self, seat: int, *, scoreless: bool = False) -> None:
        lines = self._players[seat]["lines"] if scoreless else self.game.score(self.state, seat)
        self._players[seat] = {**self.game.player_view(self.state, seat), "lines": lines}
        if not scoreless:
            self._totals[seat] = sum(lines.values())

    def _ask(self, seat: int, step: int, answered: str | None = None) -> None:
        decisions = [] if self._abandoned else self.game.decisions(self.state, seat)
        offered = offers.number(decisions, self.offers[seat], seat, step, answered)
        self.offers[seat] = offered
        self._private[seat] = {
            "seat": seat,
            "hand": [],
            **self.game.private_view(self.state, seat),
            "can_undo": seat in self._trail.undoable,
            "decisions": offers.as_json(offered),
        }

    def _gather_views(self, step: int, progress: Progress) -> None:
        game, state, waiting, undoable = self.game, self.state, [], self._trail.undoable
        for seat, private in enumerate(self._private):
            if private["can_undo"] is not (seat in undoable):
                self._private[seat] = {**private, "can_undo": seat in undoable}
            if (decisions := private["decisions"]) and decisions[0]["required"]:
                waiting.append(seat)
        round_number, turn, finished = progress
        over = finished or self._abandoned
        public = {
            "status": "finished" if finished else "abandoned" if over else "playing",
            "round": round_number,
            "turn": turn,
            "waiting": waiting,
            "scores": self._totals.copy(),
            "result": result(game, state, self.deal.seats) if finished else None,
            "deal": {**self._sealed_deal, "seed": self.deal.seed} if over else self._sealed_deal,
            "players": self._players.copy(),
            **game.public_view(state),
        }
        if self.attendance is not ALL_HERE and self.attendance != ALL_HERE:
            public["attendance"] = as_json(self.attendance)
            if finished:
                public["result"] = with_absences(public["result"], self.attendance)
        self.views = Views(step, game.version, public, self._private.copy())

    def _made(
        self,
        kind: StepKind,
        before: Views | None,
        events: Sequence[Event | Announcement],
        snapshot: Snapshot | None,
        seat: int | None = None,
        actor: Actor | None = None,
        move_id: str | None = None,
        answer: Answer | Announcement | Start | None = None,
    ) -> Made:
        views = self.views
        public_patch, private_patches = changes(before, views)
        waiting = 0
        for owing in views.public["waiting"]:
            waiting |= 1 << owing
        step = Step(
            step=views.step,
            kind=kind,
            at=now(),
            seat=seat,
            actor=actor,
            move_id=move_id,
            answer=encode(answer) if answer else None,
            events=encode(events),
            version=views.version,
            public_patch=public_patch,
            private_patches=private_patches,
            waiting=waiting,
        )
        return Made(step, views, snapshot)


def _any_seen(events: Iterable[Event]) -> bool:
    for event in events:  # noqa: SIM110 - a generator costs several times as much
        if not isinstance(event, Secret):
            return True
    return False
