//! MONOPOLY.CFG.

use monopoly_cfg::system::{Colour, SystemSetting, SystemSettings};
use monopoly_cfg::{FirstSquare, SettingsFile, Source, setting_label};
use monopoly_core::{Money, Percent, Ruleset, Setting, Settings};

use crate::fixture::*;

#[test]
fn the_manuals_thirteen_rules_go_by_its_labels() {
    let file = clean(settings(
        "Initial amount of cash: 2000\nAmount for passing \"Go\": 300\nUse \"Free Parking\" = Yes\n\
         Amount to put into \"Free Parking\": 75\nOffer properties for auction: No\n\
         Number of Houses in bank: 0\nNumber of Hotels in bank: 5\n\
         Once around board before buying: Y\nTrade whist in jail: N\n\
         Double rent when mortgaged: off\nPay 10% if buy mortgaged: false\n\
         Bank auctions if player goes out: 0\nMortgage percent: 20%\n",
    ));
    let mut expected = Settings::default();
    [expected.initial_cash, expected.go_salary] = [2000, 300].map(Money::new);
    (expected.free_parking, expected.free_parking_amount) = (true, Money::new(75));
    (expected.auctions, expected.houses, expected.hotels) = (false, 0, 5);
    (expected.lap_before_buying, expected.trade_in_jail) = (true, false);
    (expected.double_rent_when_mortgaged, expected.fee_on_mortgaged_transfer) = (false, false);
    (expected.auction_on_bankruptcy, expected.mortgage_percent) = (false, Percent::new(20));
    assert_eq!(*file.rules().settings(), expected);
}

#[test]
fn the_manuals_fourteen_system_settings_go_by_its_labels() {
    let file = clean(settings(
        "Pause in \"auto\" mode: 1000\nPause between \"auto\" goes: yes\nPause if double thrown: on\n\
         Pause if an \"auto\" user makes a deal: 1\nCountdown Cash: 0\n\
         Pause during counter move: 2\nLength to keep dice spinning: 3\nMax number on dice: 8\n\
         Speed of conversations: 4\nPause when play goes out: true\nBackground Colour: Blue\n\
         Display Owner: no\nAllow Cheating: yes\nNumber Of Cheats: 7\n",
    ));
    let (it, rules) = (SystemSettings::from_keys(|key| file.get(key)), file.rules().settings());
    let pauses =
        [it.auto_pause, it.countdown_cash, it.move_pause, it.dice_spin, it.conversation_pause];
    assert_eq!(pauses, [1000, 0, 2, 3, 4]);
    assert!(it.pause_between_goes && it.pause_on_double && it.pause_on_deal && it.pause_when_out);
    assert_eq!((it.background_colour, it.display_owner), (Colour::Blue, false));
    assert_eq!((rules.dice_sides, rules.cheating, rules.human_cheats), (8, true, 7));
}

#[test]
fn every_label_is_a_key_for_its_own_setting() {
    let usual = Settings::default();
    for &setting in Setting::ALL {
        let range = setting.kind().range();
        let is_top = usual.get(setting).to_string() == "yes";
        let other = if is_top { range.start() } else { range.end() }.to_string();
        let file = clean(settings(format!("{} {other}", setting_label(setting))));
        assert_eq!(*file.rules(), Ruleset::uk().with_setting(setting.key(), &other).unwrap());
    }
    for &setting in SystemSetting::ALL {
        assert_eq!((setting.label().parse(), setting.key().parse()), (Ok(setting), Ok(setting)));
    }
}

#[test]
fn a_line_may_be_spelt_many_ways() {
    for line in [
        "initial_cash=2000",
        "  INITIAL CASH  :  2,000  ",
        "InitialCash 2000",
        "initial_cash = \"£2000.00\" ; a rich start",
        "initial_cash = 2000#rich",
        "[Rules]\nInitial amount of cash: = 2000",
        "Setting,Value\ninitial_cash,\"2,000\",,",
        "initial_cash;2000;;",
        ";initial_cash;2000",
        ";Setting;Value\n;initial_cash;2000,00\nhouses = 32",
        ",,initial_cash,,2000",
        "\"\",\"initial_cash\",\"2000\"",
        "initial_cash;2000\n;initial_cash;5",
        "Note,Value,Setting\nGran insists,2000,initial_cash",
        "\"Initial amount of cash:\"\t2000",
        "\"initial_cash = 2,000\",,",
    ] {
        assert_eq!(
            clean(settings(line)).rules().settings().initial_cash,
            Money::new(2000),
            "{line}"
        );
    }
}

#[test]
fn the_currency_and_the_first_square_are_read() {
    for (line, sign) in
        [("currency = €", "€"), ("Currency $", "$"), ("currency = ''", ""), ("currency=#", "#")]
    {
        assert_eq!(clean(settings(line)).rules().currency(), sign);
    }
    assert_eq!(clean(settings("first_square = 1")).first_square(), FirstSquare::One);
}

#[test]
fn an_unknown_or_repeated_key_gets_a_warning() {
    let file =
        warned(settings("parking_amount = 5"), &[":1:1*did you mean `free_parking_amount`?"]);
    assert_eq!(*file.rules(), Ruleset::uk());
    let file = warned(settings("houses = 1\nHouses = 2"), &[":2:1*also set on line 1"]);
    assert_eq!(file.rules().settings().houses, 2);
}

#[test]
fn a_key_one_slip_from_a_known_one_is_an_error() {
    for line in ["go_salery = 5", "go_slaary: 5", "Go salar 5 ; less", "go_sallary,5", "gosalery;5"]
    {
        refused(settings(line), &[":1:1: error*did you mean `go_salary`?"]);
    }
    refused(settings("edition = frnace"), &["error*did you mean `france`?"]);
    warned(settings("House rules\nHotel\nhouses = 1"), &["`House rules`", "`Hotel`"]);
}

#[test]
fn one_run_reports_every_bad_value() {
    refused(
        settings(
            "auctions = maybe\ndice_sides = 21\ngo_salary =\ncurrency = doubloons\n\
             first_square = 2\nbackground_colour = mauve\ninitial_cash = 1.500\nauto_pause = -1",
        ),
        &[
            ":1:12*yes or no, not `maybe`",
            ":2:14*from 2 to 20",
            ":3:*not nothing",
            ":4:12*up to 4 characters",
            ":5:16*0 or 1",
            ":6:21*black, blue",
            ":7:16*decimals or thousands",
            ":8:14*milliseconds",
        ],
    );
}

#[test]
fn the_simple_game_refuses_by_name_what_it_lacks() {
    let source = Source::from_bytes("MONOPOLY.SIMPLE", "go_salary = 5\nauctions = no").unwrap();
    refused(SettingsFile::read(&source, &Ruleset::simple()), &[":2:1*`auctions` has no meaning"]);
}

#[test]
fn system_settings_are_got_and_set_by_name() {
    let mut system = SystemSettings::default();
    system.set("Background Color".parse().unwrap(), "7").unwrap();
    assert_eq!(system.get(SystemSetting::BackgroundColour), "grey");
    assert!(system.set(SystemSetting::DiceSpin, "60001").is_err());
    assert!("dice_spn".parse::<SystemSetting>().unwrap_err().to_string().contains("`dice_spin`"));
}
