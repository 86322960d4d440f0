//! The strongest built-in player. It sees only what any [`Strategy`] sees, and knows no board.
//!
//! The [`Atlas`] turns the exact odds into what each set costs and earns. The
//! [`Forecast`](forecast::Forecast) turns a position into everyone's chance of winning. Buying,
//! bidding and dealing compare two forecasts; building, raising money and jail weigh the same
//! rents over the next round alone. `docs/expert.md` explains it for users.

mod appraisal;
mod atlas;
mod building;
mod buying;
mod drafting;
mod forecast;
mod haggling;
mod jail;
mod lanes;
mod memory;
mod notebook;
mod portfolio;
mod raising;
mod search;
mod survey;
mod tuning;

use atlas::Atlas;
use notebook::Notebook;
use survey::Survey;
use tuning::Tuning;

use super::built_in::BuiltIn;
use super::maker::Maker;
use crate::{
    Action, Deeds, ForeignMemory, Lot, Money, Negotiation, Offer, PlayerId, Square, Strategy, View,
};

pub(super) const EXPERT: BuiltIn = BuiltIn {
    name: "expert",
    summary: "Plays to its chance of winning, worked out from the exact odds of the board in play",
    parameters: tuning::PARAMETERS,
    build: |given| {
        let tuning = Tuning::read(given)?;
        Ok(Maker::of(move |_| Expert {
            tuning,
            atlas: None,
            survey: Survey::default(),
            notebook: Notebook::default(),
        }))
    },
};

struct Expert {
    tuning: Tuning,
    /// Fetched at the first decision, and again if the rules change.
    atlas: Option<Atlas>,
    survey: Survey,
    notebook: Notebook,
}

/// All that a judgement needs. It remembers nothing.
#[derive(Clone, Copy)]
struct Mind<'a> {
    view: View<'a>,
    me: PlayerId,
    atlas: &'a Atlas,
    tuning: &'a Tuning,
}

impl Expert {
    #[inline(always)]
    fn think<'a>(
        &'a mut self,
        view: View<'a>,
        me: PlayerId,
    ) -> (Mind<'a>, &'a mut Survey, &'a mut Notebook) {
        let (rules, tuning) = (view.ruleset(), &self.tuning);
        if self.atlas.as_ref().is_some_and(|atlas| !atlas.rules.is_same(rules)) {
            (self.atlas, self.survey) = Default::default();
        }
        let atlas = self.atlas.get_or_insert_with(|| Atlas::of(rules, tuning));
        (Mind { view, me, atlas, tuning }, &mut self.survey, &mut self.notebook)
    }
}

/// An estimate as whole money.
#[inline]
fn money(estimate: f32) -> Money {
    Money::from_estimate(estimate.into())
}

impl Mind<'_> {
    /// The rounds of rent that count beyond the horizon: fewer at a full table, where more happens in one.
    fn tail(self) -> f32 {
        self.tuning.tail / self.view.opponents(self.me).len().max(1) as f32
    }

    /// The streets that others have built on.
    fn threats(self) -> Deeds {
        self.view.built() - self.view.deeds(self.me)
    }

    fn rounds_left(self) -> f32 {
        match self.view.settings().max_rounds {
            0 => f32::INFINITY,
            limit => (limit - self.view.round()) as f32 + 0.5,
        }
    }
}

impl Strategy for Expert {
    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        let (mind, survey, _) = self.think(view, me);
        mind.buys(survey, deed)
    }

    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        let (mind, survey, _) = self.think(view, me);
        mind.top_bid(survey, lot.deed)
    }

    fn propose(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        let (mind, survey, notebook) = self.think(view, me);
        mind.propose(survey, notebook)
    }

    fn manage(&mut self, view: View<'_>, me: PlayerId) -> Action {
        let (mind, _, notebook) = self.think(view, me);
        mind.develop().unwrap_or_else(|needed| {
            Action::ThrowAndRest(needed.min(mind.cash_at_next_review(notebook)))
        })
    }

    fn leave_jail(&mut self, view: View<'_>, me: PlayerId) -> bool {
        self.think(view, me).0.leaves_jail()
    }

    fn raise_money(&mut self, view: View<'_>, me: PlayerId, _: Money) -> Action {
        self.think(view, me).0.raise_money().unwrap_or_else(|| view.default_action())
    }

    fn consider(&mut self, view: View<'_>, me: PlayerId, talks: &Negotiation) -> Action {
        let (mind, survey, notebook) = self.think(view, me);
        mind.answer(survey, notebook, talks)
    }

    fn lift_received(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.think(view, me).0.lifts_at_once(deed)
    }

    /// Chance pays on the whole, until there are houses to be sent to or to repair.
    fn take_chance(&mut self, view: View<'_>, _: PlayerId, _: Money) -> bool {
        view.built().is_empty()
    }

    fn memory(&self) -> Vec<u64> {
        self.notebook.to_words()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        self.notebook = Notebook::from_words(memory).ok_or(ForeignMemory)?;
        Ok(())
    }
}
