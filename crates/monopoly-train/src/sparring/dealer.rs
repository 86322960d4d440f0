//! A sparring opponent: a [`Style`] put into practice.

use monopoly_core::{
    Action, Deeds, ForeignMemory, Lot, Money, Negotiation, Offer, PlayerId, Rng, Set, Square,
    Strategy, View,
};

use super::styles::{Answers, Holding, Proposes, Style};
use crate::odd_deals::random_offer;

const OFFERS_IN_A_TURN: u64 = 3;
const RANDOM_OFFERS_TRIED: usize = 12;

pub(super) struct Dealer {
    style: &'static Style,
    base: Box<dyn Strategy>,
    rng: Rng,
    /// The last turn in which the dealer looked for a deal, and how many offers it has made in it.
    offers: [u64; 2],
}

impl Dealer {
    pub(super) fn new(style: &'static Style, base: Box<dyn Strategy>, rng: Rng) -> Self {
        Self { style, base, rng, offers: [0; 2] }
    }

    /// What the part of `set` that `player` has is worth, where `deeds` says who has what.
    fn worth(
        &self,
        view: View<'_>,
        set: Set,
        player: PlayerId,
        deeds: impl Fn(PlayerId) -> Deeds,
    ) -> f64 {
        let whole = view.board().deeds_in(set);
        let held = whole & deeds(player);
        if held.is_empty() {
            return 0.0;
        }
        let has_the_rest = |rival| deeds(rival) & whole == whole - held;
        let blocks =
            set.is_colour() && held != whole && view.opponents(player).iter().any(has_the_rest);
        (self.style.worth)(Holding { view, set, held, blocks })
            - view.cost_of_lifting(held).to_f64()
    }

    /// The most that the proposer of `terms` could pay for them without loss.
    fn limit(&self, view: View<'_>, terms: &Offer) -> f64 {
        let moved = terms.give.deeds | terms.take.deeds;
        let after = |player| match player {
            _ if player == terms.from => (view.deeds(player) - moved) | terms.take.deeds,
            _ if player == terms.to => (view.deeds(player) - moved) | terms.give.deeds,
            _ => view.deeds(player),
        };
        let gain = |player| -> f64 {
            let change = |set| {
                self.worth(view, set, player, after)
                    - self.worth(view, set, player, |it| view.deeds(it))
            };
            view.board().sets_of(moved).iter().map(change).sum()
        };
        (gain(terms.from) - self.style.envy * gain(terms.to)) / (1.0 + self.style.envy)
    }

    fn purse(&self, view: View<'_>, me: PlayerId) -> f64 {
        view.cash(me).to_f64() * self.style.purse
    }

    /// The `terms` at the dealer's price, and what it gains by them.
    fn priced(&self, view: View<'_>, terms: Offer) -> Option<(Offer, f64)> {
        let price =
            |deeds: Deeds| deeds.iter().map(|it| view.board().price(it).to_f64()).sum::<f64>();
        let (limit, printed) =
            (self.limit(view, &terms), price(terms.take.deeds) - price(terms.give.deeds));
        let payment = match self.style.proposes {
            Proposes::Purchases(_) if !terms.give.is_empty() => return None,
            Proposes::Purchases(times) => printed * times,
            Proposes::Trades(share) if limit > printed => printed + (limit - printed) * share,
            Proposes::Trades(_) | Proposes::Never => return None,
            Proposes::AtRandom => terms.payment().to_f64(),
        };
        let offer = terms.paying(Money::from_estimate(payment));
        let is_sound = payment < limit && payment <= self.purse(view, terms.from);
        (is_sound && view.check_offer(&offer).is_ok()).then_some((offer, limit - payment))
    }

    /// The best offer for the deed `wanted`: for cash, or with what completes a set for its owner.
    fn offer_for(&self, view: View<'_>, me: PlayerId, wanted: Square) -> Option<(Offer, f64)> {
        let (board, owner) = (view.board(), view.owner(wanted)?);
        let set = board.whole_set(wanted);
        let purchase = match self.style.proposes {
            Proposes::Trades(_) if set.overlaps(view.deeds(me)) => {
                Offer::new(me, owner).taking(set & view.deeds(owner))
            }
            _ => Offer::new(me, owner).taking(wanted),
        };
        let others = board.sets().iter().map(|it| board.deeds_in(it)).filter(|&it| it != set);
        let shared =
            others.filter(|&it| it.overlaps(view.deeds(me)) && it.overlaps(view.deeds(owner)));
        let swaps = shared.map(|it| purchase.giving(it & view.deeds(me)));
        // A swap is the likelier to be taken.
        let swap =
            swaps.filter_map(|terms| self.priced(view, terms)).max_by(|a, b| a.1.total_cmp(&b.1));
        swap.or_else(|| self.priced(view, purchase))
    }

