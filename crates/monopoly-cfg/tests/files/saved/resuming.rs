//! What is saved comes back, and plays on as it would have.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use monopoly_cfg::{SaveError, SavedGame};
use monopoly_core::{
    Action, Board, BuiltIn, Card, Deck, Effect, Entrant, Event, Match, Money, Percent, Personality,
    PlayerId, Preset, Question, Ruleset, Seed, Setup, Shortage, Step, Strategy, View,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{reloaded, saved_between, saved_game};

/// Saves at the first decision of each kind from turn `from` on, and plays each save to its end.
/// Gives the questions that were waiting.
fn check_resuming(rules: &Ruleset, entrants: &[Entrant], seed: Seed, from: u64) -> Vec<Question> {
    let mut game = Match::new(&Setup::new(rules), entrants, seed).unwrap().without_record();
    let (mut events, mut saves, mut kinds) = (Vec::<Event>::new(), Vec::new(), HashSet::new());
    while game.view().outcome().is_none() {
        let Step::Decide(decision) = game.step(&mut events) else { continue };
        if game.view().turns() >= from && kinds.insert(discriminant(&decision.question())) {
            saves.push((reloaded(&SavedGame::of(&game).unwrap()), decision, events.len()));
        }
        let action = game.ask_strategy().unwrap();
        game.act(decision.player(), action, &mut events).unwrap();
    }
    let resume = |(saved, decision, heard): (SavedGame, _, usize)| {
        let (mut game, mut rest) = (saved.to_match(&[]).unwrap(), Vec::new());
        assert_eq!(game.view().decision(), Some(decision));
        game.play(&mut rest).unwrap();
        assert!(rest == events[heard..], "the game went another way after {decision:?}");
        decision.question()
    };
    saves.into_iter().map(resume).collect()
}

#[test]
fn a_game_saved_and_loaded_at_any_decision_goes_on_exactly_as_the_unbroken_one() {
    let extras = ["cheating", "free_parking", "quick_game", "random_luck", "stalemate_reset"];
    let games = (
        select(&["uk", "uk", "usa", "usa", "simple"][..]),
        prop::sample::subsequence(extras.to_vec(), 0..=extras.len()),
        prop::collection::vec(select(BuiltIn::ALL), 0..=4),
        any::<(u64, u64)>(),
        0..80_u64,
    );
    let cases = Config::default().cases / 16;
    let rng_seed = RngSeed::Fixed(0);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let asked = RefCell::new(Vec::new());
    let result =
        TestRunner::new(config).run(&games, |(edition, extras, others, (batch, game), from)| {
            let rules = Ruleset::named(edition).unwrap().with_setting("max_rounds", "60").unwrap();
            let turn_on =
                |rules: Ruleset, key: &&str| rules.with_setting(key, "yes").unwrap_or(rules);
            let names = ["dos", "dos"].into_iter().chain(others.iter().map(BuiltIn::name));
            let entrants: Vec<Entrant> = names.map(|name| name.parse().unwrap()).collect();
            let (rules, seed) = (extras.iter().fold(rules, turn_on), Seed::new(batch).game(game));
            asked.borrow_mut().extend(check_resuming(&rules, &entrants, seed, from));
            Ok(())
        });
    result.unwrap();
    let asked = asked.into_inner();
    assert!(asked.iter().any(|question| matches!(question, Question::Bid(_))));
    assert!(asked.iter().any(|question| matches!(question, Question::Offer(_))));
    assert!(asked.iter().any(|question| matches!(question, Question::Debt(_))));
}

/// Keeps wanting houses, so that there are too few, and takes every chance to act.
struct Builder;

impl Strategy for Builder {
    fn between_turns(&mut self, view: View<'_>, me: PlayerId) -> Action {
        let build = view.legal_actions().find(|action| matches!(action, Action::Build(_)));
        build.filter(|_| view.cash(me) > Money::new(3000)).unwrap_or(Action::Decline)
    }

    fn buildings_wanted(&mut self, _: View<'_>, _: PlayerId, _: &Shortage) -> u32 {
        2
    }
}

#[test]
fn a_save_at_each_decision_of_the_printed_rules_resumes_exactly_with_its_record() {
    let rules = Ruleset::uk().with_preset(Preset::SpeedDie).unwrap().with_settings(|rules| {
        (rules.quick_game, rules.initial_cash) = (true, Money::new(9000));
        (rules.houses, rules.max_rounds) = (9, 15);
    });
    let (setup, builder) = (Setup::from(rules.unwrap()), Entrant::new("builder", |_| Builder));
    let (entrants, mut kinds) = ([builder.clone(), builder], BTreeSet::new());
    for seed in 0..30 {
        let (mut game, mut saves) = (Match::new(&setup, &entrants, seed).unwrap(), Vec::new());
        while let Some(decision) = game.play_until_asked(game.view().players(), &mut ()).unwrap() {
            if kinds.insert(serde_json::json!(decision)["question"].as_str().unwrap().to_owned()) {
                saves.push(reloaded(&SavedGame::of(&game).unwrap()));
            }
            let action = game.ask_strategy().unwrap();
            game.act(decision.player(), action, &mut ()).unwrap();
        }
        for saved in saves {
            let mut resumed = saved.to_match(&entrants).unwrap();
            resumed.play(&mut ()).unwrap();
            assert!(resumed.record() == game.record(), "{:?}", saved.game().view());
        }
    }
    for kind in
        ["between_turns", "bus", "triple", "want_buildings", "bid_to_build", "place_building"]
    {
        assert!(kinds.contains(kind), "{kind} is not among {kinds:?}");
    }
}

#[test]
fn a_save_holds_its_whole_ruleset() {
    let shares = [Effect::CollectShareOfEach, Effect::CollectShareOfOwn];
    let cards = shares.map(|share| Card::new("Ünïcode \"text\"", "", share(Percent::new(7))));
    let edited = Ruleset::usa().edit().name("ours").currency("€").cards(Deck::Chest, cards);
    let edited = edited.build().unwrap().with_setting("houses", "0").unwrap();
    let short = Board::from_prices_and_rents([(Money::new(5), Money::new(1)); 2]).unwrap();
    let short = Ruleset::simple().edit().board(short).build().unwrap();
    for rules in [Ruleset::simple(), Ruleset::uk(), Ruleset::usa(), edited, short] {
        let entrants = Entrant::list("passive,passive").unwrap();
        let game = Match::new(&Setup::new(&rules), &entrants, 0).unwrap();
        let saved = reloaded(&SavedGame::of(&game).unwrap());
        assert!(*saved.game().view().ruleset() == rules, "{}", rules.name());
    }
}

#[test]
fn names_and_strategies_come_back_whatever_they_contain() {
    let mut personality = Personality::default();
    personality.name = Some("Dr: Who=, \u{feff}\"é\"".into());
    let cautious: Entrant = "cautious:reserve=9".parse().unwrap();
    let entrants = [Entrant::from(&personality), cautious.named("\u{feff}Zoë\n\0")];
    let resumed = reloaded(&saved_between(&entrants)).to_match(&[]).unwrap().entrants().to_vec();
    let identity = |entrant: &Entrant| (entrant.name().to_owned(), entrant.spec());
    assert!(resumed.iter().map(identity).eq(entrants.iter().map(identity)), "{resumed:?}");
}

#[test]
fn the_log_the_history_and_the_notes_come_back() {
    let log =
        [(None, "The game begins.".to_owned()), (Some(PlayerId::new(1)), "Bo pays £5.".into())];
    let history = [vec![Money::new(1500); 2], vec![Money::new(1400), Money::ZERO]];
    let saved = saved_game().with_log(log.clone()).with_net_worths(history.clone());
    let saved = reloaded(&saved.with_note("speed", "fast"));
    assert_eq!((saved.log(), saved.net_worths()), (&log[..], &history[..]));
    assert_eq!((saved.note("speed"), saved.note("colour")), (Some("fast"), None));
}

#[test]
fn a_save_far_larger_than_any_other_file_may_be_still_loads() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.json");
    let line = (None, "Ann throws 3 and 4, and lands on Chance. ".repeat(10));
    saved_game().with_log(vec![line; 6000]).write(&path).unwrap();
    assert!(path.metadata().unwrap().len() > 2 * monopoly_cfg::Source::MAX_BYTES as u64);
    assert_eq!(SavedGame::read(&path).unwrap().log().len(), 6000);
}

