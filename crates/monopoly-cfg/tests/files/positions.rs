//! Position files.

use monopoly_cfg::{GameChoice, SavedGame, find_square, record_to_json};
use monopoly_core::{
    Deeds, Entrant, Level, Match, Money, PlayerId, PlayerPosition, Position, Ruleset, Square,
};

use crate::fixture::*;

/// Ann and Bo, each with a few more lines. Ann's start on line 4.
fn with(ann: &str, bo: &str) -> String {
    TWO_PLAYERS.replace("500\n", &format!("500\n{ann}\n")) + bo
}

#[test]
fn every_key_is_read() {
    let text = "next = 'bo'\nround = 12\n".to_owned()
        + &with(
            "strategy = 'passive'\nsquare = 'Fleet Street'\nowns = ['Park Lane', 'Mayfair', 5]\n\
             houses = { 'Park Lane' = 4, '39' = 5 }\nmortgaged = [5]",
            "in_jail = true\njail_throws = 2\njail_cards = 1",
        );
    let table = clean(table(text));
    let [station, park_lane, mayfair] = [5, 37, 39].map(Square::new);
    let ann = PlayerPosition::new(Money::new(500))
        .on(Square::new(23))
        .owning(Deeds::from([station, park_lane, mayfair]))
        .mortgaging(station)
        .built(park_lane, Level::FOUR_HOUSES)
        .built(mayfair, Level::HOTEL);
    let bo = PlayerPosition::new(Money::new(80)).in_jail(2).holding_jail_cards(1);
    let mut expected = Position::new([ann, bo]);
    (expected.next, expected.round) = (PlayerId::new(1), 12);
    assert_eq!((table.position(), table.names()), (&expected, vec!["Ann", "Bo"]));
    let specs: Vec<_> = table.players().iter().map(|it| it.entrant().unwrap().spec()).collect();
    assert_eq!(specs, [Some("passive".into()), Entrant::strongest().spec()]);
}

#[test]
fn a_position_chooses_its_edition_and_may_bring_rules_and_players() {
    let text = "variant = 'usa'\npot = 70\nlanded = true\n[rules]\nfree_parking = true\n"
        .to_owned()
        + &with("square = 'Boardwalk'\nstrategy = 'gran.ai'", "");
    let folder = folder(&[("p.toml", &text), ("gran.ai", "SELL 0")]);
    let game = GameChoice::new().position(folder.path().join("p.toml")).load().unwrap();
    let position = game.setup().position().unwrap().clone();
    assert_eq!(
        (game.rules().name(), position.pot, position.landed),
        ("usa", Some(Money::new(70)), true)
    );
    assert_eq!(game.files(), ["p.toml", "gran.ai"].map(|name| folder.path().join(name)));
}

#[test]
fn the_variant_is_the_positions_else_the_chosen_one_else_uk() {
    let folder =
        folder(&[("bare", TWO_PLAYERS), ("uk", &format!("variant = 'uk'\n{TWO_PLAYERS}"))]);
    let choice =
        |file| GameChoice::new().default_variant("simple").position(folder.path().join(file));
    assert_eq!(choice("bare").load().unwrap().rules().name(), "uk");
    assert_eq!(choice("bare").variant("usa").load().unwrap().rules().name(), "usa");
    let overruled = choice("uk").variant("usa").load().unwrap();
    assert_eq!(overruled.rules().name(), "uk");
    assert_says(overruled.warnings(), &[":1:11*`usa` is not used"]);
}

