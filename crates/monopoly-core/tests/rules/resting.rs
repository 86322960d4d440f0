//! A player who has asked not to be asked before his throws.

use monopoly_core::{Action, Entrant, Match, Setup, Step};

use crate::story::*;

/// Ann rests until she has 1525 and visits jail. Then Bo takes his `actions`.
fn ann_rests(scene: Scene, bos_throw: (u8, u8), actions: &[Action]) -> StoryGame {
    let scene = scene.players(2).dice([(4, 6), bos_throw, (4, 6)]);
    scene.after([ThrowAndRest(money(1525))].into_iter().chain(actions.iter().copied()))
}

fn ann_is_asked(mut game: StoryGame) -> bool {
    assert_eq!(game.on_turn(), ANN);
    matches!(game.step(), Step::Decide(_))
}

#[test]
fn a_resting_player_throws_unasked() {
    assert!(!ann_is_asked(ann_rests(uk(), (4, 6), &[Throw])));
}

#[test]
fn the_rest_ends_when_his_cash_reaches_the_amount() {
    assert!(!ann_is_asked(ann_rests(uk().owns(ANN, THE_ANGEL), (2, 4), &[Throw])));
    assert!(ann_is_asked(ann_rests(uk().owns(ANN, KINGS_CROSS), (2, 3), &[Throw])));
}

#[test]
fn a_rest_that_his_cash_ended_is_not_renewed_by_spending() {
    let scene = uk().owns(ANN, KINGS_CROSS).built(ANN, BROWN, [1, 1]);
    let mut game = ann_rests(scene, (2, 3), &[Throw]);
    assert!(matches!(game.step(), Step::Decide(_)));
    game.game.apply(Build(OLD_KENT_ROAD), &mut ()).unwrap();
    assert!(ann_is_asked(game));
}

#[test]
fn the_rest_ends_when_the_bank_sells_the_last_deed_of_a_set_that_he_has_a_part_in() {
    let bo_buys_whitechapel = |scene| ann_rests(scene, (1, 2), &[Throw, Buy]);
    assert!(ann_is_asked(bo_buys_whitechapel(uk().owns(ANN, OLD_KENT_ROAD))));
    assert!(!ann_is_asked(bo_buys_whitechapel(uk().owns(BO, OLD_KENT_ROAD))));
    assert!(!ann_is_asked(ann_rests(uk().owns(ANN, MARYLEBONE), (2, 3), &[Throw, Buy])));
}

#[test]
fn the_rest_ends_when_a_deed_leaves_a_player() {
    let gift = Propose(Offer::new(BO, ANN).giving(MAYFAIR));
    assert!(ann_is_asked(ann_rests(uk().owns(BO, MAYFAIR), (4, 6), &[gift, Accept, Throw])));
}

#[test]
fn the_rest_ends_when_buildings_go_back_to_a_bank_that_had_run_out() {
    let after = |houses, levels, action| {
        ann_rests(uk().set("houses", houses).built(BO, BROWN, levels), (4, 6), &[action, Throw])
    };
    assert!(ann_is_asked(after("2", [1, 1], Sell(OLD_KENT_ROAD))));
    assert!(ann_is_asked(after("8", [4, 4], Build(OLD_KENT_ROAD))));
    assert!(!ann_is_asked(after("3", [1, 1], Sell(OLD_KENT_ROAD))));
    assert!(!ann_is_asked(after("3", [1, 1], Build(OLD_KENT_ROAD))));
}

#[test]
fn the_rest_ends_when_he_mortgages_something() {
    let scene = uk().cash(ANN, 0).owns(ANN, MAYFAIR).dice([(2, 2)]);
    assert_eq!(scene.after([ThrowAndRest(Money::MAX), Mortgage(MAYFAIR)]).asked().0, ANN);
}

#[test]
fn the_rest_ends_when_the_rules_change_or_a_person_takes_the_seat() {
    let mut game = ann_rests(uk(), (4, 6), &[Throw]);
    let mut other = game.clone();
    game.game.set_human(ANN, true);
    other.game.change_rules(&Ruleset::uk().with_setting("houses", "0").unwrap(), &mut ()).unwrap();
    assert!(ann_is_asked(game) && ann_is_asked(other));
}

#[test]
fn a_prisoner_is_always_asked() {
    assert!(ann_is_asked(ann_rests(uk().in_jail(ANN), (4, 6), &[Throw])));
}

#[test]
fn resting_changes_nothing_in_how_the_profiles_play() {
    let entrants = Entrant::list("impulsive,cautious,demanding").unwrap();
    let settings =
        [("houses", "9"), ("hotels", "2"), ("trade_in_jail", "no"), ("quick_game", "yes")];
    for (seed, (key, value)) in (0..24).zip(settings.iter().cycle()) {
        let rules = Ruleset::uk().with_setting("max_rounds", "150").unwrap();
        let setup = Setup::from(rules.with_setting(key, value).unwrap());
        let (game, mut bots) = setup.start_with(&entrants, seed).unwrap();
        let (mut wakeful, mut events) = (StoryGame::new(game), Vec::new());
        Match::new(&setup, &entrants, seed).unwrap().play(&mut events).unwrap();
        while wakeful.view().outcome().is_none() {
            let Step::Decide(decision) = wakeful.step() else { continue };
            let action = match bots[decision.player()].choose(wakeful.view(), &decision) {
                ThrowAndRest(_) => Throw,
                action => action,
            };
            wakeful.game.apply(action, &mut wakeful.events).unwrap();
        }
        assert!(wakeful.events == events, "seed {seed}");
    }
}
