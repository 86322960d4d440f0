//! A table as everyone sees it, and the part that only one browser is sent.

use std::time::Instant;

use monopoly_core::{PlayerId, Players, Ruleset};
use monopoly_report::{Difficulty, token_letters};
use serde::Serialize;
use serde_json::json;

use super::prompt::Prompt;
use super::{BoardPicture, RulesForm, Scene};
use crate::Options;
use crate::rule_choice::RuleChoice;
use crate::secrets::{Holder, TableId};
use crate::table::{LiveGame, Seat, Table, TableOptions};

/// Who is connected.
pub(crate) struct Company {
    pub(crate) present: Players,
    pub(crate) watchers: usize,
}

#[derive(Serialize)]
struct Public<'a> {
    seats: Vec<PublicSeat<'a>>,
    options: TableOptions,
    watchers: usize,
    /// In digits, since JavaScript would round a large one.
    seed: Option<String>,
    rematch: Option<&'a TableId>,
    game: Option<PublicGame>,
}

#[derive(Serialize)]
struct PublicSeat<'a> {
    name: &'a str,
    letter: char,
    /// None for a person.
    level: Option<Difficulty>,
    is_host: bool,
    is_present: bool,
    has_stand_in: bool,
}

#[derive(Serialize)]
struct PublicGame {
    /// Numbers the decision at hand. An answer must quote it.
    step: u64,
    scene: Scene,
    /// What the game waits for, or how it ended.
    status: String,
    is_waiting_for_person: bool,
    is_over: bool,
    round: u32,
    /// Until a computer stands in for the person who must decide.
    seconds_to_decide: Option<u64>,
    /// Until time is called, in a timed game.
    seconds_to_play: Option<u64>,
}

#[derive(Serialize)]
struct Private {
    is_host: bool,
    seats: Players,
    may_ask_to_act: Players,
    has_asked_to_act: Players,
    prompt: Option<Prompt>,
}

pub(crate) fn board_message(rules: &Ruleset, choice: &RuleChoice, server: &Options) -> String {
    let (board, form) = (BoardPicture::of(rules), RulesForm::new(rules, choice, &server.rules));
    json!({ "type": "board", "board": board, "form": form }).to_string()
}

pub(crate) fn log_message(table: &Table) -> String {
    let lines = table.game.iter().flat_map(|live| live.narration.log());
    json!({ "type": "log", "lines": Vec::from_iter(lines) }).to_string()
}

pub(crate) fn public_part(table: &Table, company: &Company, server: &Options) -> String {
    let arrangement = &table.arrangement;
    let letters = token_letters(arrangement.seats.iter().map(|seat| seat.name.as_str()));
    let seats = arrangement.seats.iter().zip(letters).enumerate();
    let seats = seats.map(|(index, (Seat { name, level, holder, absence }, letter))| PublicSeat {
        name,
        letter,
        level: holder.is_none().then_some(*level),
        is_host: holder.as_ref() == Some(&arrangement.host),
        is_present: company.present.contains(PlayerId::new(index)),
        has_stand_in: absence.is_some(),
    });
    let seed = table.game.as_ref().map_or(server.seed, LiveGame::shown_seed);
    to_json(&Public {
        seats: seats.collect(),
        options: arrangement.options,
        watchers: company.watchers,
        seed: seed.map(|seed| seed.to_string()),
        rematch: arrangement.rematch.as_ref(),
        game: table.game.as_ref().map(|live| public_game(live, table.deadline())),
    })
}

pub(crate) fn private_part(table: &Table, holder: &Holder) -> String {
    let seats = table.arrangement.seats_of(holder);
    let those = |test: fn(&LiveGame, PlayerId) -> bool| {
        seats.iter().filter(|&seat| table.game.as_ref().is_some_and(|it| test(it, seat))).collect()
    };
    let asked = table.decision_of(holder).ok();
    to_json(&Private {
        is_host: table.arrangement.host == *holder,
        seats,
        may_ask_to_act: those(LiveGame::may_ask_to_act),
        has_asked_to_act: those(|live, seat| live.view().has_asked_to_act(seat)),
        prompt: asked.map(|(live, decision)| Prompt::of(&decision, live.view(), &live.words)),
    })
}

fn public_game(live: &LiveGame, deadline: Option<Instant>) -> PublicGame {
    let (view, words) = (live.view(), &live.words);
    let status = match (view.outcome(), view.decision()) {
        (Some(outcome), _) => words.outcome(&outcome),
        (None, Some(decision)) => words.decision(&decision),
        (None, None) => format!("{} is next.", words.name(view.on_turn())),
    };
    PublicGame {
        step: live.narration.actions_taken(),
        scene: Scene::of(view, words),
        status,
        is_waiting_for_person: live.awaited().is_some(),
        is_over: live.is_over(),
        round: view.round(),
        seconds_to_decide: deadline
            .map(|at| at.saturating_duration_since(Instant::now()).as_secs()),
        seconds_to_play: live.time_left().map(|left| left.as_secs()),
    }
}

fn to_json(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("a table's parts are plain data")
}
