//! What each preset sets, and that a bot which knows none of the printed rules plays under them.

use monopoly_core::{Action, Decision, Entrant, Match, Preset, Rng, Setting, Strategy, View};

use crate::story::*;

fn differences(from: &Ruleset, to: &Ruleset) -> String {
    let value = |rules: &Ruleset, setting: Setting| rules.settings().get(setting);
    let changed =
        Setting::ALL.iter().filter(|&&setting| value(from, setting) != value(to, setting));
    changed
        .map(|&setting| format!("{setting}={}", value(to, setting)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn usa_under(preset: &str) -> Ruleset {
    Ruleset::usa().with_preset(preset.parse().unwrap()).unwrap()
}

#[test]
fn each_preset_changes_what_its_rule_book_does() {
    assert_eq!(differences(&Ruleset::usa(), &usa_under("dos")), "");
    assert_eq!(
        differences(&Ruleset::usa(), &usa_under("printed")),
        "act_between_turns=yes auction_scarce_buildings=yes mortgage_before_bankruptcy=no least_bid=10"
    );
    for (preset, beyond_printed) in [
        ("speed-die", "initial_cash=2500 speed_die=yes"),
        (
            "short",
            "income_tax_percent=0 houses_per_hotel=3 starting_deeds=3 jail_tries=1 bankruptcies_to_end=1",
        ),
        (
            "short-classic",
            "houses_per_hotel=3 starting_deeds=2 pay_for_starting_deeds=yes bankruptcies_to_end=2",
        ),
        ("timed", "starting_deeds=2 pay_for_starting_deeds=yes time_limit=90"),
        (
            "family",
            "free_parking=yes free_parking_amount=0 lap_before_buying=yes double_salary_on_go=yes \
                    rent_in_jail=no double_ones_bonus=500",
        ),
    ] {
        assert_eq!(differences(&usa_under("printed"), &usa_under(preset)), beyond_printed);
    }
}

#[test]
fn the_dos_preset_takes_the_printed_rules_off_again() {
    assert_eq!(usa_under("timed").with_preset(Preset::Dos).unwrap(), Ruleset::usa());
}

#[test]
fn an_unknown_preset_gets_a_suggestion_and_the_simple_game_takes_none() {
    let refusal = "famly".parse::<Preset>().unwrap_err().to_string();
    assert!(refusal.contains("did you mean `family`?"), "{refusal}");
    assert!(Ruleset::simple().with_preset(Preset::Printed).is_err());
}

/// Answers through the methods that the first release had, and bids less than `least_bid`.
struct Stingy;

impl Strategy for Stingy {
    fn top_bid(&mut self, _: View<'_>, _: PlayerId, _: &monopoly_core::Lot) -> Money {
        money(5)
    }
}

/// Answers the questions that the first release had, and others as its manual said to.
struct Direct;

impl Strategy for Direct {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        let me = decision.player();
        match decision.question() {
            Question::BeforeThrow => view.develop(me, Money::ZERO),
            Question::Buy(_) if view.check(Buy).is_ok() => Buy,
            Question::Bid(lot) if view.cash(me) > money(100) && lot.price < money(30) => {
                assert!(view.unowned().contains(lot.deed), "a building was taken for a deed");
                Bid(lot.least_bid())
            }
            _ => view.default_action(),
        }
    }
}

/// Picks among whatever is listed as legal.
struct Learner(Rng);

impl Strategy for Learner {
    fn choose(&mut self, view: View<'_>, _: &Decision) -> Action {
        let legal: Vec<_> = view.legal_actions().collect();
        legal[self.0.below(legal.len())]
    }
}

#[test]
fn bots_written_before_the_printed_rules_play_legal_games_under_every_preset() {
    let entrants = [
        Entrant::new("stingy", |_| Stingy),
        Entrant::new("direct", |_| Direct),
        Entrant::new("learner", Learner),
        "dos".parse().unwrap(),
    ];
    for (&preset, seed) in
        Preset::ALL.iter().flat_map(|preset| (0..8).map(move |seed| (preset, seed)))
    {
        let rules = Ruleset::uk().with_preset(preset).unwrap();
        let rules =
            rules.with_settings(|rules| (rules.houses, rules.max_rounds) = (8, 100)).unwrap();
        let played = Match::new(&rules.into(), &entrants, seed).unwrap().play(&mut ());
        assert!(played.is_ok(), "{preset}: {played:?}");
    }
}
