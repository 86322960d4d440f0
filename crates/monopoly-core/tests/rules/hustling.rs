//! Tricks that must not work on a computer: talk that costs nothing, and deals that end where they
//! began. The runs are seeded, as those of `random_play` are.

use std::cell::Cell;

use monopoly_core::{Entrant, Game, Negotiation, Network, Rng, Strategy, View};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::story::*;

/// Runs `test` on random positions with no buildings, in which Ann is rich enough for most deals.
fn for_random_positions(test: impl Fn(Game, &mut Rng)) {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0);
    }
    let deeds = prop::collection::vec((0..12_usize, prop::bool::weighted(0.1)), 28);
    let positions = (prop::collection::vec(100..2500_i64, 2..=5), deeds, 1..120_u32, any::<u64>());
    let result = TestRunner::new(config).run(&positions, |(cash, deeds, round, seed)| {
        let mut scene = uk().players(cash.len()).with(|position| position.round = round);
        for (player, &amount) in cash.iter().enumerate() {
            scene =
                scene.cash(PlayerId::new(player), if player == 0 { 2 * amount } else { amount });
        }
        // One deed in twelve stays with the bank.
        for (deed, (owner, is_mortgaged)) in Ruleset::uk().board().deeds().iter().zip(deeds) {
            let player = PlayerId::new(owner % cash.len());
            scene = match (owner, is_mortgaged) {
                (11, _) => scene,
                (_, true) => scene.mortgaged(player, deed),
                (_, false) => scene.owns(player, deed),
            };
        }
        let seat = if seed % 2 == 0 { Seat::HUMAN } else { Seat::COMPUTER };
        test(scene.seat(ANN, seat).start().game, &mut Rng::new(seed));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Ann's offer to Bo in which the `deeds` change hands, whichever of the two has them.
fn exchange_of(view: View<'_>, deeds: Deeds) -> Offer {
    Offer::new(ANN, BO).giving(deeds & view.deeds(ANN)).taking(deeds & view.deeds(BO))
}

/// From one to three of the deeds that Ann and Bo have.
fn a_few_deeds(view: View<'_>, rng: &mut Rng) -> Deeds {
    let held = view.deeds(ANN) | view.deeds(BO);
    (0..=rng.below(3)).filter_map(|_| held.iter().nth(rng.below(held.len().max(1)))).collect()
}

/// The `terms` at the least payment that `bo` takes as the last word of talks that `opener` began.
/// Finding it leaves Bo's memory as it was.
fn cheapest(
    bo: &mut dyn Strategy,
    view: View<'_>,
    terms: Offer,
    opener: PlayerId,
) -> Option<Offer> {
    let memory = bo.memory();
    let mut takes = |payment: Money| {
        let mut talks = Negotiation::new(terms.paying(payment));
        (talks.opener, talks.counters_left) = (opener, 0);
        let is_taken =
            view.check_offer(&talks.offer).is_ok() && bo.consider(view, BO, &talks) == Accept;
        bo.restore(&memory).unwrap();
        is_taken
    };
    let mut low = -view.cash(BO) - Money::ONE;
    let mut high =
        Some(view.cash(ANN) - view.transfer_fee(terms.take.deeds)).filter(|&all| takes(all))?;
    while high - low > Money::ONE {
        let middle = (low + high).half();
        *(if takes(middle) { &mut high } else { &mut low }) = middle;
    }
    Some(terms.paying(high))
}

/// The game after up to four deals at Bo's least price, the last of which puts every deed back.
fn after_a_round_trip(bo: &mut dyn Strategy, start: &Game, rng: &mut Rng) -> Option<Game> {
    let (mut game, his) = (start.clone(), start.view().deeds(BO));
    for deals_left in (0..2 + rng.below(3)).rev() {
        let view = game.view();
        let astray = (his - view.deeds(BO)) | (view.deeds(BO) - his);
        let deeds = if deals_left == 0 { astray } else { a_few_deeds(view, rng) };
        let offer = cheapest(bo, view, exchange_of(view, deeds), [ANN, BO][rng.below(2)])?;
        bo.consider(view, BO, &Negotiation::new(offer));
        game = view.after_deal(&offer).unwrap();
    }
    Some(game)
}

fn assert_no_round_trip_pays(strategy: &str) {
    let (entrant, trips) = (strategy.parse::<Entrant>().unwrap(), Cell::new(0));
    for_random_positions(|start, rng| {
        let mut bo = entrant.strategy(rng.clone());
        for _ in 0..4 {
            let Some(end) = after_a_round_trip(&mut *bo, &start, rng) else { continue };
            let (before, after) = (start.view(), end.view());
            assert_eq!(after.deeds(BO), before.deeds(BO));
            assert!(
                after.cash(ANN) <= before.cash(ANN),
                "it paid {}",
                after.cash(ANN) - before.cash(ANN)
            );
            trips.set(trips.get() + 1);
        }
    });
    assert!(trips.get() >= 20, "only {} round trips were completed", trips.get());
}

#[test]
fn no_round_trip_of_deals_with_master_pays() {
    assert_no_round_trip_pays("master");
}

#[test]
fn no_round_trip_of_deals_with_the_expert_pays() {
    assert_no_round_trip_pays("expert");
}

/// By its manual a stupid `dos` sells at half price, so it is left out.
#[test]
fn no_round_trip_of_deals_with_dos_pays() {
    assert_no_round_trip_pays("dos:stupid=no");
}

#[test]
fn master_charges_more_for_a_deed_that_opens_a_swap_than_it_pays_to_have_it_back() {
    // With Vine Street, Ann could swap set for set with Cy.
    let scene = uk().players(4).owns(ANN, [BOW_STREET, STRAND]).owns(BO, VINE_STREET);
    let game = scene.owns(CY, [MARLBOROUGH_STREET, FLEET_STREET, TRAFALGAR_SQUARE]).start();
    let (mut bo, view) = (Entrant::strongest().strategy(Rng::new(0)), game.view());
    let out = cheapest(&mut *bo, view, Offer::new(ANN, BO).taking(VINE_STREET), ANN).unwrap();
    let after = view.after_deal(&out).unwrap();
    let back =
        cheapest(&mut *bo, after.view(), Offer::new(ANN, BO).giving(VINE_STREET), ANN).unwrap();
    assert!(out.payment() > -back.payment(), "{} out, {} back", out.payment(), -back.payment());
}

#[test]
fn no_offer_that_comes_to_nothing_lowers_masters_prices() {
    let prices = Cell::new(0);
    for_random_positions(|game, rng| {
        let (mut bo, view) = (Entrant::strongest().strategy(Rng::new(0)), game.view());
        let terms = exchange_of(view, a_few_deeds(view, rng));
        let before = cheapest(&mut *bo, view, terms, ANN);
        for _ in 0..6 {
            // Ann offers nonsense, and ignores whatever master offers her.
            let deeds = if rng.below(3) == 0 { Deeds::NONE } else { a_few_deeds(view, rng) };
            let talk = exchange_of(view, deeds).paying(money(rng.below(600) as i64 - 100));
            if view.check_offer(&talk).is_ok() {
                bo.consider(view, BO, &Negotiation::new(talk));
            }
            bo.propose(view, BO);
        }
        if let Some(after) = cheapest(&mut *bo, view, terms, ANN) {
            assert!(
                before.is_some_and(|it| it.payment() <= after.payment()),
                "{before:?} became {after:?}"
            );
            prices.set(prices.get() + 1);
        }
    });
    assert!(prices.get() >= 50, "only {} prices were compared", prices.get());
}

#[test]
fn master_does_not_waste_its_turn_on_a_partner_that_it_took_for_an_expert() {
    // Bo can swap with Ann or with Cy. Masters refuse what an expert would take.
    let held: [&[usize]; 3] = [&[16, 18, 21], &[19, 23, 24, 11, 26, 27], &[13, 14, 29]];
    let position = monopoly_core::Position::new(held.map(|deeds| {
        let deeds: Deeds = deeds.iter().copied().map(Square::new).collect();
        monopoly_core::PlayerPosition::new(Money::new(1200)).owning(deeds)
    }));
    let setup = monopoly_core::Setup::new(&Ruleset::uk()).from_position(position);
    let mut game = monopoly_core::Match::new(&setup, &vec![Entrant::strongest(); 3], 1).unwrap();
    game.play_turn(&mut ()).unwrap();
    assert!(!game.view().complete_streets(ANN).is_empty());
}

/// A deal whose worth depended on the deals tried before it could be found by trying.
#[test]
fn a_deal_is_worth_the_same_after_any_others_have_been_valued() {
    for_random_positions(|game, rng| {
        let (view, network) = (game.view(), Network::shipped());
        let offer = |_| {
            let [from, to] = [(); 2].map(|()| PlayerId::new(rng.below(view.players().len())));
            let [give, take] = [from, to].map(|it| view.deeds(it).iter().nth(rng.below(6)));
            let terms = Offer::new(from, to).giving(Deeds::from_iter(give));
            terms.taking(Deeds::from_iter(take)).paying(money(rng.below(100) as i64))
        };
        let offers: Vec<_> = (0..20).map(offer).collect();
        for (offer, in_turn) in offers.iter().zip(network.win_chances_after_each(view, &offers)) {
            assert_eq!(in_turn, network.win_chances_after_each(view, &[*offer])[0], "{offer:?}");
            if let (Ok(quick), Ok(full)) = (in_turn, network.win_chances_after(view, offer)) {
                let interest = view.transfer_fee(offer.give.deeds | offer.take.deeds);
                let leeway = if interest == Money::ZERO { 1e-4 } else { 0.01 };
                assert!(view.players().iter().all(|it| (quick[it] - full[it]).abs() < leeway));
            }
        }
    });
}
