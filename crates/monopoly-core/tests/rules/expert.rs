//! The `expert`: what it does in plain positions, and how it fares over seeded games.

use monopoly_core::{Action, Bots, Entrant, Match, Outcome, Seat, Seed, Setup, Step, View};

use crate::story::*;

/// What a fresh expert does with the decision that `game` is waiting on.
pub(crate) fn choice(game: &mut StoryGame) -> Action {
    let Step::Decide(decision) = game.step() else { panic!("nobody is asked") };
    experts(game.view().players().len())[decision.player()].choose(game.view(), &decision)
}

fn experts(count: usize) -> Bots {
    Bots::new(&vec!["expert".parse::<Entrant>().unwrap(); count], 0).unwrap()
}

fn outcomes(rules: &Ruleset, players: &str, games: u64) -> Vec<Outcome> {
    let (setup, entrants) = (Setup::new(rules), Entrant::list(players).unwrap());
    let play = |number| {
        let mut game =
            Match::new(&setup, &entrants, Seed::new(77).game(number)).unwrap().without_record();
        game.play(&mut ()).unwrap()
    };
    (0..games).map(play).collect()
}

pub(crate) fn percent_won(rules: &Ruleset, players: &str, games: u64) -> u64 {
    let wins = outcomes(rules, players, games).iter().filter(|game| game.winner == ANN).count();
    100 * wins as u64 / games
}

#[test]
fn it_wins_far_more_than_its_share_on_both_editions() {
    for rules in [Ruleset::uk(), Ruleset::usa()] {
        assert!(percent_won(&rules, "expert,dos,dos,dos", 200) >= 55);
        assert!(percent_won(&rules, "expert,dos", 200) >= 62);
        assert!(percent_won(&rules, "expert,impulsive,cautious,random", 150) >= 50);
    }
}

#[test]
fn it_is_strong_under_other_cash_dice_and_house_rules() {
    let changes = [
        ("initial_cash", "700"),
        ("dice_sides", "10"),
        ("free_parking", "yes"),
        ("quick_game", "yes"),
        ("max_rounds", "25"),
    ];
    for (key, value) in changes {
        let rules = Ruleset::uk().with_setting(key, value).unwrap();
        assert!(percent_won(&rules, "expert,dos,dos,dos", 150) >= 36, "{key}");
    }
}

#[test]
fn experts_finish_nineteen_games_in_twenty_at_a_table_of_any_size() {
    for seats in [4, 6, 8] {
        let games =
            outcomes(&Ruleset::named("uk-modern").unwrap(), &vec!["expert"; seats].join(","), 100);
        assert!(games.iter().filter(|game| game.timed_out).count() <= 5, "{seats} seats");
    }
}

/// What a new expert with that `memory` chooses in a game that differs from `view` only in its
/// secrets, and whether it would leave jail there.
fn choice_in_twin(view: View<'_>, memory: &[u64], secrets: u64) -> (Action, bool) {
    let (twin, decision) = (view.imagine(secrets), view.decision().unwrap());
    let expert = &mut experts(view.players().len())[decision.player()];
    expert.restore(memory).unwrap();
    (expert.choose(twin.view(), &decision), expert.leave_jail(twin.view(), decision.player()))
}

#[test]
fn hidden_cards_and_future_dice_never_change_its_choice() {
    let (mut compared, mut left_jail, mut stayed) = (0, 0, 0);
    for (seed, count) in [(5, 3), (6, 4), (7, 6)] {
        let rules = Ruleset::usa().with_setting("max_rounds", "60").unwrap();
        let mut bots = experts(count);
        let mut game = Setup::new(&rules).start(bots.seats(), seed).unwrap();
        while game.view().outcome().is_none() {
            let Step::Decide(decision) = game.step(&mut ()) else { continue };
            let (view, expert) = (game.view(), &mut bots[decision.player()]);
            let memory = expert.memory();
            let (twins_choice, twin_leaves) = choice_in_twin(view, &memory, compared);
            let choice = expert.choose(view, &decision);
            if decision.question() == Question::InJail {
                // A twin forgets that a prisoner is resting, and may build or deal before it
                // throws. So two twins are compared, and the real game on leaving jail alone.
                assert_eq!(twins_choice, choice_in_twin(view, &memory, !compared).0);
                assert_eq!(twin_leaves, expert.leave_jail(view, decision.player()));
                left_jail += u32::from(matches!(choice, PayFine | PlayJailCard));
                stayed += u32::from(!twin_leaves);
            } else {
                assert_eq!(choice, twins_choice);
            }
            compared += 1;
            game.apply(choice, &mut ()).unwrap();
        }
    }
    assert!(compared > 500 && left_jail > 3 && stayed > 3, "{compared}, {left_jail}, {stayed}");
}

