//! What the files say is what is played.

use monopoly_cfg::{GameChoice, Overwrite, export};
use monopoly_core::{Entrant, Event, Match, PlayerId, Ruleset, Setup, Throw};

use crate::fixture::*;

#[test]
fn an_exported_edition_plays_the_same_games() {
    let entrants = Entrant::list("dos,dos,impulsive").unwrap();
    let events = |rules: &Ruleset, seed: u64| {
        let mut game = Match::new(&Setup::new(rules), &entrants, seed).unwrap();
        let mut events: Vec<Event> = Vec::new();
        game.play(&mut events).unwrap();
        events
    };
    for edition in [Ruleset::uk(), Ruleset::usa()] {
        let folder = folder(&[]);
        export(&edition, &folder, Overwrite::Refuse).unwrap();
        let loaded = GameChoice::new().config_dir(folder.path()).load().unwrap();
        assert_eq!((loaded.files().len(), loaded.warnings()), (4, &[][..]));
        for seed in 0..3 {
            assert_eq!(events(loaded.rules(), seed), events(&edition, seed));
        }
    }
}

/// The cash of Ann, who had 500, and of Bo, who had 80 and Vine Street, once Ann has thrown 7
/// from `square` in a folder that holds `file`.
fn cash_after_seven(square: usize, file: (&str, &str)) -> [i64; 2] {
    let position = TWO_PLAYERS.replace("500", &format!("500\nsquare = {square}")) + "owns = [19]";
    let folder = folder(&[("p.toml", &position), file]);
    let choice = GameChoice::new().config_dir(folder.path()).position(folder.path().join("p.toml"));
    let setup = choice.load().unwrap().setup().dice([Throw::new(3, 4)]);
    let mut game = Match::new(&setup, &Entrant::list("passive,passive").unwrap(), 1).unwrap();
    game.play_turn(&mut ()).unwrap();
    [0, 1].map(|player| game.view().cash(PlayerId::new(player)).get())
}

#[test]
fn an_edited_rent_is_charged() {
    assert_eq!(cash_after_seven(12, ("PROPERTY.CFG", VINE)), [500 - 16, 80 + 16]);
    assert_eq!(cash_after_seven(12, ("PROPERTY.CFG", &VINE.replace(",16,", ",99,"))), [401, 179]);
}

#[test]
fn an_edited_card_is_drawn() {
    assert_eq!(cash_after_seven(0, ("CHANCE.CFG", "a,b,GetPercent,25,0")), [520, 60]);
}

#[test]
fn an_edited_setting_is_in_force() {
    assert_eq!(cash_after_seven(33, ("MONOPOLY.CFG", "Amount for passing Go: 333")), [833, 80]);
}
