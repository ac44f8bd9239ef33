"""The forecast's terms for a player's soil and hand, each of which is worth little alone."""

from collections import defaultdict

from app.rules.earth.state import Player
from app.rules.earth.terms import FULL_ISLAND
from app.rules.earth.worth import Outlook

Terms = dict[str, float]

SOIL_BANDS = ((0, 4, 1.0), (4, 9, 0.8), (9, 16, 0.5), (16, 28, 0.15))
CARD_BANDS = ((0, 2, 1.3), (2, 5, 0.8), (5, 10, 0.35))
"""From so many up to so many are worth so much each."""
HAND_SHARES = (0.35, 0.25, 0.15, 0.08)
FULL_HAND = 8
"""With so many cards to plant, more add little choice."""
AVERAGE_CARD = 7.0


class Supplies:
    def __init__(self, outlook: Outlook, known: Player | None, turns: float) -> None:
        """`known` is the player as they began to look ahead, or `None` if a rival looks."""
        self._outlook, self._own, self._turns = outlook, bool(known), turns
        self._cards, self._player = cards, player = outlook.cards, outlook.player
        self._plantings = min(FULL_ISLAND - len(player.cells), 1.2 * turns)
        self._need = min(1, self._plantings / 3)
        self._hand = player.seen_hand(known)
        self._unseen = len(player.hand) - len(self._hand)
        self._seeds = {card: outlook.card(card) for card in self._hand if card in cards.plantable}
        self._terms: Terms = defaultdict(float)

    def terms(self, flows: Terms) -> Terms:
        """`flows` is what the abilities bring in an average turn."""
        self._stocks()
        self._best_cards()
        self._balance(flows)
        self._traits()
        return self._terms

    def _share(self, rank: int) -> float:
        return HAND_SHARES[rank] * min(1, max(0, self._plantings - rank))

    def _stocks(self) -> None:
        terms, player, need, lasting = self._terms, self._player, self._need, self._turns / 2
        for low, high, worth in SOIL_BANDS:
            held = min(player.soil, high, 6 * self._plantings) - low
            terms[f"soil_from_{low}"] = worth * max(0, held) * min(1, lasting)
        terms["soil"] = 0.15 * player.soil * min(1, lasting)
        for low, high, worth in CARD_BANDS:
            held = min(len(self._seeds) + self._unseen, high) - low
            terms[f"cards_from_{low}"] = worth * need * max(0, held)
        terms["cards"] = 0.3 * len(player.hand) * min(1, lasting)
        terms["fresh_cards" if self._own else "rival_cards"] = 0.2 * need * min(self._unseen, 6)
        terms["own_view"] = 0.5 * need * self._own

    def _best_cards(self) -> None:
        terms, cards = self._terms, self._cards
        worths = [(worth, cards.costs[card]) for card, worth in self._seeds.items()]
        guessed = min(self._unseen, len(HAND_SHARES))
        worths += [(AVERAGE_CARD * 0.9**rank, 4) for rank in range(guessed)]
        worths.sort(reverse=True)
        for rank, (worth, cost) in enumerate(worths[: len(HAND_SHARES)]):
            share = self._share(rank)
            terms["other_cards" if rank else "best_card"] += share * max(0, worth)
            terms["soil_lacking"] -= share * max(0, cost - self._player.soil)
        events = [self._outlook.card(card) for card in self._hand if card in cards.events]
        terms["events_held"] = 0.4 * sum([max(0.5, it) for it in events]) * min(1, self._turns / 3)

    def _balance(self, flows: Terms) -> None:
        """A full hand makes soil worth more and cards less, and so too the engines for each."""
        terms, player, need, turns = self._terms, self._player, self._need, self._turns
        choice = min(1, (len(self._seeds) + self._unseen) / FULL_HAND)
        terms["fresh_in_full_hand"] = -0.3 * need * choice * min(self._unseen, 6) * self._own
        terms["soil_from_full_hand"] = 0.3 * need * choice * min(player.soil, 12)
        terms["cards_from_10"] = 0.1 * need * max(0, len(player.hand) - 10)

        soil, drawn = (flows.get(it, 0) * turns for it in ("soil_flow", "cards_flow"))
        terms["soil_flow_to_full_hand"] = 0.2 * soil * choice
        terms["cards_flow_to_full_hand"] = -0.3 * drawn * choice
        excess = soil + 0.6 * player.soil - 1.5 * self._plantings
        terms["soil_flow_in_excess"] = -0.2 * max(0, excess)
        buried = 2.5 * flows.get("hand_compost_flow", 0) * turns
        terms["cards_to_compost"] = 0.3 * min(buried, len(player.hand) + 2.5 * drawn)

    def _traits(self) -> None:
        """Take the best cards' worth apart, so that tuning can correct each part of it."""
        terms, cards, outlook, purse = self._terms, self._cards, self._outlook, self._player.soil
        best = sorted(self._seeds, key=self._seeds.__getitem__, reverse=True)
        for rank, card in enumerate(best[: len(HAND_SHARES)]):
            share, cost = self._share(rank), cards.costs[card]
            per_turn = cards.appraisal.promises[card].per_turn
            terms["held_costs"] -= 0.3 * share * cost
            terms["held_engines"] += 0.3 * share * self._turns * per_turn
            terms["held_points"] += 0.3 * share * cards.points[card]
            terms["held_spaces"] += 0.3 * share * outlook.room(card) * outlook.ripeness
            if cost <= purse:
                terms["held_in_reach"] += 2 * share
                purse -= cost
        for card in self._hand:
            if card in cards.events:
                gained = sum([it.gain.soil - it.pay.soil for it in cards.abilities[card]])
                terms["events_soil"] += 0.15 * self._need * max(0, gained)
