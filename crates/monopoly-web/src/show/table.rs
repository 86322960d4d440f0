//! A table as everyone sees it, and the part that only one browser is sent.

use std::time::Instant;

use monopoly_core::{PlayerId, Players};
use monopoly_session::{Difficulty, Prompt, Session, token_letters};
use serde::Serialize;
use ts_rs::TS;

use super::Scene;
use crate::Options;
use crate::secrets::{Holder, TableId};
use crate::table::{GameTable, LiveGame, Seat, TableOptions};

/// Who is connected.
pub(crate) struct Company {
    pub(crate) present: Players,
    pub(crate) watchers: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "Table")]
pub(crate) struct Public<'a> {
    seats: Vec<PublicSeat<'a>>,
    options: TableOptions,
    watchers: usize,
    /// In digits, since JavaScript would round a large one.
    seed: Option<String>,
    #[ts(type = "string | null")]
    rematch: Option<&'a TableId>,
    game: Option<PublicGame>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Seat")]
struct PublicSeat<'a> {
    name: &'a str,
    letter: char,
    /// None for a person.
    level: Option<Difficulty>,
    is_host: bool,
    is_present: bool,
    has_stand_in: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "Game")]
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

#[derive(Serialize, TS)]
#[ts(rename = "You")]
pub(crate) struct Private {
    is_host: bool,
    #[ts(type = "number[]")]
    seats: Players,
    #[ts(type = "number[]")]
    may_ask_to_act: Players,
    #[ts(type = "number[]")]
    has_asked_to_act: Players,
    prompt: Option<Prompt>,
}

impl<'a> Public<'a> {
    pub(crate) fn of(table: &'a GameTable, company: &Company, server: &Options) -> Self {
        let arrangement = &table.arrangement;
        let letters = token_letters(arrangement.seats.iter().map(|seat| seat.name.as_str()));
        let seats = arrangement.seats.iter().zip(letters).enumerate();
        let seats =
            seats.map(|(index, (Seat { name, level, holder, absence }, letter))| PublicSeat {
                name,
                letter,
                level: holder.is_none().then_some(*level),
                is_host: holder.as_ref() == Some(&arrangement.host),
                is_present: company.present.contains(PlayerId::new(index)),
                has_stand_in: absence.is_some(),
            });
        let seed = table.game.as_ref().map_or(server.seed, LiveGame::shown_seed);
        Self {
            seats: seats.collect(),
            options: arrangement.options,
            watchers: company.watchers,
            seed: seed.map(|seed| seed.to_string()),
            rematch: arrangement.rematch.as_ref(),
            game: table.game.as_ref().map(|live| public_game(live, table.deadline())),
        }
    }
}

impl Private {
    pub(crate) fn of(table: &GameTable, holder: &Holder) -> Self {
        let seats = table.arrangement.seats_of(holder);
        let those = |test: fn(&Session, PlayerId) -> bool| {
            seats
                .iter()
                .filter(|&seat| table.game.as_ref().is_some_and(|it| test(&it.session, seat)))
                .collect()
        };
        let asked = table.decision_of(holder).ok();
        Self {
            is_host: table.arrangement.host == *holder,
            seats,
            may_ask_to_act: those(Session::may_ask_to_act),
            has_asked_to_act: those(|session, seat| session.view().has_asked_to_act(seat)),
            prompt: asked.map(|(live, decision)| Prompt::of(&decision, live.view(), &live.words)),
        }
    }
}

fn public_game(live: &LiveGame, deadline: Option<Instant>) -> PublicGame {
    let (view, words) = (live.view(), &live.words);
    PublicGame {
        step: live.narration.actions_taken(),
        scene: Scene::of(view, words),
        status: words.status(view),
        is_waiting_for_person: live.session.awaited().is_some(),
        is_over: live.session.is_over(),
        round: view.round(),
        seconds_to_decide: deadline
            .map(|at| at.saturating_duration_since(Instant::now()).as_secs()),
        seconds_to_play: live.session.time_left().map(|left| left.as_secs()),
    }
}