#[test]
fn a_save_still_opens_after_an_editor_has_saved_it_again() {
    let saved = saved_game();
    let json = saved.to_json().unwrap();
    let utf_16 = format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut sorted: serde_json::Value = serde_json::from_str(&json).unwrap();
    sorted.sort_all_objects();
    for bytes in [
        sorted.to_string().into_bytes(),
        json.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{json}\x1a").into_bytes(),
        json.replace("\n  ", "\n\t").replace('£', "\\u00a3").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&json).0.into_owned(),
        utf_16,
    ] {
        assert_eq!(
            SavedGame::from_bytes(&bytes).unwrap().game().snapshot(),
            saved.game().snapshot()
        );
    }
}

/// Remembers only the number that it was made with.
struct Numbered(u64);

impl Strategy for Numbered {
    fn memory(&self) -> Vec<u64> {
        vec![self.0]
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), monopoly_core::ForeignMemory> {
        if memory == [self.0] { Ok(()) } else { Err(monopoly_core::ForeignMemory) }
    }
}

fn numbered(name: &str, number: u64) -> Entrant {
    Entrant::new(name, move |_| Numbered(number))
}

#[test]
fn a_users_own_strategies_are_found_by_name_and_given_their_memories() {
    let (first, twin, other) = (numbered("mine", 1), numbered("mine", 2), numbered("other", 3));
    let table = [first.clone(), "dos".parse().unwrap(), other.clone(), twin.clone(), twin.clone()];
    let saved = reloaded(&saved_between(&table));
    assert!(saved.to_match(&table).is_ok());
    assert!(saved.to_match(&[other.clone(), first.clone(), twin.clone()]).is_ok());

    assert_eq!(saved.to_match(&[]).err(), Some(SaveError::OwnStrategy("mine".into())));
    let refusal = saved.to_match(&[twin, first, other]).unwrap_err().to_string();
    assert!(refusal.ends_with("mine: the saved memory does not belong to this strategy"));
}
