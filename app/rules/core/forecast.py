"""What a game tells the stronger bots about a position. docs/bots.md shows how they use it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from app.rules.core.decisions import Decision

State = TypeVar("State")


class Forecast(NamedTuple):
    points: float
    """The seat's score as it stands."""
    left: float
    """How much of the game is still to come, from 1 down to 0."""
    terms: dict[str, float]
    """Named guesses at the points to come, which add up. Tuning finds how far to trust each."""


class Model(ABC, Generic[State]):
    """A rough copy of the rules, which plays a game to its end far faster than the real ones."""

    cost: ClassVar[float]
    """How much work one such game counts for."""
    needs_guess: ClassVar[bool]
    """Whether it draws from a state's own piles. If not, it deals itself what `known` hides."""

    @abstractmethod
    def leads(self, states: Sequence[State], seat: int, known: State, rng: Random) -> list[float]:
        """Play on from each state with the same luck, and say how far ahead the seat ends.

        Each follows from `known`, and may be over or in mid-turn. No choice in the model may look
        at a hidden card early.
        """

    def work(self, known: State, seat: int) -> float:
        """Return `cost`, or more from a position that makes such a game slower."""
        return self.cost

    def openings(self, state: State, seat: int, decision: Decision) -> list[str]:
        """Return single picks after which it may finish the turn better than the forecast would."""
        return []


class Forecaster(ABC, Generic[State]):
    """It may remember what it has worked out, so long as that never changes an answer."""

    move_cost: ClassVar[float] = 1.0
    """How much work a move of this game counts for. Lower it, and the bots look further."""
    doubt: ClassVar[float] = 2.5
    """By how many points it may misjudge one answer against another."""
    trust: ClassVar[float] = 2
    """For how many of a search's heats it counts. That is more where luck sways a heat more."""
    fewest_heats: ClassVar[int] = 3
    """How many a line runs before it may drop out. Too few, and luck drops the best one."""
    search_share: ClassVar[float] = 1
    """The share of a search's budget that one decision gets. That is less where turns are long."""
    faith: ClassVar[float] = 1
    """How far heats are believed where they differ from the forecast, however many there are."""
    slack: ClassVar[float] = 0
    """A gain in points that is too small to go on searching for."""
    guesses: ClassVar[int] = 4
    """Over how many guesses to average a turn in which hidden cards are turned up and then used."""
    blind: ClassVar[bool] = False
    """Whether `shortlist` never uses a guessed card, so that it is fair to plan on past a draw."""
    details: ClassVar[Collection[str]] = ()
    """Kinds of decision whose suggestions are so good that no plan needs to look beyond them."""
    raced_details: ClassVar[Collection[str]] = ()
    """Those among them, or among chores, that a search should still race when it comes to one."""
    aims: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """What a hint can say a turn is for, worded by `aim.KEY`, with how its terms' names start."""
    model: Model[State] | None = None
    learns_from_model: ClassVar[float] = 0
    """How far, from 0 to 1, tuning leans to a fit that agrees with the model too."""
    lesson_heats: ClassVar[int] = 8
    """Over how many heats it then averages the model, for each choice."""

    @abstractmethod
    def forecast(self, state: State, seat: int, known: State | None) -> Forecast:
        """Say how a seat stands in a game that is not over.

        `known` is where the seat began to look ahead, or `None` if it is a rival who looks. Cards
        that were hidden there are only guesses, and should count as average ones.
        """

    def turn_length(self, state: State, seat: int) -> float:
        """Say how many usual turns this one is likely to equal, so that a search can hurry."""
        return 1

    def shortlist(
        self, state: State, seat: int, decision: Decision, known: State
    ) -> list[str] | None:
        """Return the single picks that are worth trying, the likeliest first, or `None` for all.

        A required decision must be left at least one. `known` is as in `forecast`.
        """
        return None
