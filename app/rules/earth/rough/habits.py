"""How a sketched player chooses, by rule of thumb."""

from collections.abc import Sequence

from msgspec.structs import astuple

from app.rules.earth.abilities import Gain
from app.rules.earth.rough.seeds import COMPOST, GROW, PLANT, WATER, Amounts
from app.rules.earth.rough.sketch import CARDS_KEPT, NOTHING, Sketch
from app.rules.earth.terms import (
    ACTIONS,
    ACTIVE_GAINS,
    ACTIVE_PLANTINGS,
    FOLLOW_GAINS,
    FULL_ISLAND,
    TRADE_SOIL,
    TRADE_SPROUTS,
)

SPROUT, GROWTH = 0.9, 1.2
SOIL, CARD = (1.2, 0.5, 0.1), (2.6, 1.5, 0.6)
"""What one more is worth to a player who has too little, enough, or plenty."""
ENOUGH_SOIL = 8
HASTE = 0.4
"""The share of a card's worth that is gained by planting it now, and not on some later turn."""
FIRING = 0.5
MANY_CARDS = 0.8
"""What each of several cards that come at once is worth, against one that comes alone."""

_COMPOST, _WATER, _GROW = (Gain(**ACTIVE_GAINS[ACTIONS[it]]) for it in (COMPOST, WATER, GROW))
_LEADING = {COMPOST: astuple(_COMPOST), WATER: astuple(_WATER), GROW: astuple(_GROW)}
_FOLLOWING = [
    {option: astuple(Gain(**goods)) for option, goods in FOLLOW_GAINS[it].items()} for it in ACTIONS
]


def prices(player: Sketch) -> tuple[float, float]:
    """Return what one more soil and one more card are worth."""
    need = min(3, FULL_ISLAND - player.size, 0.75 * player.turns_left) / 3
    soil, enough, held = player.soil, ENOUGH_SOIL * need, len(player.hand)
    return (
        need * SOIL[(soil >= enough) + (soil >= 2 * enough)],
        need * CARD[(held >= 2) + (held >= 5)],
    )


def pick_action(player: Sketch, rivals: Sequence[Sketch]) -> int:
    soil, card = prices(player)
    planting, purse = card, player.soil + player.discount
    count = min(ACTIVE_PLANTINGS, FULL_ISLAND - player.size)
    for negated, cost, _ in player.hand:
        if count and cost <= purse and negated < 0:
            planting -= HASTE * negated
            purse, count = purse - cost + player.discount, count - 1
    worths = [
        planting,
        _COMPOST.compost + _COMPOST.soil * soil,
        SPROUT * min(_WATER.sprouts, player.room) + _WATER.soil * soil,
        MANY_CARDS * _GROW.cards * card + (_GROW.growth * GROWTH if player.stacks else 0),
    ]
    for action, gifts in enumerate(player.gifts):
        theirs = sum([sum(it.gifts[action]) for it in rivals]) / len(rivals) if rivals else 0
        worths[action] += FIRING * (sum(gifts) - theirs)
    return worths.index(max(worths))


def take_part(player: Sketch, action: int, leading: bool, plantings: int) -> None:
    if action == PLANT:
        for _ in range(min(plantings, FULL_ISLAND - player.size)):
            _plant(player)
        if leading:
            player.keep_one_of_four()
        else:
            player.draw(1)
    else:
        player.gain(_LEADING[action] if leading else _FOLLOWING[action][_follow(player, action)])


def _follow(player: Sketch, action: int) -> str:
    soil, card = prices(player)
    if action == GROW:
        return "take_cards" if card > GROWTH or not player.stacks else "take_growth"
    if soil >= SPROUT:
        return "take_soil"
    return (
        "take_compost" if action == COMPOST else "take_sprouts" if player.room >= 1 else "take_soil"
    )


def _plant(player: Sketch) -> None:
    purse = player.soil + player.discount
    may_sell = player.sprouts >= TRADE_SPROUTS
    for at, (negated, cost, card) in enumerate(player.hand):
        if negated < 0 and cost <= purse + TRADE_SOIL * may_sell:
            if cost > purse:
                player.pay((-TRADE_SOIL, TRADE_SPROUTS, 0, 0, 0))
            del player.hand[at]
            player.plant(seed := player.seeds[card])
            for pay, gain in seed.once:
                _trade(player, pay, gain, 0)
            return


def fire(player: Sketch, action: int) -> None:
    """Fire the abilities, and then consider one event."""
    if player.gifts[action] is not NOTHING:
        player.gain(player.gifts[action])
    for pay, gain in player.trades[action]:
        _trade(player, pay, gain, 0)
    if player.events:
        event = player.events.pop(0)
        least = bool(player.turns_left) - event.points
        if any(_trade(player, pay, gain, least) for pay, gain in event.once):
            player.points += event.points
        else:
            player.events.append(event)


def _trade(player: Sketch, pay: Amounts, gain: Amounts, least: float) -> bool:
    if not player.can_pay(pay):
        return False
    soil, card = prices(player)
    net = soil * (gain[0] - pay[0]) + SPROUT * (min(gain[1], player.room) - pay[1])
    net += GROWTH * ((gain[2] if player.stacks else 0) - pay[2]) + gain[4] - pay[3]
    net += card * (gain[3] - pay[4]) + pay[4] + (gain[5] if len(player.hand) > CARDS_KEPT else 0)
    if net <= least:
        return False
    player.pay(pay)
    player.gain(gain)
    return True
