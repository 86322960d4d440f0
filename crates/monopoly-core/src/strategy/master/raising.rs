//! Which complete set to sell or mortgage for a debt, once the loose deeds are used up.

use super::building::Builder;
use super::throwing::WORTH_DIFFERING;
use crate::{Action, Deeds, Money, Question, Sets, Step, View};

impl Builder<'_> {
    /// The next step towards having `target` in cash.
    pub(super) fn raise(&mut self, view: View<'_>, target: Money) -> Action {
        let (me, usual) = (self.me, self.expert.raise_money(view, self.me, target));
        let unpledged = view.deeds(me) - view.mortgaged();
        let sets = view.board().sets_of(unpledged) & Sets::COLOURS;
        let is_a_choice = view.complete_streets(me).contains_all(unpledged) && sets.has_several();
        if !is_a_choice || view.debt().is_none() {
            return usual;
        }
        let mut best =
            (usual, self.chance_once_raised(view, target, Deeds::NONE) + WORTH_DIFFERING);
        for streets in sets.iter().map(|set| view.board().deeds_in(set)) {
            let Some(step) = step_on(view, streets) else { continue };
            let chance = self.chance_once_raised(view, target, streets);
            best = if chance > best.1 { (step, chance) } else { best };
        }
        best.0
    }

    /// Master's chance after raising `target` from `streets` first, and then as the expert would.
    fn chance_once_raised(&mut self, view: View<'_>, target: Money, streets: Deeds) -> f32 {
        let (me, mut game) = (self.me, view.imagine(0));
        let is_a_debt =
            |step| matches!(step, Step::Decide(it) if matches!(it.question(), Question::Debt(_)));
        loop {
            let step = step_on(game.view(), streets)
                .unwrap_or_else(|| self.expert.raise_money(game.view(), me, target));
            let is_still_short = game.apply(step, &mut ()).is_ok()
                && game.view().cash(me) < target
                && is_a_debt(game.step(&mut ()));
            if !is_still_short || !matches!(step, Action::Sell(_) | Action::Mortgage(_)) {
                return self.judge.chances(game.view())[me];
            }
        }
    }
}

/// The next sale from the complete set of `streets`, or its next mortgage once it is bare.
fn step_on(view: View<'_>, streets: Deeds) -> Option<Action> {
    let step = match streets.overlaps(view.built()) {
        true => view.next_to_sell(streets).map(Action::Sell),
        false => (streets - view.mortgaged()).first().map(Action::Mortgage),
    };
    step.filter(|&step| view.check(step).is_ok())
}
