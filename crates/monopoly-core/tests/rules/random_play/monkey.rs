//! A player who does anything that is legal, and a table that meddles with the game.

use monopoly_core::{
    Action, Bundle, Decision, ForeignMemory, Game, Match, Observer, Rng, Setting, Strategy, View,
};

use crate::story::*;

pub(crate) struct Monkey(pub(crate) Rng);

/// What people at the table can do to a game, besides playing it.
#[derive(Debug)]
pub(crate) enum Meddling {
    SetHuman(PlayerId, bool),
    ChangeRules(Ruleset),
    ResetStalemate,
    CallOffStalemate,
    AskToAct(PlayerId),
    CallTime,
}

impl Monkey {
    pub(crate) fn one_in(&mut self, times: usize) -> bool {
        self.0.below(times) == 0
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len())].clone()
    }

    /// Mostly within `limit`, and sometimes at or past its edges.
    fn amount(&mut self, limit: Money) -> Money {
        if self.one_in(6) {
            money(self.pick(&[i64::MIN, -1, 0, 1, limit.get(), limit.get() + 1, i64::MAX]))
        } else {
            money(self.0.below(limit.get() as usize + 1) as i64)
        }
    }

    fn bundle(&mut self, view: View<'_>, giver: PlayerId) -> Bundle {
        let pool = if self.one_in(20) { view.board().deeds() } else { view.deeds(giver) };
        let mut bundle = Bundle::default();
        bundle.deeds = pool.iter().filter(|_| self.one_in(4)).collect();
        if self.one_in(2) {
            bundle.cash = self.amount(view.cash(giver));
        }
        bundle.jail_cards = self.0.below(usize::from(view.jail_cards(giver)) + 1) as u8;
        bundle.jail_cards += u8::from(self.one_in(30));
        bundle
    }

    /// An action with amounts or terms, which may well be illegal.
    pub(crate) fn venture(&mut self, view: View<'_>, decision: &Decision) -> Action {
        let me = decision.player();
        let anyone = PlayerId::new(self.0.below((view.players().len() + 1).min(PlayerId::LIMIT)));
        let mut offer = Offer::new(me, view.negotiation().map_or(anyone, |talks| talks.offer.from));
        (offer.give, offer.take) = (self.bundle(view, me), self.bundle(view, offer.to));
        let (means, wake) = (self.amount(view.raisable(me)), self.amount(view.cash(me) * 2));
        let ventures =
            [Bid(means), BidUpTo(means), Counter(offer), ThrowAndRest(wake), Propose(offer)];
        let streets = if self.one_in(8) { view.board().deeds() } else { view.complete_streets(me) };
        let street = streets.iter().nth(self.0.below(streets.len())).unwrap_or_default();
        let cash = self.amount(view.cash(me));
        let bids = [BidToBuild { street, price: cash }, BidToBuildUpTo { street, top: cash }];
        match decision.question() {
            _ if self.one_in(8) => {
                self.pick(&[&ventures[..], &bids, &[PassAndRest(wake)]].concat())
            }
            Question::BidToBuild(_) => self.pick(&bids),
            Question::BetweenTurns => self.pick(&[PassAndRest(wake), Propose(offer)]),
            Question::Bid(_) => self.pick(&ventures[..2]),
            Question::Offer(_) => Counter(offer),
            _ => self.pick(&ventures[3..]),
        }
    }

    pub(crate) fn meddling(&mut self, view: View<'_>) -> Option<Meddling> {
        Some(match self.0.below(400) {
            0 | 1 => {
                let player = PlayerId::new(self.0.below(view.players().len()));
                Meddling::SetHuman(player, self.one_in(2))
            }
            2..8 => {
                let (setting, value) = (self.pick(Setting::ALL), self.pick(&["0", "1", "3", "20"]));
                let rules = view.ruleset().with_setting(setting.key(), value).ok();
                Meddling::ChangeRules(rules.filter(|rules| rules.settings().max_rounds > 0)?)
            }
            8 => Meddling::ResetStalemate,
            9..100 => Meddling::CallOffStalemate,
            100..120 => Meddling::AskToAct(PlayerId::new(self.0.below(view.players().len()))),
            120 if self.one_in(12) => Meddling::CallTime,
            _ => return None,
        })
    }
}

impl Strategy for Monkey {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        let venture = self.venture(view, decision);
        if self.one_in(3) && view.check(venture).is_ok() {
            return venture;
        }
        // Left to chance alone, everything would be mortgaged and nothing built.
        let weight = |action: &Action| match action {
            Build(_) => 40,
            Throw | Buy | Lift(_) => 12,
            Decline if view.is_between_turns() && view.negotiation().is_none() => 24,
            Mortgage(_) => 1,
            _ => 4,
        };
        let mut place = self.0.below(view.legal_actions().map(|action| weight(&action)).sum());
        let chosen = view.legal_actions().find(|action| {
            let is_chosen = place < weight(action);
            place = place.saturating_sub(weight(action));
            is_chosen
        });
        chosen.expect("a decision has a legal answer")
    }

    fn memory(&self) -> Vec<u64> {
        self.0.to_words().into()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        self.0 = Rng::from_words(memory.try_into().map_err(|_| ForeignMemory)?);
        Ok(())
    }
}

impl Meddling {
    /// Does it, if the game allows, and says whether it did.
    pub(crate) fn befall(&self, game: &mut Game, observer: &mut impl Observer) -> bool {
        match *self {
            Self::SetHuman(player, human) => game.set_human(player, human),
            Self::ChangeRules(ref rules) => return game.change_rules(rules, observer).is_ok(),
            Self::ResetStalemate => return game.reset_stalemate(observer).is_ok(),
            Self::CallOffStalemate => game.call_off_stalemate(),
            Self::AskToAct(player) => game.ask_to_act(player),
            Self::CallTime => game.call_time(observer),
        }
        true
    }

    /// The same, through the driver.
    pub(crate) fn befall_match(&self, game: &mut Match, observer: &mut impl Observer) {
        match *self {
            Self::SetHuman(player, human) => game.set_human(player, human),
            Self::ChangeRules(ref rules) => drop(game.change_rules(rules, observer)),
            Self::ResetStalemate => drop(game.reset_stalemate(observer)),
            Self::CallOffStalemate => game.call_off_stalemate(),
            Self::AskToAct(player) => game.ask_to_act(player),
            Self::CallTime => game.call_time(observer),
        }
    }
}
