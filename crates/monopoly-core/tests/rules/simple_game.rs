//! The simple game: one die, twenty properties, and nothing to do but buy.

use monopoly_core::{Entrant, Game, Match, RulesetError, Seed, Setting, SettingError, Setup};

use crate::story::*;

const FIRST: Square = Square::new(0);
/// Costs 120, and charges 30.
const FOURTH: Square = Square::new(3);
const LAST: Square = Square::new(19);

#[test]
fn everyone_starts_on_the_first_property_with_300_without_having_landed_on_it() {
    let mut game = StoryGame::new(Game::new(&Ruleset::simple(), &[Seat::COMPUTER; 2], 0).unwrap());
    assert_eq!((game.balances(), game.square_of(BO)), ([300, 300], FIRST));
    assert_ne!(game.asked().1, Question::Buy(FIRST));
}

#[test]
fn a_turn_is_one_throw_of_one_six_sided_die() {
    let mut game = simple().start();
    game.play_turns(300);
    let totals: Vec<u8> = game.throws_of(ANN).iter().map(|throw| throw.total()).collect();
    assert_eq!((totals.len(), totals.iter().min(), totals.iter().max()), (100, Some(&1), Some(&6)));
}

#[test]
fn reaching_or_passing_the_first_property_pays_100() {
    for die in [1, 6] {
        assert_eq!(simple().on(ANN, LAST).die([die]).after_turn().cash(ANN), 400);
    }
}

#[test]
fn the_salary_comes_before_the_landing_is_settled() {
    let scene = simple().cash(ANN, 0).on(ANN, LAST).die([1]);
    assert_eq!(scene.clone().after([Buy]).cash(ANN), 40);
    assert_eq!(scene.owns(BO, FIRST).after_turn().balances(), [80, 320]);
}

#[test]
fn a_property_may_be_bought_only_by_a_lander_who_has_the_price() {
    let scene = simple().owns(ANN, LAST).die([3]);
    assert_eq!(scene.clone().cash(ANN, 120).after([Buy]).owner(FOURTH), Some(ANN));
    assert_eq!(scene.cash(ANN, 119).start().step(), monopoly_core::Step::TurnEnded);
}

#[test]
fn there_are_no_auctions_buildings_mortgages_or_deals() {
    let mut game = simple().owns(ANN, LAST).die([3]).start();
    for action in [Build(LAST), Mortgage(LAST), Propose(Offer::new(ANN, BO).giving(LAST))] {
        assert_eq!(game.refuses(action), IllegalAction::NotNow);
    }
    assert_eq!(game.view().legal_actions().collect::<Vec<_>>(), [Buy, Decline]);
    game.play([Decline]);
    assert_eq!((game.auctioned(), game.on_turn()), (vec![], BO));
}

#[test]
fn neighbouring_properties_make_no_set() {
    let everything = Ruleset::simple().board().deeds();
    assert_eq!(simple().owns(BO, everything).die([3]).after_turn().balances(), [270, 330]);
}

#[test]
fn a_payer_left_with_zero_is_still_in() {
    let game = simple().cash(ANN, 30).owns(BO, FOURTH).die([3]).after_turn();
    assert_eq!((game.cash(ANN), game.bankrupts()), (0, vec![]));
}

#[test]
fn rent_is_paid_in_full_and_below_zero_is_out_with_his_properties_for_sale_again() {
    let game = simple().cash(ANN, 29).owns(ANN, LAST).owns(BO, FOURTH).die([3]).after_turn();
    assert_eq!((game.bankrupts(), game.cash(BO), game.owner(LAST)), (vec![ANN], 330, None));
    assert_eq!(game.auctioned(), []);
}

#[test]
fn the_last_player_in_wins_at_once() {
    let outcome = simple().players(2).cash(ANN, 0).owns(BO, FOURTH).die([3]).after_turn().outcome();
    assert_eq!((outcome.winner, outcome.timed_out, outcome.turns), (BO, false, 1));
}

#[test]
fn after_round_1000_most_cash_wins_whatever_anyone_owns_and_a_tie_goes_to_the_earlier() {
    let scene = simple().with(|position| position.round = 1000).next(CY).owns(ANN, LAST).die([1]);
    let outcome = scene.cash(ANN, 299).after_turn().outcome();
    assert_eq!((outcome.winner, outcome.timed_out, outcome.rounds), (BO, true, 1000));
}

#[test]
fn settings_that_have_a_meaning_work_here_too() {
    let scene = simple().set("go_salary", "7").set("double_salary_on_go", "yes");
    let game = scene.set("dice_sides", "20").die([20]).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (FIRST, 314));
    let game = simple().set("cheating", "yes").owns(BO, FOURTH).die([3]).after([DodgeRent, Notice]);
    assert_eq!(game.balances(), [270, 330]);
}

#[test]
fn the_other_settings_are_refused_by_name() {
    let has_meaning = |setting: &&Setting| Ruleset::simple().has_setting(**setting);
    let keys: Vec<&str> =
        Setting::ALL.iter().filter(has_meaning).map(|known| known.key()).collect();
    assert_eq!(
        keys.join(" "),
        "initial_cash go_salary lap_before_buying dice_sides quick_game double_salary_on_go \
         max_rounds cheating human_cheats random_luck"
    );
    let refusal = RulesetError::Setting(SettingError::NotInSimpleGame(Setting::Auctions));
    assert!(refusal.to_string().starts_with("`auctions` has no meaning in the simple game"));
    assert_eq!(Ruleset::simple().with_setting("auctions", "no"), Err(refusal.clone()));
    assert_eq!(Ruleset::simple().with_settings(|rules| rules.auctions = true), Err(refusal));
}

/// The figures come from 2,000,000 games of an independent program.
#[test]
fn the_four_profiles_win_as_often_as_an_independent_program_found() {
    const GAMES: u32 = 3000;
    let entrants = Entrant::list("impulsive,demanding,cautious,random").unwrap();
    let (mut wins, mut time_outs, mut rounds) = ([0; 4], 0, 0);
    for number in 0..GAMES {
        let seed = Seed::new(1).game(number.into());
        let mut game =
            Match::new(&Setup::from(Ruleset::simple()), &entrants, seed).unwrap().without_record();
        let outcome = game.play(&mut ()).unwrap();
        wins[outcome.winner.index()] += 1;
        (time_outs, rounds) = (time_outs + u32::from(outcome.timed_out), rounds + outcome.rounds);
    }
    let mean = |total: u32| f64::from(total) / f64::from(GAMES);
    let four_errors = |deviation: f64| 4.0 * deviation / f64::from(GAMES).sqrt();
    let counts = wins.into_iter().chain([time_outs]);
    for (count, share) in counts.zip([0.388, 0.201, 0.254, 0.157, 0.571]) {
        let deviation = f64::sqrt(share * (1.0 - share));
        assert!((mean(count) - share).abs() < four_errors(deviation), "{count} against {share}");
    }
    // Lengths from 1 to 1,000 cannot deviate by more than 500.
    assert!((mean(rounds) - 632.3).abs() < four_errors(500.0), "{rounds} rounds");
}
