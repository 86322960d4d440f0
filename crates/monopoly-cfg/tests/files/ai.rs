//! `.AI` files, and lists of players.

use std::path::Path;

use monopoly_cfg::{AiFile, LoadError, Player, Roster, Source, ai_files};
use monopoly_core::{Luck, Percent, Personality, Set};

use crate::fixture::*;

fn names(roster: &Roster) -> Vec<&str> {
    roster.players.iter().map(Player::name).collect()
}

#[test]
fn the_eight_settings_are_read_in_all_three_forms() {
    let mut expected = Personality::default();
    expected.name = Some("Dr Who".into());
    expected.order = Set::ALL.into_iter().rev().collect();
    [expected.cheat, expected.observant, expected.sell] = [5, 90, 0].map(Percent::new);
    (expected.luck, expected.stupid, expected.unmortgage) = (Luck::new(-40), true, false);
    for sign in [" = ", ": ", " ", "\t"] {
        let text = "NAME=Dr Who\nProperty Order=10,9,8,7,6,5,4,3,2,1\ncheat=5%\nOBSERVANT=90\n\
                    SELL=0 %\nLUCK=-40%\nSTUPID=Yes\nUNMORTGAGE=n\n";
        assert_eq!(*clean(ai(text.replace('=', sign))).personality(), expected);
    }
}

#[test]
fn what_is_left_out_is_neutral_and_the_name_is_the_files() {
    let mut expected = Personality::default();
    (expected.name, expected.sell) = (Some("BOB".into()), Percent::new(1));
    assert_eq!(*clean(ai("SELL 1")).personality(), expected);
}

#[test]
fn the_order_goes_by_name_or_number_and_warns_of_what_it_leaves_out() {
    let never = "never seek brown, pink, red, yellow, green, utilities";
    for order in
        ["Dark Blue, 4, light-blue, Railroads", "dark blue orange lightblue 10", "8;4;2;10"]
    {
        let file = warned(ai(format!("PROPERTY ORDER = {order}")), &[never]);
        assert_eq!(
            file.personality().order,
            [Set::DarkBlue, Set::Orange, Set::LightBlue, Set::Stations]
        );
    }
    warned(ai("PROPERTY ORDER 1 2 3 4 5 6 7 8 9 10 1"), &[":1:37*brown is listed again"]);
}

#[test]
fn one_run_reports_every_error() {
    refused(
        ai("CHEAT 101\nLUCK -101\nSTUPID very\nPROPERTY ORDER 11, oragne\nNAME =\nSEL = 5"),
        &[
            ":1:7*from 0 to 100",
            ":2:6*from -100 to 100",
            ":3:8*yes or no",
            ":4:16*from 1 to 10",
            ":4:20*did you mean `orange`?",
            ":5:*expected a name",
            ":6:1: error*did you mean `SELL`?",
        ],
    );
    refused(ai(""), &["none of the keys"]);
}

#[test]
fn any_name_survives_into_the_entrant() {
    for name in ["Player #1", "Dr: Who, Esq.", "O'Brien = 100%"] {
        assert_eq!(clean(ai(format!("NAME = {name}"))).entrant().name(), name);
    }
}

#[test]
fn the_four_shipped_players_are_sound_and_distinct() {
    let paths = ai_files(Path::new(env!("CARGO_MANIFEST_DIR")).join("files"));
    let on_disk: Vec<_> =
        paths.iter().map(|p| clean(AiFile::read(&Source::read(p).unwrap()))).collect();
    assert_eq!(on_disk, AiFile::shipped().into_iter().map(|(_, it)| it).collect::<Vec<_>>());
    let mut orders: Vec<_> = on_disk.iter().map(|file| &file.personality().order).collect();
    orders.sort();
    orders.dedup();
    assert_eq!(orders.len(), 4);
}

#[test]
fn a_list_mixes_strategies_files_and_people() {
    let folder = folder(&[("gran.ai", "NAME Gran\nSELL 5")]);
    let roster =
        Roster::read("dos, GRAN.AI,gran.ai:sell=0,human:name=Ann", &[folder.path()]).unwrap();
    assert_eq!(names(&roster), ["dos", "Gran", "Gran", "Ann"]);
    assert!(roster.players[2].entrant().unwrap().spec().unwrap().contains(":sell=0"));
    assert!(roster.players[3].entrant().is_none());
    assert_eq!(roster.files, [folder.path().join("gran.ai")]);
}

#[test]
fn a_drives_colon_belongs_to_the_path() {
    let Err(LoadError::Files(error)) = Roster::read(r"C:\no\such.AI:sell=0", &[]) else { panic!() };
    assert_eq!(error.diagnostics()[0].path(), Path::new(r"C:\no\such.AI"));
    assert_eq!(names(&Roster::read("dos:name=open.ai", &[]).unwrap()), ["open.ai"]);
}

#[test]
fn a_shipped_player_stands_in_only_for_a_missing_file_and_says_so() {
    let roster = Roster::read("shark.ai,shark.ai", &[folder(&[]).path()]).unwrap();
    assert_eq!(names(&roster), ["Shark", "Shark"]);
    assert_says(&roster.warnings, &["built-in player"]);
    let own = folder(&[("SHARK.AI", "NAME Mine")]);
    assert_eq!(names(&Roster::read("SHARK.AI", &[own.path()]).unwrap()), ["Mine"]);
}

#[test]
fn a_bad_strategy_is_a_bad_choice() {
    for list in ["dso", "dos,,dos", "dos:sell=200", "human:age=9", "SHARK.AI:sel=1"] {
        assert!(matches!(Roster::read(list, &[]), Err(LoadError::Choice(_))), "{list}");
    }
}
