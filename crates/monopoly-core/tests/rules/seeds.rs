//! A seed must give the same game in every release.
//!
//! The numbers here come from a separate implementation of `SplitMix64` and PCG XSL RR 128/64 MCG.

use monopoly_core::{Action, Bots, Entrant, Game, Match, Rng, Seed, Setup, Step, Strategy, View};

use crate::story::*;

#[test]
fn the_generator_and_its_distributions_are_pinned() {
    let mut rng = Rng::new(42);
    assert_eq!([rng.bits(), rng.bits()], [0x223f_735a_0427_deda, 0x7ad9_6f81_3df6_31db]);
    assert_eq!([100; 5].map(|limit| rng.below(limit)), [31, 76, 98, 29, 31]);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut items);
    assert_eq!(items, [6, 2, 5, 4, 1, 0, 3, 7]);
    assert_eq!(Rng::from_words(rng.to_words()).fraction(), 0.706_718_703_488_830_4);
}

fn eight_players(seed: Seed) -> StoryGame {
    StoryGame::new(Game::new(&Ruleset::uk(), &[Seat::COMPUTER; 8], seed).unwrap())
}

#[test]
fn each_seats_dice_and_the_turn_order_are_pinned() {
    for (seed, dice, order) in [
        (Seed::new(42), ["1+2 4+5 6+1 4+3", "3+1 1+2 5+2 6+4"], [7, 1, 0, 2, 6, 5, 3, 4]),
        (Seed::new(42).game(1), ["4+6 3+1 4+2 2+1", "4+1 5+5 1+4 4+4"], [0, 6, 3, 2, 7, 4, 5, 1]),
        (Seed::new(43), ["5+1 1+5 3+1 4+6", "4+6 4+5 1+4 2+1"], [5, 0, 3, 4, 6, 7, 1, 2]),
    ] {
        let mut game = eight_players(seed);
        assert_eq!(game.view().turn_order(), order.map(PlayerId::new));
        game.play_turns(32);
        let first_four = |player| {
            game.throws_of(player)[..4]
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!([ANN, BO].map(first_four), dice);
    }
}

#[test]
fn each_decks_shuffle_is_pinned() {
    for (deck, throw, order) in [
        (Deck::Chance, (3, 4), [3, 0, 2, 4, 7, 6, 5, 1]),
        (Deck::Chest, (1, 1), [1, 2, 3, 4, 6, 0, 7, 5]),
    ] {
        let scene = uk().players(8).seed(42).deck(deck, [Effect::GoToJail; 8]);
        let mut game = scene.dice([throw; 8]).start();
        game.play_turns(8);
        assert_eq!(game.cards_drawn(), order);
    }
}

struct FirstDraw(u64);

impl Strategy for FirstDraw {
    fn memory(&self) -> Vec<u64> {
        vec![self.0]
    }
}

#[test]
fn each_strategys_stream_is_pinned() {
    let entrants = vec![Entrant::new("first draw", |mut rng| FirstDraw(rng.bits())); 2];
    let bots = Bots::new(&entrants, 42).unwrap();
    let draws = [ANN, BO].map(|player| bots[player].memory()[0]);
    assert_eq!(draws, [0x32a2_b4d8_838a_9aec, 0xd138_7219_f9a0_bc26]);
}

#[test]
fn a_seat_gets_the_same_dice_whatever_anyone_plays() {
    let [one, other] = ["passive,passive", "random,impulsive,dos"].map(|strategies| {
        let entrants = Entrant::list(strategies).unwrap();
        let mut game = Match::new(&Ruleset::uk().into(), &entrants, 5).unwrap();
        let mut table = StoryGame::new(game.game().clone());
        while table.throws_of(BO).len() < 15 {
            game.play_turn(&mut table.events).unwrap();
        }
        table.throws_of(BO)[..15].to_vec()
    });
    assert_eq!(one, other);
}

/// Buys, builds and bids with all its cash. It is here so that no built-in strategy is pinned.
fn spendthrift(view: View<'_>, me: PlayerId) -> Action {
    let wishes = [Buy, BidUpTo(view.cash(me))].into_iter().chain(view.deeds(me).iter().map(Build));
    wishes.into_iter().find(|&wish| view.check(wish).is_ok()).unwrap_or(view.default_action())
}

#[test]
fn a_whole_game_goes_as_it_always_has() {
    let rules = Ruleset::uk().with_settings(|rules| {
        (rules.initial_cash, rules.go_salary, rules.max_rounds) = (money(250), money(20), 30);
    });
    let mut game = StoryGame::new(Game::new(&rules.unwrap(), &[Seat::COMPUTER; 3], 1450).unwrap());
    while game.view().outcome().is_none() {
        if let Step::Decide(decision) = game.step() {
            let action = spendthrift(game.view(), decision.player());
            game.game.apply(action, &mut game.events).unwrap();
        }
    }
    let stored = include_str!("playthrough.jsonl");
    let played = game.seen(|event| serde_json::to_string(&event).ok());
    for (number, (played, stored)) in played.iter().zip(stored.lines()).enumerate() {
        assert_eq!(played, stored, "line {}", number + 1);
    }
    assert_eq!(played.len(), stored.lines().count());
}

#[test]
fn the_fast_loop_plays_the_same_game_as_stepping() {
    let entrants = monopoly_core::Entrant::list("dos,expert,random,cautious").unwrap();
    let plain = [Ruleset::simple(), Ruleset::uk(), Ruleset::usa()];
    let changes = [
        ("cheating", "yes"),
        ("stalemate_reset", "yes"),
        ("double_salary_on_go", "yes"),
        ("trade_in_jail", "no"),
        ("free_parking", "yes"),
        ("lap_before_buying", "yes"),
    ];
    let changed = changes.map(|(key, value)| Ruleset::uk().with_setting(key, value).unwrap());
    for (rules, seed) in plain.iter().chain(&changed).cycle().zip(0..36) {
        let setup = Setup::from(rules.with_setting("max_rounds", "120").unwrap());
        let (mut fast, mut stepped) = (Vec::new(), Vec::new());
        Match::new(&setup, &entrants, seed).unwrap().without_record().play(&mut fast).unwrap();

        let (mut game, mut bots) = setup.start_with(&entrants, seed).unwrap();
        while game.view().outcome().is_none() {
            if let monopoly_core::Step::Decide(decision) = game.step(&mut stepped) {
                let action = bots[decision.player()].choose(game.view(), &decision);
                game.apply(action, &mut stepped).unwrap();
            }
        }
        assert!(fast == stepped, "seed {seed}");
    }
}
