//! The chain against Truman Collins' published table (tkcs-collins.com/truman/monopoly).

use super::*;
use crate::Deck;

/// Percent per throw on the USA board, from Go to Boardwalk and then In Jail.
#[rustfmt::skip]
const COLLINS_SHORT: [f64; 41] = [
    3.0961, 2.1314, 1.8849, 2.1624, 2.3285, 2.9631, 2.2621, 0.8650, 2.3210, 2.3003,
    2.2695, 2.7017, 2.6040, 2.3721, 2.4649, 2.9200, 2.7924, 2.5945, 2.9356, 3.0852,
    2.8836, 2.8358, 1.0480, 2.7357, 3.1858, 3.0659, 2.7072, 2.6789, 2.8074, 2.5861,
    0.0000, 2.6774, 2.6252, 2.3661, 2.5006, 2.4326, 0.8669, 2.1864, 2.1799, 2.6260,
    3.9499,
];

#[rustfmt::skip]
const COLLINS_LONG: [f64; 41] = [
    2.9143, 2.0073, 1.7750, 2.0369, 2.1934, 2.8010, 2.1317, 0.8152, 2.1874, 2.1680,
    2.1392, 2.5560, 2.6140, 2.1741, 2.4255, 2.6354, 2.6802, 2.2957, 2.8210, 2.8118,
    2.8253, 2.6143, 1.0448, 2.5671, 2.9929, 2.8930, 2.5370, 2.5191, 2.6507, 2.4381,
    0.0000, 2.5236, 2.4721, 2.2276, 2.3531, 2.2906, 0.8158, 2.0595, 2.0521, 2.4832,
    9.4569,
];

fn assert_matches(odds: &Odds, published: &[f64; 41]) {
    let ours = (0..40).map(|square| odds.landing(Square::new(square))).chain([odds.in_jail()]);
    for (row, (ours, published)) in ours.zip(published).enumerate() {
        assert!(
            (ours * 100.0 - published).abs() <= 0.0001,
            "row {row}: {ours} against {published}%"
        );
    }
}

#[test]
fn paying_at_once_matches_the_published_table() {
    assert_matches(Ruleset::usa().odds(JailPolicy::Short), &COLLINS_SHORT);
}

#[test]
fn staying_in_matches_the_published_table_if_the_freeing_double_throws_again() {
    let usa = Ruleset::usa();
    let chain = Chain::new(&usa, JailPolicy::Long, FreeingDouble::ThrowsAgain);
    assert_matches(&Odds::of(&usa, &chain), &COLLINS_LONG);
}

#[test]
fn under_our_rule_for_the_freeing_double_fewer_throws_end_in_jail() {
    assert!((Ruleset::usa().odds(JailPolicy::Long).in_jail() * 100.0 - 9.3855).abs() <= 0.0001);
}

#[test]
fn on_the_simple_board_every_square_is_as_likely_as_the_next() {
    let simple = Ruleset::simple();
    let odds = simple.odds(JailPolicy::Short);
    for square in simple.board().squares() {
        assert!((odds.landing(square) - 1.0 / 20.0).abs() < 1e-9);
    }
    assert!((odds.throws_per_turn() - 1.0).abs() < 1e-9);
    assert!((odds.salaries_per_turn() - 3.5 / 20.0).abs() < 1e-9);
    assert!((odds.rent_per_turn(Square::GO, RentTier::BASE) - 20.0 / 20.0).abs() < 1e-9);
}

#[test]
fn a_stay_in_jail_lasts_as_many_throws_as_the_tries_allow() {
    for tries in [1, 2, 3, 10] {
        // With no cards, only Go To Jail and a third double send a token there.
        let rules = Ruleset::uk().edit().cards(Deck::Chance, []).cards(Deck::Chest, []).build();
        let rules = rules.unwrap().with_setting("jail_tries", &tries.to_string()).unwrap();
        let long_run = Chain::new(&rules, JailPolicy::Long, FreeingDouble::EndsTheTurn).long_run();
        let arrivals = long_run[long_run.len() - tries as usize];
        // The throw that jails him ends there, and so does each miss but the last.
        let throws_ending_in_jail: f64 =
            (0..tries).map(|misses| (5.0_f64 / 6.0).powi(misses)).sum();
        let in_jail = rules.odds(JailPolicy::Long).in_jail();
        assert!((in_jail / arrivals - throws_ending_in_jail).abs() < 1e-9, "{tries}");
    }
}

#[test]
fn the_speed_die_adds_a_point_to_the_mean_throw_and_three_of_a_kind_is_no_double() {
    let throws = throws::free_throws(&Ruleset::uk().with_setting("speed_die", "yes").unwrap());
    let mean = |of: fn(&throws::Roll) -> f64| -> f64 {
        throws.iter().map(|(roll, chance)| of(roll) * chance).sum()
    };
    assert!((mean(|roll| roll.points.into()) - (7.0 + (1.0 + 2.0 + 3.0) / 6.0)).abs() < 1e-9);
    assert!((mean(|roll| roll.is_double.into()) - (36.0 - 3.0) / 216.0).abs() < 1e-9);
}