#[test]
fn what_the_rules_cannot_reach_is_refused_with_the_name_the_reason_and_the_place() {
    let both = "owns = [37, 39]\n";
    for (ann, bo, reason) in [
        ("owns = [39]", "owns = [1, 39]", ":8:12*Mayfair has two owners: Ann and Bo"),
        (&format!("{both}houses = {{ 39 = 2 }}"), "", ":5:12*for Ann, Mayfair is built unevenly"),
        ("owns = [39]\nhouses = { 39 = 1 }", "", ":5:12*without the whole set"),
        (&format!("{both}mortgaged = [37]\nhouses = {{ 39 = 1 }}"), "", ":6:12*has a mortgage"),
        ("mortgaged = [5]", "", ":4:14*does not own it"),
        ("owns = ['Free Parking']", "", ":4:9*cannot be owned"),
        ("square = 'Go to Jail'", "", ":4:10*not a square that anyone stays on"),
        ("", "in_jail = true\nsquare = 5", ":6:8*Bo cannot be in jail and on another square"),
        ("jail_cards = 2", "jail_cards = 1", "Bo holds more jail cards"),
    ] {
        refused(table(with(ann, bo)), &[reason]);
    }
    refused(table(format!("pot = 5\n{TWO_PLAYERS}")), &[":1:7*free_parking = true"]);
    refused(table(format!("round = 1001\n{TWO_PLAYERS}")), &[":1:9*max_rounds"]);
}

#[test]
fn more_houses_than_the_bank_has_are_refused() {
    let streets = [6, 8, 9, 11, 13, 14, 16, 18, 19];
    let houses = streets.map(|street| format!("{street} = 4")).join(", ");
    let ann = format!("owns = {streets:?}\nhouses = {{ {houses} }}");
    refused(table(with(&ann, "")), &[":5:*36 houses*only 32"]);
}

#[test]
fn one_run_reports_every_error() {
    let ann = "owns = ['Mayfiar', 40, 5, 5]\nhouse = 1\nstrategy = 'dso'\njail_throws = 1";
    refused(
        table(format!("next = 'Cy'\n{}", with(ann, "mortgaged = [1]\njail_cards = 'one'"))),
        &[
            ":1:8*no player `Cy`*Ann, Bo",
            ":5:9*did you mean `Mayfair`?",
            ":5:20*from 0 to 39",
            ":5:27*listed twice",
            ":6:1*did you mean `houses`?",
            ":7:12*no strategy",
            ":8:15*in_jail = true",
            ":12:14*for Bo, Old Kent Road",
            ":13:14*`one`",
        ],
    );
    refused(table("next = Ann\nround = \n"), &[":1:8", ":2:"]);
}

#[test]
fn a_table_seats_two_to_eight_with_different_names() {
    let seats = |count| (0..count).map(|_| "[[players]]\ncash = 1\n").collect::<String>();
    assert_eq!(clean(table(seats(8))).names()[7], "Player 8");
    refused(table(seats(1)), &["2 to 8 players, and this one has 1"]);
    refused(table(seats(9)), &[":17:1*this one has 9"]);
    refused(table(TWO_PLAYERS.replace("Bo", "Ann")), &["two players are called `Ann`"]);
    refused(table(TWO_PLAYERS.replace("Bo", "An\u{200b}n")), &["two players are called `Ann`"]);
    refused(table(TWO_PLAYERS.replace("Bo", "\u{3164}")), &["a character that can be seen"]);
}

#[test]
fn a_player_without_cash_gets_the_initial_cash_and_a_warning() {
    let table = warned(table(TWO_PLAYERS.replace("cash = 80", "")), &["Bo has no `cash`"]);
    assert_eq!(table.position().players[1].cash, Money::new(1500));
}

#[test]
fn a_square_goes_by_a_name_that_only_it_has_or_by_its_number() {
    let find = |text| find_square(Ruleset::uk().board(), text).map(Square::index);
    assert_eq!(
        ["kings cross station", "jail", "Just Visiting", "07"].map(find),
        [5, 10, 10, 7].map(Ok)
    );
    assert!(find("Chance").unwrap_err().to_string().contains("7, 22, 36"));
}

