//! What can be done before a throw: building up a set, and lifting mortgages.

use monopoly_core::{Action, Deeds, IllegalAction, Level, Set, Sets};

use super::raising::mortgage_idlest;
use crate::advice::partial_move::PartialMove;

/// The level at which rents leap, and so the one worth mortgaging other deeds to reach.
const THREE_HOUSES: Level = Level::new(3);

/// Doing nothing, each level of each complete set that cash can reach, and lifting mortgages.
pub(super) fn before_throw(start: &PartialMove) -> Vec<PartialMove> {
    let (view, player) = (start.view(), start.player());
    let (deeds, in_sets) = (view.deeds(player), view.complete_streets(player));
    let mut moves = vec![Some(start.clone())];
    for set in view.complete_sets(player) & Sets::COLOURS {
        moves.extend(Level::ALL.map(|level| build_up(start, set, level, Deeds::NONE)));
        for level in [THREE_HOUSES, Level::HOTEL] {
            moves.push(build_up(start, set, level, deeds - in_sets));
        }
    }
    let by_set = view.board().sets().iter().map(|set| view.board().deeds_in(set));
    moves.extend(by_set.chain([deeds]).map(|deeds| lift(start, deeds)));
    moves.into_iter().flatten().collect()
}

/// Frees `set` of mortgages and builds it evenly towards `level`, as far as the cash goes with
/// mortgages on the `spare` deeds.
fn build_up(start: &PartialMove, set: Set, level: Level, spare: Deeds) -> Option<PartialMove> {
    let streets = start.view().board().deeds_in(set);
    let mut built = start.clone();
    while let Some(step) = next_step(&built, streets, level) {
        let funded = built.clone().extended(|so_far| {
            let is_short = matches!(so_far.view().check(step), Err(IllegalAction::ShortOfCash(_)));
            is_short.then(|| mortgage_idlest(so_far, spare))?
        });
        match funded?.then(step) {
            Ok(further) => built = further,
            Err(_) => break,
        }
    }
    Some(built.thrifty(start))
}

/// The next mortgage to lift or house to build. Of streets with equal houses the last is built
/// first, because its rent is the highest.
fn next_step(so_far: &PartialMove, streets: Deeds, level: Level) -> Option<Action> {
    let view = so_far.view();
    let lowest = streets.iter().max_by_key(|&street| std::cmp::Reverse(view.level(street)));
    let to_build = lowest.filter(|&street| view.level(street) < level).map(Action::Build);
    (streets & view.mortgaged()).first().map(Action::Lift).or(to_build)
}

/// Lifts as many of the mortgages on `deeds` as the cash allows.
fn lift(start: &PartialMove, deeds: Deeds) -> Option<PartialMove> {
    start.clone().extended(|so_far| {
        deeds.iter().map(Action::Lift).find(|&lift| so_far.view().check(lift).is_ok())
    })
}
