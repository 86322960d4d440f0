//! How far to build before a throw, and where.
//!
//! The first candidate is what the expert would do. The others build less when a high rent is near,
//! or put all the money into one set.

use super::buying::spendable;
use super::judge::Judge;
use super::throwing::{Throws, WORTH_DIFFERING};
use crate::{Action, Game, PlayerId, Question, Set, Sets, Step, Strategy, View};

/// Outside these chances the game is as good as decided, and other works are not tried.
const UNDECIDED: std::ops::Range<f32> = 0.06..0.9;

/// The building that master has chosen to do before this throw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Works {
    /// The set to build up, or `None` for whatever the expert does.
    pub(super) set: Option<Set>,
    /// At most how many more buildings and mortgages that takes.
    pub(super) steps: u8,
}

impl Works {
    pub(super) const USUAL: Self = Self { set: None, steps: u8::MAX };

    /// What is left once a step is taken.
    pub(super) fn after_a_step(self) -> Self {
        Self { steps: self.steps.saturating_sub(1), ..self }
    }
}

/// Decides on the buildings and mortgages of `me`.
pub(super) struct Builder<'a> {
    pub(super) me: PlayerId,
    pub(super) judge: Judge<'a>,
    pub(super) expert: &'a mut dyn Strategy,
}

impl Builder<'_> {
    /// The works that give master the best chance of winning after its throw.
    pub(super) fn choose(&mut self, view: View<'_>) -> Works {
        let me = self.me;
        let sets = view.complete_sets(me) & Sets::COLOURS;
        let sets: Sets =
            sets.iter().filter(|&set| self.step_towards(view, set).is_some()).collect();
        if sets.is_empty() || view.throws_speed_die(me) {
            return Works::USUAL;
        }
        let Some((steps, usual)) = self.carried_out(view, Works::USUAL) else {
            return Works::USUAL;
        };
        let feared = (view.built() - view.deeds(me)) & view.in_range_of(me);
        let shorter = [0, steps / 2].into_iter().take(usize::from(steps.min(2)));
        let shorter =
            shorter.filter(|_| !feared.is_empty()).map(|steps| Works { set: None, steps });
        let on_one_set = sets.iter().map(|set| Works { set: Some(set), ..Works::USUAL });

        // Most often there is nothing to compare, so the throws are worked out only when needed.
        let mut best: Option<(Works, f32, Throws)> = None;
        for works in shorter.chain(on_one_set) {
            let is_another = |(steps, game): &(u8, Game)| {
                (*steps > 0 || works.set.is_none()) && game.view().cash(me) != usual.view().cash(me)
            };
            let Some((_, game)) = self.carried_out(view, works).filter(is_another) else {
                continue;
            };
            let (best, chance_of_best, throws) = best.get_or_insert_with(|| {
                let throws = Throws::of(view, me, feared);
                let chance = self.judge.chance_after(&throws, &usual, me);
                (Works::USUAL, chance + WORTH_DIFFERING, throws)
            });
            if !UNDECIDED.contains(chance_of_best) {
                break;
            }
            let chance = self.judge.chance_after(throws, &game, me);
            if chance > *chance_of_best {
                (*best, *chance_of_best) = (works, chance);
            }
        }
        best.map_or(Works::USUAL, |(works, ..)| works)
    }

    /// The next step of `works`, if there is one.
    pub(super) fn next_step(&mut self, view: View<'_>, works: Works) -> Option<Action> {
        match works.set {
            _ if works.steps == 0 => None,
            Some(set) => self.step_towards(view, set).filter(|&step| view.check(step).is_ok()),
            None => Some(self.expert.manage(view, self.me))
                .filter(|step| !matches!(step, Action::Throw | Action::ThrowAndRest(_))),
        }
    }

    /// Lifts the mortgages of `set` and builds on it, borrowing on loose deeds where it must.
    fn step_towards(&mut self, view: View<'_>, set: Set) -> Option<Action> {
        let (me, streets) = (self.me, view.board().deeds_in(set));
        let (step, cost) = match (streets & view.mortgaged()).first() {
            Some(street) => (Action::Lift(street), view.ruleset().lifting_cost(street)),
            None => {
                let street = view.next_to_build(streets & view.open_to_building(me))?;
                (Action::Build(street), view.board().house_cost(street))
            }
        };
        if cost <= view.cash(me) {
            return Some(step);
        }
        let loan =
            (cost <= spendable(view, me)).then(|| self.expert.raise_money(view, me, cost))?;
        matches!(loan, Action::Mortgage(deed) if !streets.contains(deed)).then_some(loan)
    }

    /// How many steps `works` take in an imagined game, and that game. It is `None` if they would
    /// lead to another question, such as an auction of houses.
    fn carried_out(&mut self, view: View<'_>, mut works: Works) -> Option<(u8, Game)> {
        let (mut game, mut steps) = (view.imagine(0), 0);
        while let Some(step) = self.next_step(game.view(), works) {
            game.apply(step, &mut ()).ok()?;
            let Step::Decide(next) = game.step(&mut ()) else { return None };
            matches!(next.question(), Question::BeforeThrow | Question::InJail).then_some(())?;
            (works, steps) = (works.after_a_step(), steps + 1);
        }
        Some((steps, game))
    }
}
