use monopoly_core::{PlayerId, Ruleset};
use monopoly_sim::{Statistics, SweepError};

use crate::{batch, cut_to};

#[test]
fn each_point_is_the_batch_with_that_setting() {
    let with_limit =
        |rounds| batch(cut_to(rounds, &Ruleset::simple()), "passive,passive").games(40);
    let points = with_limit(1).sweep_setting("max_rounds", [10, 25]).unwrap().run().unwrap();
    assert_eq!(points[0].summary, with_limit(10).run().unwrap());
    assert_eq!(points[1].summary, with_limit(25).run().unwrap());
    // Passive players never go out, so every game is exactly 15 rounds longer.
    let longer = points[1].change.rounds();
    assert_eq!([longer.low(), longer.high()], [15.0; 2]);
    assert_eq!(points[1].change.timeout_share().estimate(), 0.0);
}

#[test]
fn each_ruleset_gives_a_point_under_its_name() {
    let editions = [Ruleset::uk(), Ruleset::simple()].map(|rules| cut_to(30, &rules));
    let games = |rules: &Ruleset| batch(rules.clone(), "impulsive,random").games(10);
    let sweep = games(&Ruleset::usa()).sweep_rulesets(editions.clone()).unwrap();
    let (points, statistics) = sweep.run_with(Statistics::default).unwrap();
    for (index, rules) in editions.iter().enumerate() {
        let (summary, gathered) = games(rules).run_with(Statistics::default).unwrap();
        assert_eq!((&*points[index].value, &points[index].summary), (rules.name(), &summary));
        assert_eq!(statistics[index], gathered);
    }
    assert_eq!(games(&editions[0]).sweep_rulesets([]).unwrap_err(), SweepError::NoValues);
}

#[test]
fn a_parameter_changes_for_one_player_only() {
    let (rules, second) = (cut_to(200, &Ruleset::simple()), PlayerId::new(1));
    let twins = batch(rules.clone(), "cautious,cautious").games(100);
    let points = twins.sweep_parameter(second, "reserve", [80, 5000]).unwrap().run().unwrap();
    let alone = batch(rules, "cautious,cautious:reserve=5000").games(100).run().unwrap();
    assert_eq!(points[1].summary.turns(), alone.turns());
    let share = |point: usize| points[point].summary.player(second).share.estimate();
    let change = points[1].change.win_share(second);
    assert!((change.estimate() - (share(1) - share(0))).abs() < 1e-12 && change.high() < 0.0);
}

#[test]
fn a_bad_key_value_or_player_is_refused_before_any_game() {
    let games = || batch(Ruleset::simple(), "cautious,random");
    let message = |error: SweepError| error.to_string();
    assert!(message(games().sweep_setting("go_salery", [1]).unwrap_err()).contains("go_salary"));
    assert!(message(games().sweep_setting("dice_sides", [6, 1]).unwrap_err()).contains("2 to 20"));
    assert_eq!(games().sweep_setting("go_salary", [0; 0]).unwrap_err(), SweepError::NoValues);
    let absent = PlayerId::new(2);
    let error = games().sweep_parameter(absent, "reserve", [1]).unwrap_err();
    assert_eq!(error, SweepError::NoSuchPlayer(absent));
}
