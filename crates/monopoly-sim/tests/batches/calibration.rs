//! Do the error bars mean what they say? Each test counts over 1,000 seeds, where a rate of 5%
//! has a standard error of 0.7 points.

use std::ops::RangeInclusive;

use monopoly_core::{Entrant, Percent, PlayerId, Rng, Ruleset, Square, Strategy, View};
use monopoly_sim::{Batch, Summary, Verdict};

use crate::{batch, cut_to, entrant};

const SEEDS: u64 = 1000;
const ABOUT_FIVE_PERCENT: RangeInclusive<usize> = 25..=75;

#[test]
fn intervals_miss_the_truth_and_equals_have_a_clear_leader_one_time_in_twenty() {
    // With no cash and no salary, whoever first pays rent is out: games are short, and vary.
    let rules = [("initial_cash", "0"), ("go_salary", "0"), ("quick_game", "yes")]
        .into_iter()
        .try_fold(cut_to(5, &Ruleset::simple()), |rules, (key, it)| rules.with_setting(key, it));
    let equals = batch(rules.unwrap(), "passive,passive").threads(1).games(300);
    let batches: Vec<_> = (0..SEEDS).map(|seed| equals.clone().seed(seed).run().unwrap()).collect();
    let count = |test: &dyn Fn(&Summary) -> bool| batches.iter().filter(|it| test(it)).count();

    // The turn order is drawn, so by symmetry each player's true share is a half.
    let missed_share = count(&|it| !it.player(PlayerId::new(0)).share.contains(0.5));
    let means = batches.iter().map(|it| it.lengths().mean().estimate());
    let mean_of_all = means.sum::<f64>() / SEEDS as f64;
    let missed_length = count(&|it| !it.lengths().mean().contains(mean_of_all));
    let clear_leads = count(&|it| it.lead().unwrap().is_clear());
    for misses in [missed_share, missed_length, clear_leads] {
        assert!(
            ABOUT_FIVE_PERCENT.contains(&misses),
            "{missed_share} {missed_length} {clear_leads}"
        );
    }
}

/// Plays as well as `random` does, with other tosses of the coin.
struct OtherCoin(Rng);

impl Strategy for OtherCoin {
    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        view.cash(me) >= view.board().price(deed) && self.0.chance(Percent::new(50))
    }
}

#[test]
fn equal_strategies_with_different_draws_are_told_apart_one_time_in_twenty() {
    let twin = Entrant::new("twin", |mut rng: Rng| OtherCoin(Rng::new(rng.bits())));
    let opponent = Batch::new(cut_to(2, &Ruleset::simple()), [entrant("random")]);
    let finds_a_difference = |&seed: &u64| {
        let games = opponent.clone().games(150).threads(1).seed(seed);
        let comparison = games.compare(twin.clone(), entrant("random")).run().unwrap();
        !matches!(comparison.verdict(), Verdict::CannotTell { .. })
    };
    let false_alarms = (0..SEEDS).filter(finds_a_difference).count();
    assert!(ABOUT_FIVE_PERCENT.contains(&false_alarms), "{false_alarms}");
}
