//! Finding a game's files.

use std::path::Path;

use monopoly_cfg::{GameChoice, LoadError, LoadedGame, Origin};
use monopoly_core::{Deck, Effect, Ruleset, Setting, Square};

use crate::fixture::*;

fn salary(game: &LoadedGame) -> i64 {
    game.rules().settings().go_salary.get()
}

#[test]
fn the_shipped_files_are_the_built_in_editions() {
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("files");
    for edition in [Ruleset::uk(), Ruleset::usa()] {
        let game = GameChoice::new().variant(edition.name()).config_dir(&shipped).load().unwrap();
        assert_eq!((game.rules(), game.files().len(), game.warnings()), (&edition, 4, &[][..]));

        // Renamed to .CFG they are read over the UK edition, so they must say everything.
        let renamed = folder(&[]);
        for file in game.files() {
            let name = file.with_extension("CFG");
            std::fs::copy(file, renamed.path().join(name.file_name().unwrap())).unwrap();
        }
        let game = GameChoice::new().config_dir(renamed.path()).load().unwrap();
        assert_eq!(game.rules().edit().name(edition.name()), edition.edit());
    }
}

#[test]
fn with_nothing_chosen_it_is_the_default_edition() {
    assert_eq!(*GameChoice::new().load().unwrap().rules(), Ruleset::uk());
    let simple = GameChoice::new().default_variant("simple");
    assert_eq!(*simple.load().unwrap().rules(), Ruleset::simple());
    assert_eq!(*simple.variant("USA").load().unwrap().rules(), Ruleset::usa());
}

#[test]
fn a_folder_alone_means_the_classic_game_and_a_missing_file_the_default_for_that_part() {
    let folder = folder(&[("Chance.cfg", "a,b,Jail,0,0"), ("CHEST.USA", "broken")]);
    let game =
        GameChoice::new().default_variant("simple").config_dir(folder.path()).load().unwrap();
    let deck = game.rules().cards(Deck::Chance).to_vec();
    assert_eq!(deck.len(), 1);
    assert_eq!(game.rules().edit(), Ruleset::uk().edit().name("cfg").cards(Deck::Chance, deck));
    assert_eq!(game.files(), [folder.path().join("Chance.cfg")]);
}

#[test]
fn a_variant_reads_its_own_extension_over_its_own_edition() {
    let folder = folder(&[
        ("MONOPOLY.CFG", "go_salary 1"),
        ("monopoly.usa", "go_salary 2"),
        ("MONOPOLY.FR", "go_salary 3"),
        ("MONOPOLY.SIMPLE", "go_salary 4"),
    ]);
    let load = |name| GameChoice::new().config_dir(folder.path()).variant(name).load().unwrap();
    let games = ["USA", "fr", "simple"].map(load);
    assert_eq!(games.each_ref().map(salary), [2, 3, 4]);
    assert_eq!(games.each_ref().map(|it| it.rules().name()), ["usa", "fr", "simple"]);
    assert_eq!(games.each_ref().map(|it| it.rules().currency()), ["$", "£", ""]);
}

#[test]
fn the_simple_game_takes_the_usual_settings_only_from_a_folder_named_for_it() {
    let folder = folder(&[("MONOPOLY.CFG", "go_salary 1")]);
    let simple = GameChoice::new().variant("simple");
    assert_eq!(salary(&simple.clone().config_dir(folder.path()).load().unwrap()), 1);
    assert_eq!(salary(&simple.search_dir(folder.path()).load().unwrap()), 100);
}

#[test]
fn a_named_folder_must_have_a_file_and_a_searched_one_need_not() {
    let folder = folder(&[("MONOPOLY.UK", "")]);
    let looked_for = "MONOPOLY.CFG, PROPERTY.CFG, CHANCE.CFG, CHEST.CFG*`--variant uk`";
    bad_files(&GameChoice::new().config_dir(folder.path()), &[looked_for]);
    bad_files(&GameChoice::new().config_dir(folder.path()).variant("fr"), &["CHEST.FR"]);
    bad_files(&GameChoice::new().config_dir(folder.path().join("gone")), &["as a folder"]);
    assert_eq!(*GameChoice::new().search_dir(folder.path()).load().unwrap().rules(), Ruleset::uk());
}

#[test]
fn a_file_with_an_ending_added_is_pointed_out() {
    let folder = folder(&[("MONOPOLY.CFG", "houses 1"), ("CHEST.CFG.txt", "")]);
    let game = GameChoice::new().config_dir(folder.path()).load().unwrap();
    assert_says(game.warnings(), &["CHEST.CFG.txt*rename it to CHEST.CFG"]);
}

#[test]
#[cfg(target_os = "linux")]
fn two_files_that_differ_only_in_case_are_refused() {
    let folder = folder(&[("MONOPOLY.CFG", ""), ("monopoly.cfg", "")]);
    bad_files(&GameChoice::new().config_dir(folder.path()), &["either could be meant"]);
}

#[test]
fn a_board_list_means_the_simple_game() {
    let folder = folder(&[("b.txt", "1 2\n3 4\n5 6")]);
    let choice = GameChoice::new().board(folder.path().join("b.txt"));
    let game = choice.load().unwrap();
    assert!(game.rules().is_simple() && game.rules().board().size() == 3);
    assert!(matches!(choice.variant("uk").load(), Err(LoadError::Choice(_))));
}

