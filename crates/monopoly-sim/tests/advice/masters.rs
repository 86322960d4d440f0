//! The estimator for tables of masters, and deals with the partners who would really answer.

use monopoly_core::{Entrant, Offer, Tweaked};
use monopoly_sim::{Merit, Partners};

use crate::*;

fn swap() -> Offer {
    Offer::new(ANN, BO).giving(RED[0]).taking(VINE_STREET)
}

fn deals(advice: &Advice) -> Vec<Offer> {
    advice.moves().iter().filter_map(|one| Some(*one.deal()?.offer())).collect()
}

#[test]
fn chances_sum_to_one_and_their_intervals_never_close_on_the_networks_word() {
    let game = before_throw([with(1500), with(1500)]);
    let chances = Adviser::new().playouts(400).win_chances(game.view()).unwrap();
    let (ann, bo) = (chances.of(ANN), chances.of(BO));
    assert!((ann.estimate() + bo.estimate() - 1.0).abs() < 1e-9);
    // An even game leaves the network 2.5 points of doubt, so the margin is at least 4.5.
    assert!(ann.contains(0.5) && ann.high() - ann.estimate() > 0.045, "{ann}");
}

#[test]
fn a_game_that_ends_within_three_rounds_is_not_left_to_the_network() {
    let rules = rules().with_setting("max_rounds", "2").unwrap();
    let game = start(&rules, Position::new([with(9000), with(1000)]), 1);
    let chance = Adviser::new().playouts(20).win_chances(game.view()).unwrap().of(ANN);
    assert!(chance.low() > 0.99, "{chance}");
}

#[test]
fn play_outs_go_to_the_moves_that_could_still_be_best() {
    // In the one round left Bo wins on net worth, unless Bo lands on houses.
    let players = [with(1500).owning(ORANGE).on(Square::new(20)), with(2500).on(Square::new(11))];
    let game = start(&rules().with_setting("max_rounds", "1").unwrap(), Position::new(players), 1);
    let advice = adviser("passive").advise(game.view()).unwrap();
    assert!(advice.moves().iter().any(Move::is_clearly_worse));
    assert!(advice.games_per_move() * advice.moves().len() as u64 > advice.playouts() * 5 / 4);
}

#[test]
fn a_computer_is_offered_only_what_it_takes_and_a_person_nothing_twice() {
    let game = before_throw(swap_or_lose());
    let among = |partners| {
        let loners = vec!["impulsive".parse::<Entrant>().unwrap(); 3];
        let adviser = Adviser::new().playouts(1500).entrants(loners).dealing_with(partners);
        deals(&adviser.advise(game.view()).unwrap())
    };
    assert_eq!(among(Partners::default()), []);

    let taking = |takes: fn(&Offer) -> bool| {
        let computer = Entrant::new("choosy", move |rng| {
            Tweaked::new(Entrant::expert().strategy(rng)).with_consider(move |_, _, _, talks| {
                if takes(&talks.offer) { Action::Accept } else { Action::Decline }
            })
        });
        Partners::default().computer(BO, computer)
    };
    let only_the_swap = taking(|offer| offer.paying(Money::ZERO) == swap());
    let [offer] = among(only_the_swap.clone())[..] else { panic!("one deal is taken") };
    assert_eq!(offer.paying(Money::ZERO), swap());
    assert!(among(only_the_swap.refused(offer)).iter().all(|it| it.payment() > offer.payment()));

    let by_masters = |partners| {
        deals(&Adviser::new().playouts(40).dealing_with(partners).advise(game.view()).unwrap())
    };
    let first = by_masters(Partners::default())[0];
    let is_again = |it: &Offer| it.paying(Money::ZERO) == first.paying(Money::ZERO);
    assert!(!by_masters(Partners::default().refused(first)).iter().any(is_again));
}

#[test]
fn the_range_that_suits_both_agrees_with_the_verdicts() {
    let game = before_throw(swap_or_lose());
    let adviser = Adviser::new().entrants(vec!["impulsive".parse::<Entrant>().unwrap(); 3]);
    let advice = adviser.clone().playouts(12_000).advise(game.view()).unwrap();
    let deal = advice.best().deal().unwrap();
    let (least, most) = deal.payments().unwrap().into_inner();
    let merits = |price| {
        let judging = adviser.clone().seed(1).playouts(1000);
        let verdict = judging.judge(game.view(), &deal.offer().paying(price)).ok()?;
        Some([ANN, BO].map(|player| verdict.merit(player)))
    };
    assert_eq!(merits((least + most).half()), Some([Merit::Good; 2]));
    let step = Money::new(50);
    for inside in [least + step, most - step] {
        assert!(!merits(inside).unwrap().contains(&Merit::Bad), "{inside}");
    }
    for outside in [least - step, most + step] {
        assert_ne!(merits(outside), Some([Merit::Good; 2]), "{outside}");
    }
}

#[test]
fn declining_is_measured_apart_where_the_two_would_make_a_deal_of_their_own() {
    let game = before_throw(swap_or_lose());
    let dealer = Entrant::new("dealer", |rng| {
        let usual = "impulsive".parse::<Entrant>().unwrap().strategy(rng);
        Tweaked::new(usual)
            .with_propose(|_, view, me| {
                let is_first_turn = me == ANN && view.turns() == 1;
                Some(swap()).filter(|it| is_first_turn && view.check_offer(it).is_ok())
            })
            .with_consider(|_, _, _, _| Action::Accept)
    });
    let adviser = Adviser::new().playouts(1200).entrants(vec![dealer; 3]);
    let same = adviser.judge(game.view(), &swap()).unwrap();
    assert_eq!((same.gain(ANN).estimate(), same.merit(ANN)), (0.0, Merit::Good));
    assert!(same.declined(ANN).high() < same.without(ANN).low());
    let dearer = adviser.judge(game.view(), &swap().paying(Money::new(600))).unwrap();
    assert_eq!([dearer.merit(ANN), dearer.merit(BO)], [Merit::SecondBest, Merit::Good]);
}

#[test]
fn masters_move_is_the_deal_that_it_makes_and_not_the_low_offer_that_it_opens_with() {
    // Bo can swap with Ann or with Cy, so Ann must not waste her turn.
    let yellow = squares([26, 27, 29]);
    let game = before_throw([
        with(1200).owning([ORANGE[0], ORANGE[1], RED[0]]),
        with(1200).owning([VINE_STREET, RED[1], RED[2], PINK[0], yellow[0], yellow[1]]),
        with(1200).owning([PINK[1], PINK[2], yellow[2]]),
    ]);
    let advice = Adviser::new().playouts(200).advise(game.view()).unwrap();
    let own = advice.moves().iter().find(|one| one.is_strategys_choice()).unwrap();
    assert!(own.deal().is_some() && own.win_chance() == advice.win_chance(), "{own:?}");
    assert!(find(&advice, &[Action::Throw]).win_chance().high() < advice.win_chance().low());
}

#[test]
fn weaker_play_is_mentioned_only_where_it_changes_much() {
    let foregone = before_throw([with(9000).owning(ORANGE).built(ORANGE, Level::HOTEL), with(50)]);
    assert_eq!(Adviser::new().playouts(100).advise(foregone.view()).unwrap().weaker_play(), None);

    let game = before_throw(swap_or_lose());
    let advice = Adviser::new().playouts(300).advise(game.view()).unwrap();
    let weaker = advice.weaker_play().expect("`dos` is slow to swap");
    let strong = advice.win_chances().of(weaker.player).estimate();
    assert!((weaker.figure.estimate() - strong).abs() > 0.1);
}