    fn next_offer(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        if self.offers[0] != view.turns() {
            // The dealer looks for deals less often as a game drags on.
            let is_keen = self.rng.below(1 + (view.round() as usize / 25).pow(2)) == 0;
            self.offers = [view.turns(), if is_keen { 0 } else { OFFERS_IN_A_TURN }];
        }
        if self.offers[1] >= OFFERS_IN_A_TURN || self.style.proposes == Proposes::Never {
            return None;
        }
        let mut best: Option<(Offer, f64)> = None;
        let mut weigh = |found: Option<(Offer, f64)>, luck: f64| {
            let found = found.map(|(offer, gain)| (offer, gain * luck));
            best = found.filter(|it| best.is_none_or(|best| it.1 > best.1)).or(best);
        };
        if self.style.proposes == Proposes::AtRandom {
            for _ in 0..RANDOM_OFFERS_TRIED {
                let (offer, luck) = (random_offer(view, me, &mut self.rng), self.rng.fraction());
                weigh(offer.and_then(|offer| self.priced(view, offer)).map(|it| (it.0, 1.0)), luck);
            }
        } else {
            for wanted in view.board().deeds() - view.unowned() - view.deeds(me) - view.built() {
                // Luck varies the choice, so that one refused offer is not repeated for ever.
                let luck = self.rng.fraction();
                weigh(self.offer_for(view, me, wanted), luck * luck);
            }
        }
        self.offers[1] = if best.is_some() { self.offers[1] + 1 } else { OFFERS_IN_A_TURN };
        best.map(|(offer, _)| offer)
    }

    fn answer(&self, view: View<'_>, talks: &Negotiation) -> Action {
        let terms = talks.offer.reversed();
        let limit = self.limit(view, &terms).min(self.purse(view, terms.from));
        let counter = terms.paying(Money::from_estimate(limit - limit.abs() * 0.15 - 1.0));
        let may_counter = talks.is_first_offer() && view.check_offer(&counter).is_ok();
        match self.style.answers {
            Answers::AlwaysNo => Action::Decline,
            _ if terms.payment().to_f64() < limit => Action::Accept,
            Answers::WithAPrice if may_counter => Action::Counter(counter),
            _ => Action::Decline,
        }
    }
}

impl Strategy for Dealer {
    fn propose(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        self.next_offer(view, me)
    }

    fn consider(&mut self, view: View<'_>, _: PlayerId, talks: &Negotiation) -> Action {
        self.answer(view, talks)
    }

    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        let with_it =
            |player| if player == me { view.deeds(me) | lot.deed } else { view.deeds(player) };
        let gain = |set| {
            self.worth(view, set, me, with_it) - self.worth(view, set, me, |it| view.deeds(it))
        };
        let worth = view.board().set_of(lot.deed).map_or(0.0, gain);
        Money::from_estimate(worth * 0.8).min(view.cash(me))
    }

    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.base.buy(view, me, deed)
    }

    fn manage(&mut self, view: View<'_>, me: PlayerId) -> Action {
        match self.base.manage(view, me) {
            Action::ThrowAndRest(_) if self.style.proposes != Proposes::Never => Action::Throw,
            action => action,
        }
    }

    fn leave_jail(&mut self, view: View<'_>, me: PlayerId) -> bool {
        self.base.leave_jail(view, me)
    }

    fn raise_money(&mut self, view: View<'_>, me: PlayerId, target: Money) -> Action {
        self.base.raise_money(view, me, target)
    }

    fn memory(&self) -> Vec<u64> {
        self.rng.to_words().into_iter().chain(self.offers).chain(self.base.memory()).collect()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        let &[high, low, turn, made, ref rest @ ..] = memory else { return Err(ForeignMemory) };
        self.base.restore(rest)?;
        (self.rng, self.offers) = (Rng::from_words([high, low]), [turn, made]);
        Ok(())
    }
}
