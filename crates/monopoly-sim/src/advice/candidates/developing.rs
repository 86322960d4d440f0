//! What can be done before a throw: building up a set, and lifting mortgages.

use monopoly_core::{Action, Deeds, IllegalAction, Level, Set, Sets};

use super::raising::mortgage_idlest;
use crate::advice::draft::Draft;

/// The level at which rents leap, and so the one worth mortgaging other deeds to reach.
const THREE_HOUSES: Level = Level::new(3);

/// Doing nothing, each level of each complete set that cash can reach, and lifting mortgages.
pub(super) fn before_throw(start: &Draft) -> Vec<Draft> {
    let (view, player) = (start.view(), start.player());
    let (deeds, in_sets) = (view.deeds(player), view.complete_streets(player));
    let mut drafts = vec![Some(start.clone())];
    for set in view.complete_sets(player) & Sets::COLOURS {
        drafts.extend(Level::ALL.map(|level| build_up(start, set, level, Deeds::NONE)));
        for level in [THREE_HOUSES, Level::HOTEL] {
            drafts.push(build_up(start, set, level, deeds - in_sets));
        }
    }
    let by_set = view.board().sets().iter().map(|set| view.board().deeds_in(set));
    drafts.extend(by_set.chain([deeds]).map(|deeds| lift(start, deeds)));
    drafts.into_iter().flatten().collect()
}

/// Frees `set` of mortgages and builds it evenly towards `level`, as far as the cash goes with
/// mortgages on the `spare` deeds.
fn build_up(start: &Draft, set: Set, level: Level, spare: Deeds) -> Option<Draft> {
    let streets = start.view().board().deeds_in(set);
    let mut built = start.clone();
    while let Some(step) = next_step(&built, streets, level) {
        let funded = built.clone().extended(|draft| {
            let is_short = matches!(draft.view().check(step), Err(IllegalAction::ShortOfCash(_)));
            is_short.then(|| mortgage_idlest(draft, spare))?
        });
        match funded?.then(step) {
            Ok(further) => built = further,
            Err(_) => break,
        }
    }
    Some(built.thrifty(start))
}

/// Of equally built streets the last comes first, because its rent is the highest.
fn next_step(draft: &Draft, streets: Deeds, level: Level) -> Option<Action> {
    let view = draft.view();
    let lowest = streets.iter().max_by_key(|&street| std::cmp::Reverse(view.level(street)));
    let to_build = lowest.filter(|&street| view.level(street) < level).map(Action::Build);
    (streets & view.mortgaged()).first().map(Action::Lift).or(to_build)
}

/// Lifts as many of the mortgages on `deeds` as the cash allows.
fn lift(start: &Draft, deeds: Deeds) -> Option<Draft> {
    start.clone().extended(|draft| {
        deeds.iter().map(Action::Lift).find(|&lift| draft.view().check(lift).is_ok())
    })
}