#[test]
fn part_of_a_name_will_do_if_it_fits_one_square_only() {
    let find = |edition, text| {
        find_square(Ruleset::named(edition).unwrap().board(), text).map(Square::index)
    };
    let names =
        ["kings cross", "the Angel", "Angel", "Euston", "Vine St", "Liverpool St", "Old Kent Rd"];
    assert_eq!(names.map(|name| find("uk", name)), [5, 6, 6, 8, 19, 35, 1].map(Ok));
    assert_eq!(
        ["B&O", "Pennsylvania RR", "St James"].map(|name| find("usa", name)),
        [25, 15, 16].map(Ok)
    );
    assert_eq!(
        ["badstrasse", "Sudbahnhof", "jail"].map(|name| find("germany", name)),
        [1, 5, 10].map(Ok)
    );
    assert!(
        find("uk", "White").unwrap_err().to_string().contains("`Whitechapel Road`, `Whitehall`")
    );
}

#[test]
fn a_hotel_may_be_called_one() {
    let text = format!("{TWO_PLAYERS}owns = [37, 39]\nhouses = {{ 37 = 4, 39 = 'Hotel' }}");
    let buildings = clean(table(text)).position().players[1].buildings.clone();
    assert_eq!(buildings.iter().map(|(_, level)| level.get()).collect::<Vec<_>>(), [4, 5]);
}

#[test]
fn jail_without_in_jail_gets_a_warning_that_it_means_just_visiting() {
    let bo = |lines: &str| table(format!("{TWO_PLAYERS}{lines}"));
    let visitor = warned(bo("square = 'jail'"), &["Bo is Just Visiting*in_jail = true"]);
    assert_eq!(visitor.position().players[1].jail_misses, None);
    for plain in ["square = 'jail'\nin_jail = false", "square = 'Just Visiting'", "square = 10"] {
        assert_eq!(clean(bo(plain)).position(), visitor.position());
    }
}

#[test]
fn a_prisoners_misses_go_by_the_rule_for_tries() {
    let with = |tries| {
        format!("{TWO_PLAYERS}in_jail = true\njail_throws = 3\n[rules]\njail_tries = {tries}")
    };
    let folder = folder(&[("3.toml", &with(3)), ("4.toml", &with(4))]);
    let choice = |name| GameChoice::new().position(folder.path().join(name));
    bad_files(&choice("3.toml"), &["misses from 0 to 2"]);
    assert_eq!(
        loaded(&choice("4.toml"), &[]).table().unwrap().position().players[1].jail_misses,
        Some(3)
    );
}

#[test]
fn a_saved_game_is_a_position_with_its_own_rules_and_a_record_is_not() {
    let (rules, players) = (Ruleset::usa(), Entrant::list("dos,passive").unwrap());
    let mut game = Match::new(&rules.clone().into(), &players, 1).unwrap();
    game.play_rounds(5, &mut ()).unwrap();
    let save = SavedGame::of(&game).unwrap().to_json().unwrap();
    let record = record_to_json(&game.record().unwrap()).unwrap();
    let folder = folder(&[("save", &save), ("record", &record), ("cut", &save[..500])]);
    let path = |name| folder.path().join(name);
    let choice = |name| GameChoice::new().default_variant("simple").position(path(name));

    let loaded = loaded(&choice("save").set("go_salary", "7"), &[]);
    assert_eq!(*loaded.rules(), rules.with_setting("go_salary", "7").unwrap());
    assert_eq!(*loaded.table().unwrap().position(), game.view().position());
    assert!(loaded.saved_game().is_some());
    bad_files(&choice("record"), &["`monopoly-inspect replay`"]);
    bad_files(&choice("cut"), &["damaged"]);
    let checked = GameChoice::new().check(["save", "record", "cut"].map(path)).unwrap();
    assert_says(checked.diagnostics(), &["cut: error*damaged"]);
}

#[test]
fn a_player_may_have_yet_to_pass_go() {
    let read = clean(table(format!("{TWO_PLAYERS}on_first_lap = true")));
    let laps = Vec::from_iter(read.position().players.iter().map(|player| player.on_first_lap));
    assert_eq!(laps, [false, true]);
    assert_eq!(clean(table(read.write(&Ruleset::uk()))).position(), read.position());
}