#[test]
fn it_bids_above_the_price_to_complete_a_set_and_to_block_one() {
    for holder in [BO, CY] {
        let scene = uk().players(3).owns(holder, [BOW_STREET, MARLBOROUGH_STREET]);
        let mut game = scene.on(ANN, MARYLEBONE).dice([(1, 3)]).after([Throw, Decline, Decline]);
        assert!(matches!(choice(&mut game), BidUpTo(top) if top > money(300)));
    }
}

#[test]
fn it_lets_a_deed_go_to_auction_when_nobody_else_can_pay_for_it() {
    let scene = || uk().players(2).dice([(2, 3)]);
    assert_eq!(choice(&mut scene().after([Throw])), Buy);
    assert_eq!(choice(&mut scene().cash(BO, 50).after([Throw])), Decline);
}

#[test]
fn it_mortgages_a_loose_deed_to_build() {
    let scene = uk().players(2).built(ANN, ORANGE, [2, 2, 2]);
    assert_eq!(
        choice(&mut scene.cash(ANN, 50).owns(ANN, [MAYFAIR, BOND_STREET]).start()),
        Mortgage(BOND_STREET)
    );
}

#[test]
fn it_keeps_its_cash_with_hotels_just_ahead_and_nobody_near_its_own_set() {
    let scene = || {
        uk().players(2)
            .built(ANN, ORANGE, [1, 1, 1])
            .built(BO, DARK_BLUE, [5, 5])
            .cash(ANN, 600)
            .on(BO, STRAND)
    };
    assert!(matches!(choice(&mut scene().on(ANN, REGENT_STREET).start()), ThrowAndRest(_)));
    assert!(matches!(choice(&mut scene().on(BO, PALL_MALL).start()), Build(_)));
}

#[test]
fn in_a_shortage_it_keeps_its_houses_rather_than_free_them_for_a_rival() {
    let scene =
        |houses| uk().players(2).set("houses", houses).built(ANN, BROWN, [4, 4]).owns(BO, ORANGE);
    assert!(matches!(choice(&mut scene("8").start()), ThrowAndRest(_)));
    assert!(matches!(choice(&mut scene("32").start()), Build(_)));
}

#[test]
fn it_leaves_jail_while_there_are_deeds_to_buy_and_stays_among_hotels() {
    let scene = || uk().players(2).in_jail(ANN);
    assert_eq!(choice(&mut scene().start()), PayFine);
    assert!(matches!(choice(&mut scene().built(BO, ORANGE, [5, 5, 5]).start()), ThrowAndRest(_)));
}

#[test]
fn a_jail_policy_overrides_its_judgement() {
    let pays_to_leave = |scene: Scene, expert: &str| {
        let mut game = scene.players(2).in_jail(ANN).dice([(4, 6)]).start();
        game.play_turn_as(&format!("{expert},passive"));
        !game.payments(Reason::JailFine).is_empty()
    };
    let among_hotels = || uk().built(BO, ORANGE, [5, 5, 5]);
    assert!(pays_to_leave(uk(), "expert") && !pays_to_leave(uk(), "expert:jail=stay"));
    assert!(pays_to_leave(among_hotels(), "expert:jail=leave"));
    assert!(!pays_to_leave(among_hotels(), "expert:jail=auto"));
}

#[test]
fn it_takes_a_bargain_and_will_not_sell_a_rival_his_set_at_the_printed_price() {
    let scene =
        || uk().players(3).owns(ANN, [BOW_STREET, MARLBOROUGH_STREET]).owns(BO, VINE_STREET);
    let low = Offer::new(ANN, BO).taking(VINE_STREET).paying(money(200));
    assert_ne!(choice(&mut scene().after([Propose(low)])), Accept);

    // A counter-offer could lose the bargain, from a partner who only ever says yes or no.
    let gift = Offer::new(ANN, BO).giving([BOW_STREET, MARLBOROUGH_STREET]).asking(money(100));
    assert_eq!(choice(&mut scene().after([Propose(gift)])), Accept);
}

