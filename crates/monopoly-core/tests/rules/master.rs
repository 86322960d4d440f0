//! `master`, and the network's public valuation.

use monopoly_core::{
    Action, Decision, Entrant, Match, Negotiation, Network, NetworkError, Observer, Preset, Rng,
    Seed, Setup, Step, Strategy, Throw, View,
};

use crate::story::*;

const RED: [Square; 3] = [STRAND, FLEET_STREET, TRAFALGAR_SQUARE];

/// Ann and Bo each hold the street that the other's set lacks.
fn swap_in_reach() -> Scene {
    let scene = uk().players(4).owns(ANN, [BOW_STREET, MARLBOROUGH_STREET, STRAND]);
    scene.owns(BO, [VINE_STREET, FLEET_STREET, TRAFALGAR_SQUARE])
}

fn chance_of(player: PlayerId, game: &StoryGame) -> f64 {
    Network::shipped().win_chances(game.view())[player]
}

/// Checks the chances after every action, and that they owe nothing to what players cannot see.
struct Auditor;

impl Observer for Auditor {
    fn observe(&mut self, _: &Event, _: View<'_>) {}

    fn observe_action(&mut self, _: &Decision, _: &Action, view: View<'_>) {
        let chances = Network::shipped().win_chances(view);
        let total: f64 = view.players_in().iter().map(|player| chances[player]).sum();
        assert!((total - 1.0).abs() < 1e-9, "{chances:?} at {view:?}");
        assert_eq!(Network::shipped().win_chances(view.imagine(9).view()), chances, "{view:?}");
    }
}

#[test]
fn masters_play_every_preset_legally_and_each_position_has_its_chances() {
    let presets = Preset::ALL.iter().map(|&preset| Ruleset::usa().with_preset(preset).unwrap());
    for (rules, seed) in presets.chain([Ruleset::simple()]).zip(0..) {
        let setup = rules.with_setting("max_rounds", "60").unwrap().into();
        let entrants = &Entrant::list("master,master,dos,master,expert").unwrap()[..2 + seed % 4];
        let mut game = Match::new(&setup, entrants, seed as u64).unwrap();
        let winner = game.play(&mut Auditor).unwrap().winner;
        assert_eq!(Network::shipped().win_chances(game.view())[winner], 1.0);
    }
}

#[test]
fn a_fork_at_every_decision_plays_the_unbroken_game() {
    let setup: Setup = Ruleset::uk().with_setting("max_rounds", "30").unwrap().into();
    let entrants = Entrant::list("master,expert,master,dos").unwrap();
    for seed in 0..3 {
        let start = || Match::new(&setup, &entrants, seed).unwrap().without_record();
        let (mut unbroken, mut game) = (start(), start());
        unbroken.play(&mut ()).unwrap();
        while game.view().outcome().is_none() {
            if let Step::Decide(decision) = game.step(&mut ()) {
                game = game.fork().unwrap();
                let action = game.ask_strategy().unwrap();
                game.act(decision.player(), action, &mut ()).unwrap();
            }
        }
        assert_eq!(game.game(), unbroken.game());
    }
}

#[test]
fn master_beats_three_experts_or_three_dos_more_often_than_not() {
    for players in ["master,expert,expert,expert", "master,dos,dos,dos"] {
        let (setup, entrants) = (Ruleset::uk().into(), Entrant::list(players).unwrap());
        let start = |number| Match::new(&setup, &entrants, Seed::new(5).game(number)).unwrap();
        let wins = (0..30).filter(|&number| start(number).play(&mut ()).unwrap().winner == ANN);
        assert!(wins.count() > 15, "{players}");
    }
}

/// What a new master would do in the place of the player who is asked.
fn masters_choice(game: &mut StoryGame) -> Action {
    let Step::Decide(decision) = game.step() else { panic!("someone is asked") };
    Entrant::strongest().strategy(Rng::new(0)).choose(game.view(), &decision)
}

#[test]
fn master_stays_in_jail_when_hotels_lie_ahead_although_deeds_are_for_sale() {
    let pink = [PALL_MALL, Square::new(13), NORTHUMBERLAND_AVENUE];
    let scene = uk().players(2).cash(ANN, 700).in_jail(ANN).built(ANN, RED, [5; 3]);
    let game = scene.built(BO, pink, [5; 3]).built(BO, ORANGE, [5; 3]).start();
    assert!(!Entrant::strongest().strategy(Rng::new(0)).leave_jail(game.view(), ANN));
}

#[test]
fn master_sells_its_worst_houses_for_a_debt() {
    // The rent of 25 costs a brown house, which earns 6 or 12 a visit, or a red one, which earns 450.
    let scene = uk().players(2).cash(ANN, 0).built(ANN, BROWN, [1; 2]).built(ANN, RED, [3; 3]);
    let mut game = scene.owns(BO, KINGS_CROSS).dice([(2, 3)]).start();
    game.play([Action::Throw]);
    assert!(matches!(masters_choice(&mut game), Action::Sell(street) if BROWN.contains(&street)));
}

#[test]
fn master_builds_with_money_to_spare() {
    let mut game = uk().players(2).cash(ANN, 3000).owns(ANN, RED).dice([(4, 6)]).start();
    game.play_turn_as("master,passive");
    assert!(game.levels(RED).iter().all(|&houses| houses >= 3));
}

/// Names a price as `dos` does, but ends the talks if he is asked to better it.
struct Proud(Box<dyn Strategy>);

impl Strategy for Proud {
    fn consider(&mut self, view: View<'_>, me: PlayerId, talks: &Negotiation) -> Action {
        if talks.is_first_offer() { self.0.consider(view, me, talks) } else { Action::Decline }
    }
}

/// Counts the offers that take up the last price that a partner named.
#[derive(Default)]
struct SecondThoughts {
    named: Option<Offer>,
    count: usize,
}

impl Observer for SecondThoughts {
    fn observe(&mut self, _: &Event, _: View<'_>) {}

    fn observe_action(&mut self, decision: &Decision, action: &Action, _: View<'_>) {
        match action {
            Action::Counter(offer) if decision.player() != ANN => self.named = Some(*offer),
            Propose(offer) => {
                self.count += usize::from(self.named.take() == Some(offer.reversed()));
            }
            _ => {}
        }
    }
}

#[test]
fn master_loses_no_deal_by_haggling_with_someone_who_walks_away() {
    let dos: Entrant = "dos".parse().unwrap();
    let proud = Entrant::new("proud", move |rng| Proud(dos.strategy(rng)));
    let entrants = [Entrant::strongest(), proud.clone(), proud];
    let setup: Setup = Ruleset::uk().with_setting("max_rounds", "40").unwrap().into();
    let mut watcher = SecondThoughts::default();
    for seed in 0..5 {
        Match::new(&setup, &entrants, seed).unwrap().play(&mut watcher).unwrap();
    }
    assert!(watcher.count > 0);
}

#[test]
fn master_opens_low_with_a_partner_who_names_prices_of_their_own() {
    let game = swap_in_reach().start();
    let (view, network) = (game.view(), Network::shipped());
    let lead_in_opening = |master: &mut dyn Strategy| {
        let offer = master.propose(view, ANN).unwrap();
        let after = network.win_chances_after(view, &offer).unwrap();
        let [mine, theirs] = [ANN, BO].map(|it| after[it] - chance_of(it, &game));
        (offer, (mine - theirs) / (mine + theirs))
    };
    let new_master = || network.even_handed("ann").strategy(Rng::new(0));
    let (even, lead) = lead_in_opening(&mut *new_master());
    assert!(lead.abs() < 0.06, "{lead}");

    // Bo has settled for less than a master would, but not for so little as to seem a fool.
    let mut master = new_master();
    let mut talks = Negotiation::new(even.paying(even.payment() - money(30)).reversed());
    talks.opener = ANN;
    master.consider(view, ANN, &talks);
    let (_, lead) = lead_in_opening(&mut *master);
    assert!(lead > 0.15, "{lead}");
}

#[test]
fn a_swap_that_gives_each_a_set_is_found_with_the_cash_that_suits_both() {
    let (game, network) = (swap_in_reach().start(), Network::shipped());
    let deal = network.deals(game.view(), BO).swap_remove(0);
    let after = game.view().after_deal(&deal.offer).unwrap();
    assert_eq!([ANN, BO].map(|player| after.view().complete_sets(player).len()), [1, 1]);
    let suits_both = |payment: Money| {
        let after = network.win_chances_after(game.view(), &deal.offer.paying(payment));
        after.is_ok_and(|after| [ANN, BO].iter().all(|&it| after[it] > chance_of(it, &game) - 1e-6))
    };
    let (least, most) = deal.payments.clone().into_inner();
    assert!(suits_both(least) && suits_both(deal.offer.payment()) && suits_both(most));
    assert!(!suits_both(least - money(10)) && !suits_both(most + money(10)));
}

#[test]
fn two_players_have_no_deal_that_suits_both() {
    let game = uk().players(2).owns(ANN, [BOW_STREET, MARLBOROUGH_STREET]).owns(BO, VINE_STREET);
    assert_eq!(Network::shipped().deals(game.start().view(), ANN), []);
}

#[test]
fn master_will_not_complete_a_rivals_set_for_twice_the_price() {
    let mut game = swap_in_reach().start();
    game.play([Propose(Offer::new(ANN, BO).taking(VINE_STREET).paying(money(400)))]);
    assert_ne!(masters_choice(&mut game), Accept);
}

#[test]
fn a_debtor_who_cannot_pay_has_no_chance() {
    let scene = uk().players(3).cash(ANN, 10).owns(ANN, OLD_KENT_ROAD).on(ANN, BOW_STREET);
    let mut game = scene.built(BO, RED, [3; 3]).dice([(2, 3)]).start();
    assert!(chance_of(ANN, &game) > 0.0);
    game.play([Action::Throw]);
    assert!(matches!(game.asked(), (ANN, Question::Debt(_))));
    assert_eq!(chance_of(ANN, &game), 0.0);
}

/// A network in each format, which every release must open. Never write the files again.
#[test]
fn a_stored_network_still_opens_and_still_plays_well() {
    for stored in [&include_bytes!("version_1.net")[..], include_bytes!("version_2.net")] {
        let mut entrants = vec![Network::from_bytes(stored).unwrap().entrant("stored")];
        entrants.extend(Entrant::list("dos,dos,dos").unwrap());
        let wins = |seed: &u64| {
            let mut game = Match::new(&Ruleset::uk().into(), &entrants, *seed).unwrap();
            game.play(&mut ()).unwrap().winner == ANN
        };
        assert!((0..30).filter(wins).count() > 15);
    }
}

#[test]
fn a_stored_network_gives_the_same_chances_once_it_is_written_in_todays_format() {
    let stored = include_bytes!("version_1.net");
    let (old, game) = (Network::from_bytes(stored).unwrap(), swap_in_reach().start());
    let rewritten = Network::from_bytes(&old.to_bytes()).unwrap();
    assert_eq!(rewritten.win_chances(game.view()), old.win_chances(game.view()));
    for damaged in [&stored[..stored.len() - 128], &[&stored[..], &[0; 128]].concat()] {
        assert_eq!(Network::from_bytes(damaged), Err(NetworkError::Damaged));
    }
}

#[test]
fn valuing_many_deals_at_once_agrees_with_valuing_each_alone() {
    let game =
        swap_in_reach().owns(CY, [PARK_LANE, KINGS_CROSS]).owns(ANN, MAYFAIR).on(DI, JAIL).start();
    let (view, network) = (game.view(), Network::shipped());
    let offers = [
        Offer::new(ANN, BO).taking(VINE_STREET).giving(STRAND).paying(money(70)),
        Offer::new(CY, ANN).taking(MAYFAIR).giving(KINGS_CROSS),
        Offer::new(DI, BO).taking(FLEET_STREET).paying(money(300)),
        Offer::new(DI, BO).taking(MAYFAIR),
    ];
    for (offer, at_once) in offers.iter().zip(network.win_chances_after_each(view, &offers)) {
        let alone = network.win_chances_after(view, offer);
        assert_eq!(at_once.as_ref().err(), alone.as_ref().err());
        if let (Ok(at_once), Ok(alone)) = (at_once, alone) {
            assert!(
                view.players().iter().all(|it| (at_once[it] - alone[it]).abs() < 1e-4),
                "{offer:?}"
            );
        }
    }
}

#[test]
fn landing_on_a_hotel_is_bad_luck_and_the_luck_of_all_throws_is_none() {
    let mut game = uk().on(ANN, JAIL).built(BO, ORANGE, [5; 3]).start();
    game.asked();
    let luck = |first, second| Network::shipped().luck_of(game.view(), Throw::new(first, second));
    assert!(luck(4, 5)[ANN] < 0.0 && luck(4, 5)[BO] > 0.0 && luck(4, 6)[ANN] > 0.0);
    let total: f64 =
        (1..=6).flat_map(|first| (1..=6).map(move |second| luck(first, second)[ANN])).sum();
    assert!(total.abs() < 1e-4, "{total}");
}

#[test]
fn master_bids_otherwise_once_everyone_refuses_its_offers_and_as_before_once_most_deal() {
    let scene = swap_in_reach().owns(CY, [MAYFAIR, KINGS_CROSS]).owns(DI, [PARK_LANE, MARYLEBONE]);
    let mut auction = scene.clone().dice([(2, 4)]).after([Action::Throw, Decline]);
    let (_, Question::Bid(lot)) = auction.asked() else { panic!("the deed goes to auction") };
    let mut master = Entrant::strongest().strategy(Rng::new(0));
    let at_first = master.top_bid(auction.view(), ANN, &lot);
    let entrants = Entrant::list("master,impulsive,impulsive,impulsive").unwrap();
    let mut refused = Match::new(&Ruleset::uk().into(), &entrants, 1).unwrap();
    refused.play_rounds(15, &mut ()).unwrap();
    master.restore(&refused.bots()[ANN].memory()).unwrap();
    assert_ne!(master.top_bid(auction.view(), ANN, &lot), at_first);
    for dealer in [BO, CY] {
        let talks = Negotiation::new(Offer::new(dealer, ANN).taking(STRAND).paying(money(100)));
        master.consider(scene.clone().start().view(), ANN, &talks);
    }
    assert_eq!(master.top_bid(auction.view(), ANN, &lot), at_first);
}

#[test]
fn a_network_reads_back_whole_or_not_at_all() {
    let bytes = Network::shipped().to_bytes();
    assert!(bytes.len() < 500_000);
    assert_eq!(Network::from_bytes(&bytes).as_ref(), Ok(Network::shipped()));
    assert_eq!(Network::from_bytes(&bytes[1..]), Err(NetworkError::Foreign));
    let short = &bytes[..bytes.len() - 4];
    for damaged in [short, &[short, &f32::NAN.to_le_bytes()].concat(), &[&bytes[..], &[0]].concat()]
    {
        assert_eq!(Network::from_bytes(damaged), Err(NetworkError::Damaged));
    }
}
