//! What a landing on another's deed costs.

use crate::story::*;

/// What Bo receives when Ann lands on `deed` with a throw of five.
fn rent(scene: Scene, deed: Square) -> i64 {
    let from = Square::new((deed.index() + 35) % 40);
    let game = scene.set("go_salary", "0").on(ANN, from).dice([(2, 3)]).after_turn();
    assert_eq!(game.cash(ANN) + game.cash(BO), 3000);
    game.cash(BO) - 1500
}

#[test]
fn a_street_on_its_own_charges_its_bare_rent() {
    assert_eq!(rent(uk().owns(BO, [THE_ANGEL, PENTONVILLE_ROAD]), PENTONVILLE_ROAD), 8);
}

#[test]
fn a_player_pays_nothing_on_his_own_deed() {
    let game = uk().owns(ANN, KINGS_CROSS).dice([(2, 3)]).after([Throw]);
    assert_eq!((game.payments(Reason::Rent(KINGS_CROSS)), game.on_turn()), (vec![], BO));
}

#[test]
fn a_mortgaged_deed_charges_nothing() {
    for deed in [MAYFAIR, KINGS_CROSS, WATER_WORKS] {
        assert_eq!(rent(uk().mortgaged(BO, deed), deed), 0);
    }
}

#[test]
fn rent_is_doubled_on_each_bare_street_of_a_complete_set() {
    assert_eq!(rent(uk().owns(BO, LIGHT_BLUE), PENTONVILLE_ROAD), 16);
    assert_eq!(rent(uk().built(BO, LIGHT_BLUE, [1, 1, 0]), PENTONVILLE_ROAD), 16);
}

#[test]
fn buildings_charge_what_the_deed_says() {
    let rents = [1, 2, 3, 4, 5].map(|level| rent(uk().built(BO, BROWN, [level; 2]), BROWN[1]));
    assert_eq!(rents, [20, 60, 180, 320, 450]);
}

#[test]
fn stations_charge_by_how_many_the_owner_has() {
    let owning = |count: usize| uk().owns(BO, Deeds::from_iter(STATIONS.into_iter().take(count)));
    assert_eq!([1, 2, 3, 4].map(|count| rent(owning(count), KINGS_CROSS)), [25, 50, 100, 200]);
}

#[test]
fn another_players_stations_do_not_count() {
    assert_eq!(rent(uk().owns(BO, KINGS_CROSS).owns(CY, MARYLEBONE), KINGS_CROSS), 25);
}

#[test]
fn a_utility_charges_four_times_the_throw_or_ten_with_both() {
    assert_eq!(rent(uk().owns(BO, WATER_WORKS), WATER_WORKS), 20);
    assert_eq!(rent(uk().owns(BO, UTILITIES), WATER_WORKS), 50);
}

/// The rents of Mayfair, a station and a utility, each with its fellow mortgaged.
fn rents_beside_mortgages(scene: Scene) -> [i64; 3] {
    let open = [MAYFAIR, KINGS_CROSS, WATER_WORKS];
    let scene = scene.owns(BO, open).mortgaged(BO, [PARK_LANE, MARYLEBONE, ELECTRIC_COMPANY]);
    open.map(|deed| rent(scene.clone(), deed))
}

#[test]
fn mortgaged_deeds_still_count_towards_a_set() {
    assert_eq!(rents_beside_mortgages(uk()), [100, 50, 50]);
}

#[test]
fn without_double_rent_when_mortgaged_they_do_not() {
    assert_eq!(rents_beside_mortgages(uk().set("double_rent_when_mortgaged", "no")), [50, 25, 20]);
}

#[test]
fn a_prisoner_collects_rent_only_with_trade_in_jail() {
    let scene = uk().owns(BO, MAYFAIR).in_jail(BO);
    assert_eq!(rent(scene.clone(), MAYFAIR), 50);
    assert_eq!(rent(scene.set("trade_in_jail", "no"), MAYFAIR), 0);
}
