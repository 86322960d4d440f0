use monopoly_core::{Event, Observer, PlayerId, Ruleset, Throw, View};
use monopoly_sim::{Accumulator, Comparison, Verdict};

use crate::{batch, cut_to, entrant};

fn compare(a: &str, b: &str, games: u64) -> Comparison {
    let opponents = batch(Ruleset::simple(), "demanding,random").games(games);
    opponents.compare(entrant(a), entrant(b)).run().unwrap()
}

#[test]
fn swapping_the_two_mirrors_the_answer() {
    let (one, other) = (compare("impulsive", "passive", 100), compare("passive", "impulsive", 100));
    assert_eq!([one.verdict(), other.verdict()], [Verdict::AIsBetter, Verdict::BIsBetter]);
    assert_eq!(one.difference().low(), -other.difference().high());
    let [a, b] = one.contenders();
    let [only_a, only_b] = one.won_alone();
    assert_eq!((a.name, a.wins - b.wins), ("impulsive", only_a - only_b));
}

#[test]
fn a_strategy_against_itself_wins_the_very_same_games() {
    let comparison = compare("random", "random", 100);
    assert_eq!((comparison.won_alone(), comparison.pairing_gain()), ([0, 0], None));
    let Verdict::CannotTell { games_needed, .. } = comparison.verdict() else { panic!() };
    assert!(games_needed > 100);
}

#[test]
fn pairing_saves_games_between_strategies_that_are_alike() {
    assert!(compare("cautious:reserve=10", "impulsive", 300).pairing_gain().unwrap() > 3.0);
}

#[test]
fn the_games_needed_follow_from_the_usual_power_formula() {
    let opponent = batch(cut_to(2, &Ruleset::simple()), "random").games(2000);
    let run = |seed| {
        opponent.clone().seed(seed).compare(entrant("random:chance=49"), entrant("random")).run()
    };
    let unclear = (0..20).map(|seed| run(seed).unwrap()).find(|comparison| {
        comparison.difference().estimate() != 0.0 && comparison.difference().contains(0.0)
    });
    let comparison = unclear.unwrap();
    let Verdict::CannotTell { gap, games_needed, .. } = comparison.verdict() else { panic!() };
    let differing = (comparison.won_alone().iter().sum::<u64>() + 2) as f64 / 2000.0;
    let expected = (1.96_f64 + 0.84).powi(2) * differing / gap.powi(2);
    assert!((0.98..1.11).contains(&(games_needed as f64 / expected)), "{games_needed} {expected}");
}

/// For each game, the contender's seat and everyone's throws.
#[derive(Debug, Default, PartialEq)]
struct Deals(Vec<(usize, Vec<Throw>)>);

impl Observer for Deals {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        match event {
            Event::GameBegan => {
                let seat = view.turn_order().iter().position(|&it| it == PlayerId::new(0));
                self.0.push((seat.unwrap(), Vec::new()));
            }
            Event::Threw { dice, .. } => self.0.last_mut().unwrap().1.push(*dice),
            _ => {}
        }
    }
}

impl Accumulator for Deals {
    fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

#[test]
fn both_have_the_same_dice_and_the_seat_goes_round() {
    let opponents = batch(cut_to(2, &Ruleset::simple()), "passive,passive").games(7).threads(1);
    let contest = opponents.compare(entrant("random"), entrant("impulsive"));
    let (_, [a, b]) = contest.run_with(Deals::default).unwrap();
    assert_eq!(a, b);
    assert!(a.0.iter().map(|(seat, _)| *seat).eq([0, 1, 2, 0, 1, 2, 0]));
}
