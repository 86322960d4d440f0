//! Presets: over the edition, and under the user's own settings.

use monopoly_cfg::{GameChoice, LoadError, Origin, Overwrite, SettingsFile, export};
use monopoly_core::{Preset, Ruleset, Setting};

use crate::fixture::*;

fn usa_with(preset: Preset) -> Ruleset {
    Ruleset::usa().with_preset(preset).unwrap()
}

#[test]
fn a_preset_can_be_named_in_every_kind_of_file() {
    let position = format!("variant = 'usa'\npreset = 'short'\n{TWO_PLAYERS}");
    let folder = folder(&[("MONOPOLY.USA", "Preset: Short"), ("p.toml", &position)]);
    let usa = || GameChoice::new().variant("usa");
    for choice in [
        usa().preset("short"),
        usa().config_dir(folder.path()),
        GameChoice::new().position(folder.path().join("p.toml")),
        clean(experiment("variant = 'usa'\npreset = 'short'")).game().clone(),
        clean(experiment("variant = 'usa'\n[rules]\npreset = 'short'")).game().clone(),
    ] {
        let game = loaded(&choice, &[]);
        assert_eq!((game.rules(), game.preset()), (&usa_with(Preset::Short), Some(Preset::Short)));
        assert_eq!(game.origin(Setting::JailTries).to_string(), "preset short");
        assert_eq!(*game.origin(Setting::SuperTax), Origin::Default);
    }
}

#[test]
fn the_users_settings_hold_over_a_preset_wherever_they_stand() {
    let folder = folder(&[("MONOPOLY.CFG", "least_bid = 7\npreset = short")]);
    let choice = GameChoice::new().config_dir(folder.path()).set("initial_cash", "900");
    let game = loaded(&choice.preset("speed-die"), &[]);
    let it = game.rules().settings();
    assert_eq!((it.least_bid.get(), it.initial_cash.get(), it.speed_die), (7, 900, true));
    assert!(matches!(game.origin(Setting::LeastBid), Origin::File { line: 1, .. }));
}

#[test]
fn a_later_preset_leaves_nothing_of_an_earlier_one() {
    let choice =
        GameChoice::new().variant("usa").preset("family").preset("short").preset("printed");
    assert_eq!(*loaded(&choice, &[]).rules(), usa_with(Preset::Printed));
    let modern = loaded(&GameChoice::new().variant("uk-modern").preset("dos"), &[]);
    assert_eq!(modern.rules().settings(), Ruleset::uk().settings());
}

#[test]
fn a_preset_works_on_an_export_or_says_which_line_is_in_its_way() {
    let folder = folder(&[]);
    export(&usa_with(Preset::Printed), &folder, Overwrite::Refuse).unwrap();
    let choice = |preset| GameChoice::new().config_dir(folder.path()).preset(preset);
    assert_eq!(loaded(&choice("dos"), &[]).rules().settings(), Ruleset::usa().settings());
    let game = loaded(&choice("speed-die"), &["overrules the preset `speed-die`*`initial_cash`"]);
    assert!(game.rules().settings().speed_die);
}

#[test]
fn saved_settings_stand_in_the_way_of_no_preset_and_read_back_under_the_files_own() {
    let folder = folder(&[]);
    let (path, choice) = (folder.path().join("MONOPOLY.USA"), GameChoice::new().variant("usa"));
    let choice = choice.search_dir(folder.path());
    SettingsFile::new(&Ruleset::usa()).save(&path, &[]).unwrap();
    assert_eq!(*loaded(&choice.clone().preset("family"), &[]).rules(), usa_with(Preset::Family));

    std::fs::write(&path, "preset = family\n").unwrap();
    SettingsFile::new(&usa_with(Preset::Short)).save(&path, &[]).unwrap();
    assert_eq!(*choice.load().unwrap().rules(), usa_with(Preset::Short));
}

#[test]
fn a_wrong_preset_names_the_right_choice() {
    refused(settings("preset = shrot"), &[":1:10*did you mean `short`?"]);
    refused(experiment("preset = 'long'"), &[":1:10*the choices are dos, printed"]);
    let simple = GameChoice::new().variant("simple");
    let Err(LoadError::Choice(message)) = simple.clone().preset("printed").load() else { panic!() };
    assert!(message.contains("`--variant uk`"), "{message}");
    assert_eq!(*loaded(&simple.preset("dos"), &[]).rules(), Ruleset::simple());
}
