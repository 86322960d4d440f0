//! The strongest built-in player. It sees only what any [`Strategy`] sees, and knows no board.
//!
//! `yields` holds the board's odds and prices. `inputs` describes each player with them, and the
//! `weights` turn those numbers into everyone's chance of winning, once `fitted` to the board. An
//! `appraisal` keeps the partial sums, so that `pricing` and `drafting` can value many deals of
//! `parcels` quickly. `planning`, `proposing` and `bargaining` decide what to offer and accept,
//! `gains` holds what a deal must gain, and `buying` decides what to bid. `building`, `raising` and
//! `jail` check the expert's choices. `learning` trains the weights. `docs/master.md` explains it
//! for users.

mod appraisal;
mod arithmetic;
mod bargaining;
mod building;
mod buying;
mod colours;
mod drafting;
mod first_format;
mod fitted;
mod gains;
mod holdings;
mod inputs;
mod jail;
mod judge;
mod learning;
mod memory;
mod network;
mod parcels;
mod planning;
mod price_model;
mod pricing;
mod probing;
mod proposing;
mod raising;
mod throwing;
mod valuation;
mod weights;
mod yields;

pub use learning::{Episode, Learner};
pub use network::{Network, NetworkError};
pub use valuation::FairDeal;

use std::sync::Arc;

use bargaining::Bargainer;
use building::{Builder, Works};
use fitted::Fitted;
use judge::Judge;
use memory::Memory;
use probing::Double;

use super::built_in::{BuiltIn, JAIL};
use super::maker::Maker;
use crate::{
    Action, Bill, BuildingLot, Deeds, Entrant, ForeignMemory, JailPolicy, Lot, Money, Negotiation,
    Objection, Offer, PlayerId, Players, Ruleset, Shortage, Square, Strategy, View,
};

pub(super) const MASTER: BuiltIn = BuiltIn {
    name: "master",
    summary: "Searches for deals with a small neural network that was trained by self-play",
    parameters: &[JAIL],
    build: |given| {
        let (network, jail, expert) = (Network::shipped(), given.jail()?, Entrant::expert());
        Ok(Maker::of(move |rng| Master { jail, ..Master::new(network, expert.strategy(rng)) }))
    },
};

impl Network {
    /// A player like `master` who uses this network.
    pub fn entrant(&self, name: impl Into<String>) -> Entrant {
        let (network, expert) = (self.clone(), Entrant::expert());
        Entrant::new(name, move |rng| Master::new(&network, expert.strategy(rng)))
    }

    /// As [`Network::entrant`], but the player offers only deals that split their gain evenly.
    /// Against other masters that gives much the same game in less time.
    pub fn even_handed(&self, name: impl Into<String>) -> Entrant {
        let (network, expert) = (self.clone(), Entrant::expert());
        Entrant::new(name, move |rng| Master {
            memory: Memory::wary(),
            ..Master::new(&network, expert.strategy(rng))
        })
    }

    /// A player who uses this network to exploit a table of `target`s. They try each offer on a
    /// copy of the target first, to find the least that it takes, and settle for a smaller share of
    /// the gain. The network is told that their rivals are [strangers](Episode::new).
    pub fn exploiter(&self, name: impl Into<String>, target: &Entrant) -> Entrant {
        let (network, expert, target) = (self.clone(), Entrant::expert(), target.clone());
        Entrant::new(name, move |rng| {
            let double = Some(Double::new(target.strategy(rng.clone())));
            Master { double, ..Master::new(&network, expert.strategy(rng)) }
        })
    }
}

struct Master {
    network: Network,
    /// Fetched at the first decision, and again if the rules change.
    fitted: Option<(Ruleset, Arc<Fitted>)>,
    /// An expert, which suggests buildings, mortgages and moves, and predicts partners' answers.
    /// None of that depends on the expert's memory, so saved games leave it out.
    steward: Box<dyn Strategy>,
    /// The `jail` parameter, which overrules master's judgement.
    jail: Option<JailPolicy>,
    /// A copy of the opponents' strategy. Only an exploiter has one.
    double: Option<Double>,
    memory: Memory,
}

impl Master {
    fn new(network: &Network, steward: Box<dyn Strategy>) -> Self {
        Self {
            network: network.clone(),
            fitted: None,
            steward,
            jail: None,
            double: None,
            memory: Memory::default(),
        }
    }

    fn judge<'a>(&'a mut self, view: View<'a>, me: PlayerId) -> Judge<'a> {
        self.bargainer(view, me).judge
    }

