//! Winning, the round limit and the bank's limit.

use monopoly_core::Step;

use crate::story::*;

const LIMIT: i64 = 1_000_000_000_000_000;

#[test]
fn the_last_player_in_wins_at_once() {
    let mut game = uk().players(2).cash(ANN, 0).dice([(1, 3)]).after_turn();
    let outcome = game.outcome();
    assert_eq!((outcome.winner, outcome.timed_out, outcome.rounds), (BO, false, 1));
    assert_eq!(game.step(), Step::Over(outcome));
    assert!(matches!(game.events.last(), Some(Event::GameOver { .. })));
    assert_eq!(game.game.apply(Throw, &mut ()), Err(IllegalAction::NoDecision));
}

/// Everyone only visits jail, and then the game times out.
fn winner_after_one_round(scene: Scene) -> PlayerId {
    let mut game = scene.set("max_rounds", "1").dice([(4, 6); 3]).start();
    game.play_turns(3);
    let outcome = game.outcome();
    assert_eq!((outcome.timed_out, outcome.rounds, outcome.turns), (true, 1, 3));
    outcome.winner
}

#[test]
fn at_the_round_limit_the_highest_net_worth_wins() {
    // 100 in cash, two streets at 60, nine levels at 50, and half of Mayfair's 400.
    let scene = uk().cash(ANN, 0).cash(CY, 100).built(CY, BROWN, [5, 4]).mortgaged(CY, MAYFAIR);
    assert_eq!(scene.clone().start().view().net_worth(CY), money(870));
    assert_eq!(winner_after_one_round(scene.clone().cash(BO, 869)), CY);
    assert_eq!(winner_after_one_round(scene.cash(BO, 871)), BO);
}

#[test]
fn a_tie_goes_to_the_earlier_in_turn_order_not_the_lower_seat() {
    let rules = Ruleset::uk().with_setting("max_rounds", "1").unwrap();
    let setup = monopoly_core::Setup::new(&rules).turn_order([CY, ANN, BO]).dice([(4, 6); 3]);
    let mut game = StoryGame::new(setup.start(&[Seat::COMPUTER; 3], 0).unwrap());
    game.play_turns(3);
    assert_eq!(game.outcome().winner, CY);
}

#[test]
fn the_round_limit_is_1000_unless_max_rounds_is_zero() {
    let last_turn = uk().with(|position| position.round = 1000).next(CY).dice([(4, 6)]);
    assert_eq!(last_turn.clone().after_turn().outcome().rounds, 1000);
    let endless = last_turn.set("max_rounds", "0").after_turn();
    assert_eq!((endless.view().outcome(), endless.view().round()), (None, 1001));
}

#[test]
fn the_bank_pays_nobody_beyond_ten_to_the_fifteenth() {
    let rich = uk().cash(ANN, LIMIT - 30);
    let games = [
        rich.clone().on(ANN, MAYFAIR).dice([(5, 6)]).after_turn(),
        rich.clone().ann_draws(Effect::CollectShareOfOwn(Percent::HUNDRED)).after_turn(),
        rich.clone().owns(ANN, MAYFAIR).after([Mortgage(MAYFAIR)]),
        rich.built(ANN, DARK_BLUE, [1, 0]).after([Sell(PARK_LANE)]),
    ];
    assert_eq!(games.map(|game| game.cash(ANN)), [LIMIT; 4]);
}

#[test]
fn other_players_still_pay_someone_at_the_banks_limit_who_then_gets_no_salary() {
    let scene = uk().cash(BO, LIMIT).owns(BO, KINGS_CROSS).on(BO, MAYFAIR);
    let mut game = scene.dice([(2, 3), (5, 6)]).start();
    game.play_turns(2);
    assert_eq!(game.cash(BO), LIMIT + 25);
}

#[test]
fn gifts_that_the_bank_makes_good_cannot_pile_up_without_bound() {
    // Each time Bo gives half away, a card doubles his cash again and another takes him home.
    let scene = uk().players(2).cash(ANN, LIMIT).cash(BO, LIMIT).next(BO);
    let scene = scene.deck(Deck::Chance, [Effect::CollectShareOfOwn(Percent::HUNDRED)]);
    let scene = scene.deck(Deck::Chest, [Effect::MoveBackTo(GO)]).on(ANN, GO);
    let laps = [(3, 4), (3, 4), (4, 6), (4, 6)].repeat(199);
    let (mut game, gift) = (scene.dice(laps).start(), Offer::new(BO, ANN).paying(money(LIMIT / 2)));
    for _ in 0..198 {
        game.play([Propose(gift), Accept]);
        game.play_turns(4);
    }
    assert_eq!(game.balances(), [100 * LIMIT, LIMIT]);
    assert_eq!(game.refuses(Propose(gift)), IllegalAction::TooRich);
}

#[test]
fn no_built_in_strategy_overflows_among_the_largest_amounts() {
    let shares =
        [Effect::CollectShareOfOwn(Percent::HUNDRED), Effect::CollectShareOfEach(Percent::HUNDRED)];
    let scene =
        uk().set("go_salary", "1000000000").deck(Deck::Chance, shares).deck(Deck::Chest, shares);
    let scene = scene.cash(ANN, LIMIT).cash(BO, LIMIT).cash(CY, LIMIT);
    for strategy in monopoly_core::BuiltIn::ALL.iter().map(|known| known.name()) {
        // One card takes all that the others have, so a single game may be over in a few turns.
        let turns = (0..3).map(|seed| {
            let mut game = scene.clone().seed(seed).start();
            (0..300).for_each(|_| game.play_turn_as(&format!("{strategy},{strategy},dos")));
            game.view().turns()
        });
        assert!(turns.max() > Some(30), "{strategy}");
    }
}
