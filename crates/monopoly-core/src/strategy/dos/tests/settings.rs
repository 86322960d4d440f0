//! The eight settings, each as a parameter.

use super::*;
use crate::{Luck, Percent, Seat, Set};

fn seat_and_memory(spec: &str, seed: u64) -> (Seat, Vec<u64>) {
    let bots = Bots::new(&[spec.parse().unwrap(), "passive".parse().unwrap()], seed).unwrap();
    (bots.seats()[0], bots[DOS].memory())
}

#[test]
fn the_name_names_the_entrant_whatever_it_holds() {
    assert_eq!("dos:name=Bob".parse::<Entrant>().unwrap().name(), "Bob");
    for name in ["Bob", "Smith, J: 100%", "%3A%2C%25", "a=b", "Żółw"] {
        let entrant = Entrant::from(Personality { name: Some(name.into()), ..Default::default() });
        let again = Entrant::list(&entrant.spec().unwrap()).unwrap();
        assert_eq!((entrant.name(), again[0].name(), again.len()), (name, name, 1));
    }
}

#[test]
fn a_personality_fixes_all_its_settings() {
    let personality = Personality {
        name: Some(" ".into()),
        order: vec![Set::DarkBlue, Set::Stations, Set::DarkBlue],
        cheat: Percent::new(7),
        observant: Percent::new(60),
        sell: Percent::new(30),
        luck: Luck::new(-40),
        stupid: true,
        unmortgage: false,
    };
    let spec = "dos:order=8+10:cheat=7:observant=60:sell=30:luck=-40:stupid=yes:unmortgage=no";
    assert_eq!(Entrant::from(&personality).spec().unwrap(), spec);
    let seeks_nothing = Entrant::from(Personality { order: Vec::new(), ..personality });
    assert!(seeks_nothing.spec().unwrap().starts_with("dos:order=none:"));
}

#[test]
fn the_order_decides_which_set_is_built_first() {
    let scene = scene([with(1500, ORANGE).owning(PINK), with(1500, [])]);
    let first = |order| scene.clone().parameter("order", order).first_action();
    assert_eq!(first("orange+pink"), Action::Build(VINE_STREET));
    assert_eq!(first("3+Orange"), Action::Build(PINK[2]));
}

#[test]
fn it_offers_more_for_a_set_that_it_likes_and_never_seeks_one_left_out() {
    let scene = scene([with(3000, PARK_LANE), with(1500, MAYFAIR)]);
    let first = |order| scene.clone().parameter("order", order).first_action();
    assert!(terms(first("dark blue+1+2")).payment() > terms(first("1+2+dark_blue")).payment());
    assert_eq!(first("1+2"), Action::ThrowAndRest(Money::MAX));

    let on_offer = super::scene([with(3000, PARK_LANE), with(1500, [])]).landed_on(MAYFAIR);
    assert_eq!(on_offer.parameter("order", "1+2").first_action(), Action::Decline);
}

#[test]
fn it_cheats_as_often_as_it_is_told() {
    let scene =
        scene([with(1500, []), with(1500, MAYFAIR)]).landed_on(MAYFAIR).rule("cheating", "yes");
    let dodges = |cheat| {
        let scene = scene.clone().parameter("cheat", cheat);
        scene.times_in_200(|scene| scene.first_action() == Action::DodgeRent)
    };
    assert_eq!([dodges("0"), dodges("100%")], [0, 200]);
    assert!((30..=70).contains(&dodges("25")));
}

#[test]
fn it_notices_a_cheat_as_often_as_it_is_observant() {
    let mut scene =
        scene([with(1500, MAYFAIR), with(1500, []).on(MAYFAIR)]).rule("cheating", "yes");
    scene.position.landed = true;
    let notices = |observant| {
        let scene = scene.clone().parameter("observant", observant);
        scene.times_in_200(|scene| scene.start(ANN).reply_to(Action::DodgeRent) == Action::Notice)
    };
    assert_eq!([notices("0"), notices("100")], [0, 200]);
    assert!((130..=170).contains(&notices("75")));
}