    /// For buying and bidding. A deed has another worth at a table that will not deal.
    fn buying_network(&self, view: View<'_>, me: PlayerId) -> Arc<Fitted> {
        let is_closed = self.double.is_none() && self.memory.is_table_closed(view.opponents(me));
        (if is_closed { Network::without_deals() } else { &self.network }).fitted_to(view.ruleset())
    }

    fn strangers(&self, view: View<'_>, me: PlayerId) -> Players {
        if self.double.is_some() { view.opponents(me) } else { Players::NONE }
    }

    fn builder<'a>(&'a mut self, view: View<'a>, me: PlayerId) -> Builder<'a> {
        let Bargainer { judge, expert, .. } = self.bargainer(view, me);
        Builder { me, judge, expert }
    }

    #[inline(always)]
    fn bargainer<'a>(&'a mut self, view: View<'a>, me: PlayerId) -> Bargainer<'a> {
        let (strangers, rules) = (self.strangers(view, me), view.ruleset());
        self.fitted.take_if(|(known, _)| !known.is_same(rules));
        let (_, fitted) =
            self.fitted.get_or_insert_with(|| (rules.clone(), self.network.fitted_to(rules)));
        let judge = fitted.judge(strangers);
        let (expert, double) = (&mut *self.steward, self.double.as_mut());
        Bargainer { view, me, judge, memory: &mut self.memory, expert, double }
    }
}

impl Strategy for Master {
    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        if view.ruleset().is_simple() {
            return self.steward.buy(view, me, deed);
        }
        self.buying_network(view, me).judge(self.strangers(view, me)).buys(view, me, deed)
    }

    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        self.buying_network(view, me).judge(self.strangers(view, me)).top_bid(view, me, lot.deed)
    }

    fn propose(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        self.bargainer(view, me).propose()
    }

    fn propose_in_debt(&mut self, view: View<'_>, me: PlayerId, bill: &Bill) -> Option<Offer> {
        self.bargainer(view, me).propose_in_debt(bill)
    }

    fn consider(&mut self, view: View<'_>, me: PlayerId, talks: &Negotiation) -> Action {
        self.bargainer(view, me).answer(talks)
    }

    fn objection(
        &mut self,
        view: View<'_>,
        me: PlayerId,
        talks: &Negotiation,
    ) -> Option<Objection> {
        Some(self.bargainer(view, me).objection(talks))
    }

    /// Master never rests, because any turn may make a deal affordable.
    fn manage(&mut self, view: View<'_>, me: PlayerId) -> Action {
        let settled = self.memory.works.take();
        let mut builder = self.builder(view, me);
        let works = settled.unwrap_or_else(|| builder.choose(view));
        let step = builder.next_step(view, works);
        self.memory.works = step.map(|_| works.after_a_step());
        step.unwrap_or(Action::Throw)
    }

    fn between_turns(&mut self, view: View<'_>, me: PlayerId) -> Action {
        let offer = view.may_propose(me).then(|| self.propose(view, me)).flatten();
        let step = || self.builder(view, me).next_step(view, Works::USUAL);
        offer.map(Action::Propose).or_else(step).unwrap_or(Action::Decline)
    }

    fn leave_jail(&mut self, view: View<'_>, me: PlayerId) -> bool {
        if let Some(policy) = self.jail {
            return policy == JailPolicy::Short;
        }
        let usual = self.steward.leave_jail(view, me);
        self.judge(view, me).leaves_jail(view, me, usual)
    }

    fn raise_money(&mut self, view: View<'_>, me: PlayerId, target: Money) -> Action {
        self.builder(view, me).raise(view, target)
    }

    fn lift_received(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.steward.lift_received(view, me, deed)
    }

    fn take_chance(&mut self, view: View<'_>, me: PlayerId, fine: Money) -> bool {
        self.steward.take_chance(view, me, fine)
    }

    fn choose_move(
        &mut self,
        view: View<'_>,
        me: PlayerId,
        choices: Deeds,
        usual: Square,
    ) -> Square {
        self.steward.choose_move(view, me, choices, usual)
    }

    fn buildings_wanted(&mut self, view: View<'_>, me: PlayerId, shortage: &Shortage) -> u32 {
        self.steward.buildings_wanted(view, me, shortage)
    }

    fn top_bid_to_build(
        &mut self,
        view: View<'_>,
        me: PlayerId,
        lot: &BuildingLot,
    ) -> Option<(Square, Money)> {
        self.steward.top_bid_to_build(view, me, lot)
    }

    fn place_building(&mut self, view: View<'_>, me: PlayerId, streets: Deeds) -> Square {
        self.steward.place_building(view, me, streets)
    }

    fn memory(&self) -> Vec<u64> {
        self.memory.to_words()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        self.memory = Memory::from_words(memory).ok_or(ForeignMemory)?;
        Ok(())
    }
}