#[test]
fn a_person_who_always_says_no_gets_one_offer_a_turn_at_most_and_ever_fewer() {
    let scene = uk().players(2).seat(BO, Seat::HUMAN).owns(ANN, [BOW_STREET, STRAND, KINGS_CROSS]);
    let game = scene
        .owns(BO, [MARLBOROUGH_STREET, VINE_STREET, FLEET_STREET, TRAFALGAR_SQUARE])
        .set("auctions", "no")
        .set("max_rounds", "40")
        .start();
    let mut game =
        Match::from_game(game.game, &Entrant::list("expert,passive").unwrap(), 0).unwrap();
    let mut offers_by_turn = Vec::new();
    while game.view().outcome().is_none() {
        let mut events = Vec::new();
        game.play_turn(&mut events).unwrap();
        offers_by_turn
            .push(events.iter().filter(|event| matches!(event, Event::Offered { .. })).count());
    }
    assert_eq!(offers_by_turn.iter().max(), Some(&1));
    assert!(offers_by_turn.iter().sum::<usize>() <= 10);
}

#[test]
fn it_refuses_a_memory_that_it_cannot_have_written() {
    let mut bots = experts(2);
    let memory = bots[ANN].memory();
    assert_eq!(bots[ANN].restore(&memory), Ok(()));
    assert!(bots[ANN].restore(&memory[..memory.len() - 1]).is_err());
    for word in 0..memory.len() {
        let mut damaged = memory.clone();
        damaged[word] = u64::MAX;
        assert!(bots[ANN].restore(&damaged).is_err(), "word {word}");
    }
}

#[test]
fn it_raises_its_offer_to_a_computer_that_only_says_no() {
    let scene = uk().players(2).owns(ANN, [BOW_STREET, MARLBOROUGH_STREET]).owns(BO, VINE_STREET);
    let mut game = scene.dice([(4, 6)]).start();
    game.play_turn_as("expert,passive");
    let prices = game.seen(|event| match event {
        Event::Offered { offer, .. } if offer.take.deeds.contains(VINE_STREET) => {
            Some(offer.payment())
        }
        _ => None,
    });
    assert!(prices.len() >= 3 && prices.is_sorted_by(|a, b| a < b), "{prices:?}");
}

#[test]
fn in_the_last_round_it_counts_a_deed_at_its_price() {
    let scene = || uk().players(2).owns(BO, MAYFAIR).set("max_rounds", "1");
    let bid = |price| Offer::new(ANN, BO).taking(MAYFAIR).paying(money(price));
    let last_word = |price| {
        let haggle = Counter(bid(1000).reversed());
        choice(&mut scene().after([Propose(bid(price)), haggle, Counter(bid(price))]))
    };
    assert_eq!((last_word(350), last_word(500)), (Decline, Accept));
}

#[test]
fn it_mortgages_to_buy_the_deed_that_completes_its_set_however_poor_it_is() {
    for cash in [20, 120, 190] {
        let scene = uk().players(3).cash(ANN, cash).owns(ANN, [BOW_STREET, MARLBOROUGH_STREET]);
        let mut game = scene.on(ANN, MARYLEBONE).dice([(1, 3)]).after([Throw]);
        assert!(matches!(choice(&mut game), Mortgage(_)), "with {cash}");
    }
}

#[test]
fn it_takes_a_persons_counter_offer_that_is_close_to_its_own() {
    let scene = uk().players(3).seat(BO, Seat::HUMAN).owns(ANN, [BOW_STREET, MARLBOROUGH_STREET]);
    let mut game = scene.owns(BO, VINE_STREET).start();
    let Propose(offer) = choice(&mut game) else { panic!("it should ask for the deed") };
    let counter = offer.paying(offer.payment() + money(20)).reversed();
    game.play([Propose(offer), Counter(counter)]);
    assert_eq!(choice(&mut game), Accept);
}