#[test]
fn a_bad_variant_or_setting_is_a_bad_choice_that_lists_the_good_ones() {
    let new = GameChoice::new;
    for (choice, advice) in [
        (new().variant("mars"), "simple, uk, usa"),
        (new().set("go_salry", "1"), "`go_salary`"),
        (new().set("zzz", "1"), "initial_cash, go_salary"),
        (new().set("auctions", "2"), "yes or no"),
        (new().variant("simple").set("auctions", "no"), "no meaning in the simple game"),
        (new().variant("simple").set("auctions", "no"), "`--variant uk`"),
    ] {
        let Err(LoadError::Choice(message)) = choice.load() else { panic!("{advice}") };
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn each_setting_knows_where_it_came_from() {
    let folder = folder(&[("MONOPOLY.CFG", "houses = 1\nmax_rounds = 1000\n")]);
    let game = GameChoice::new().config_dir(folder.path()).set("Houses", "2").load().unwrap();
    let path = folder.path().join("MONOPOLY.CFG");
    assert_eq!(
        (game.rules().settings().houses, game.origin(Setting::Houses)),
        (2, &Origin::Override)
    );
    let origin = game.origin(Setting::MaxRounds);
    assert!(matches!(origin, Origin::File { path: file, line: 2, .. } if *file == path));
    assert!(game.is_set_by_user(Setting::MaxRounds) && !game.is_set_by_user(Setting::RandomLuck));
}

#[test]
fn the_cards_follow_first_square_and_the_folders_own_board() {
    let folder = folder(&[
        ("MONOPOLY.CFG", "first_square = 1"),
        ("PROPERTY.CFG", &VINE.replace("Vine Street", "Ivy Lane")),
        ("CHEST.CFG", "To Ivy Lane,,Move,19,0"),
    ]);
    let game = GameChoice::new().config_dir(folder.path()).load().unwrap();
    assert_eq!(game.rules().cards(Deck::Chest)[0].effect(), Effect::MoveTo(Square::new(18)));
    assert_says(game.warnings(), &["names Ivy Lane*write 20"]);
}

#[test]
fn one_run_reports_the_errors_of_every_file() {
    let folder = folder(&[
        ("MONOPOLY.CFG", "houses = x"),
        ("PROPERTY.CFG", "1,9,x"),
        ("CHANCE.CFG", ""),
        ("CHEST.CFG", "a,b,Pay,x,0"),
    ]);
    let all = ["MONOPOLY.CFG:1", "PROPERTY.CFG:1", "CHANCE.CFG: error", "CHEST.CFG:1"];
    bad_files(&GameChoice::new().config_dir(folder.path()), &all);
}

#[test]
fn files_kept_under_the_name_of_a_newer_edition_are_still_read_over_the_uk() {
    let folder = folder(&[("MONOPOLY.FRANCE", "go_salary = 3\nedition = Our own")]);
    let choice = GameChoice::new().variant("France");
    let game = loaded(&choice.clone().config_dir(folder.path()), &[":2:11*no classic edition"]);
    let expected = Ruleset::uk().with_setting("go_salary", "3").unwrap().edit().name("france");
    assert_eq!(game.rules().edit(), expected);
    assert_eq!(loaded(&choice, &[]).rules().board().name(Square::new(39)), "Rue de la Paix");
}

#[test]
fn a_monopoly_file_may_name_the_edition_that_it_changes() {
    let folder = folder(&[("MONOPOLY.CFG", "go_salary = 3\nedition = Italy")]);
    let game = loaded(&GameChoice::new().config_dir(folder.path()), &[]);
    assert_eq!(
        (salary(&game), game.rules().board()),
        (3, Ruleset::named("italy").unwrap().board())
    );
}

#[test]
fn built_in_cards_name_a_renamed_street_even_after_an_export() {
    let lake = "3,1,'Lake Street','Lake','Street',140,10,50,150,450,625,750";
    for exported in [None, Some(Ruleset::uk()), Some(Ruleset::usa())] {
        let folder = folder(&[]);
        if let Some(rules) = &exported {
            monopoly_cfg::export(rules, &folder, monopoly_cfg::Overwrite::Refuse).unwrap();
        }
        std::fs::write(folder.path().join("PROPERTY.CFG"), lake).unwrap();
        let game = loaded(&GameChoice::new().config_dir(folder.path()), &[]);
        let mut cards = game.rules().cards(Deck::Chance).iter();
        let card = cards.find(|card| card.effect() == Effect::MoveTo(Square::new(11))).unwrap();
        assert_eq!(card.lines()[1], "Move on to Lake Street.");
    }
}

#[test]
fn a_set_whose_prices_have_left_its_house_cost_behind_gets_a_warning() {
    let row = "8,1,'High','High','',7000,700,3500,10000,22000,26000,30000\n\
               8,2,'Top','Top','',8000,1000,4000,12000,28000,34000,40000";
    let [without, with] =
        [row.to_owned(), format!("{row},4000")].map(|it| folder(&[("PROPERTY.CFG", &it)]));
    let warning = "dark blue street costs 7000 and its houses 200*about 4000*thirteenth field";
    loaded(&GameChoice::new().config_dir(without.path()), &[warning]);
    let game = loaded(&GameChoice::new().config_dir(with.path()), &[]);
    assert_eq!(
        [37, 39].map(|at| game.rules().board().house_cost(Square::new(at)).get()),
        [4000; 2]
    );
}