#[test]
fn it_sells_as_often_as_it_is_told_but_never_too_cheaply() {
    let scene = scene([with(20, PICCADILLY), with(1500, [])]);
    let sales = |sell, price| {
        let offer = from_ann().taking(PICCADILLY).paying(cash(price));
        let scene = scene.clone().parameter("sell", sell);
        scene.times_in_200(|scene| scene.answer_to(offer) == Action::Accept)
    };
    assert_eq!([sales("0", 600), sales("100", 600), sales("100", 200)], [0, 200, 0]);
    assert!((30..=70).contains(&sales("25", 600)));
}

#[test]
fn one_who_never_sells_swaps_but_would_rather_go_bankrupt_than_sell() {
    let swapping = scene([with(20, [PARK_LANE, PICCADILLY]), with(1500, MAYFAIR)]);
    let swap = from_ann().giving(MAYFAIR).taking(PICCADILLY);
    assert_eq!(swapping.parameter("sell", "0").answer_to(swap), Action::Accept);

    let ruined = scene([with(600, MAYFAIR), with_hotels(1500, ORANGE), with(1500, PARK_LANE)]);
    let ruined = ruined.landed_on(BOW_STREET).parameter("sell", "0");
    assert_eq!(ruined.first_action(), Action::GoBankrupt);
}

#[test]
fn luck_goes_to_the_seat() {
    assert_eq!(seat_and_memory("dos:luck=-40%", 1).0.luck(), Luck::new(-40));
    assert_eq!(seat_and_memory("dos", 1).0.luck(), Luck::NONE);
}

#[test]
fn a_stupid_player_always_sells() {
    let scene = scene([with(1500, RED).owning(MAYFAIR), with(1500, PARK_LANE)]);
    let scene = scene.parameter("stupid", "yes").parameter("sell", "0");
    assert_eq!(scene.answer_to(from_ann().taking(MAYFAIR).paying(cash(200))), Action::Accept);
    assert_eq!(scene.answer_to(from_ann().taking(STRAND).paying(cash(110))), Action::Accept);
    assert_eq!(terms(scene.first_action()), Offer::new(DOS, ANN).giving(MAYFAIR).asking(cash(400)));
}

#[test]
fn without_unmortgage_it_lifts_only_complete_sets() {
    let deeds = Deeds::from(DARK_BLUE) | STATIONS | PICCADILLY;
    let scene = scene([with(9000, deeds).mortgaging(deeds), with(1500, [])]);
    let left =
        |flag| scene.clone().parameter("unmortgage", flag).after_housekeeping().view().mortgaged();
    assert_eq!([left("yes"), left("no")], [Deeds::NONE, PICCADILLY.into()]);
}

/// Where the memory holds these settings.
const CHEAT: usize = 2;
const SELL: usize = 3;
const STUPID: usize = 4;

#[test]
fn plain_dos_draws_a_personality_for_each_game() {
    let draws: Vec<_> = (0..1000).map(|seed| seat_and_memory("dos", seed)).collect();
    assert!(draws.iter().all(|(seat, memory)| memory[CHEAT] < 10 && seat.observance().get() > 80));
    let count = |at: usize, value| draws.iter().filter(|(_, memory)| memory[at] == value).count();
    assert!((70..=130).contains(&count(SELL, 0)));
    assert!((20..=60).contains(&count(STUPID, 1)));
}

#[test]
fn fixing_one_setting_leaves_the_others_as_drawn() {
    for seed in 0..100 {
        let (seat, mut memory) = seat_and_memory("dos", seed);
        assert_eq!(seat_and_memory("dos:sell=drawn", seed), (seat, memory.clone()));
        memory[CHEAT] = 55;
        assert_eq!(seat_and_memory("dos:cheat=55", seed), (seat, memory));
        assert_eq!(seat_and_memory("dos:sell=0", seed).1[STUPID], 0, "who would always sell");
    }
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let orders = ["", "0", "11", "8+8", "8+", "-3", "mauve", "red 5"].map(|text| ("order", text));
    let others = [
        ("name", ""),
        ("cheat", "101"),
        ("sell", "-1"),
        ("luck", "-101"),
        ("stupid", "very"),
        ("jail", "yes"),
    ];
    for (key, value) in orders.into_iter().chain(others) {
        let error = format!("dos:{key}={value}").parse::<Entrant>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("`{key}` of `dos` takes")), "{error}");
    }
}
