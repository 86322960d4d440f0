//! Who sits where, and what the host has chosen. Its JSON is stored: add fields, with defaults.

use std::time::Duration;

use monopoly_core::{PlayerId, Players};
use monopoly_report::safe;
use monopoly_session::Message;
use monopoly_session::{Difficulty, TOKEN_NAMES};
use monopoly_text::player_name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::{Code, Refusal};
use crate::rule_choice::RuleChoice;
use crate::secrets::{Holder, TableId};

const LONGEST_NAME: usize = 20;
const USUAL_SEATS: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Arrangement {
    pub(crate) host: Holder,
    pub(crate) seats: Vec<Seat>,
    pub(crate) rules: RuleChoice,
    pub(crate) options: TableOptions,
    /// How many games these players have had before this one.
    pub(crate) game_number: u32,
    /// The table that they have gone on to.
    pub(crate) rematch: Option<TableId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) name: String,
    /// How well its computer plays. In a person's seat that is his stand-in.
    pub(crate) level: Difficulty,
    /// None for a computer.
    pub(crate) holder: Option<Holder>,
    /// Why a computer is standing in for the person, if one is.
    pub(crate) absence: Option<Absence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Absence {
    /// His time ran out. He gets the seat back when he connects again.
    Clock,
    /// He asked for a stand-in, and keeps it until he says so.
    Choice,
}

/// What the host may change at any time.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct TableOptions {
    pub(crate) hints: bool,
    /// The seconds that a person has for a decision; 0 means no limit.
    pub(crate) clock: u16,
    pub(crate) pace: Pace,
}

/// How quickly moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// How long to show what takes that many milliseconds at the normal pace.
    pub(crate) fn scale(self, milliseconds: u32) -> u32 {
        match self {
            Self::Slow => milliseconds * 8 / 5,
            Self::Normal => milliseconds,
            Self::Fast => milliseconds * 2 / 5,
            Self::Instant => 0,
        }
    }
}

impl TableOptions {
    pub(crate) fn clock(self) -> Option<Duration> {
        (self.clock > 0).then(|| Duration::from_secs(self.clock.into()))
    }
}

impl Arrangement {
    /// The host, and three computers of that `level`.
    pub(crate) fn new(host: &Holder, name: &str, level: Difficulty) -> Result<Self, Refusal> {
        let mut arrangement = Self {
            host: host.clone(),
            seats: Vec::new(),
            rules: RuleChoice::default(),
            options: TableOptions::default(),
            game_number: 0,
            rematch: None,
        };
        arrangement.sit(host, name)?;
        (1..USUAL_SEATS).try_for_each(|_| arrangement.add_computer(level))?;
        Ok(arrangement)
    }

    /// The same seats and rules for another game, with `host` in charge.
    pub(crate) fn for_rematch(&self, host: &Holder) -> Self {
        let seats = self.seats.iter().map(|seat| Seat { absence: None, ..seat.clone() }).collect();
        let game_number = self.game_number.saturating_add(1);
        Self { host: host.clone(), seats, game_number, rematch: None, ..self.clone() }
    }

    pub(crate) fn seats_of(&self, holder: &Holder) -> Players {
        let seats = self.seats.iter().enumerate();
        let held = seats.filter(|(_, seat)| seat.holder.as_ref() == Some(holder));
        held.map(|(index, _)| PlayerId::new(index)).collect()
    }

    /// Whether `holder` is more than a watcher.
    pub(crate) fn takes_part(&self, holder: &Holder) -> bool {
        *holder == self.host || !self.seats_of(holder).is_empty()
    }

    pub(crate) fn require_host(&self, holder: &Holder) -> Result<(), Refusal> {
        Code::NotYours.unless(*holder == self.host, Message::OnlyTheHost)
    }

    pub(crate) fn require_part(&self, holder: &Holder) -> Result<(), Refusal> {
        Code::NotYours.unless(self.takes_part(holder), Message::OnlyAPlayer)
    }

    pub(crate) fn require_seat(&self, holder: &Holder, seat: PlayerId) -> Result<(), Refusal> {
        Code::NotYours.unless(self.seats_of(holder).contains(seat), Message::SeatNotYours)
    }

    /// Seats a person in the first computer's place, or else in a new one.
    pub(super) fn sit(&mut self, holder: &Holder, name: &str) -> Result<(), Refusal> {
        let numbered = || self.first_unused((1..).map(|number| format!("Player {number}")));
        let name = checked_name(name)?.unwrap_or_else(numbered);
        let is_taken = Message::NameIsTaken { name: name.clone() };
        Code::Malformed.unless(!self.has_name(&name), is_taken)?;
        player_name::check(&name, []).map_err(|why| Code::Malformed.because(why))?;
        let seat =
            Seat { name, level: Difficulty::Hard, holder: Some(holder.clone()), absence: None };
        match self.seats.iter().position(|seat| seat.holder.is_none()) {
            Some(free) => self.seats[free] = seat,
            None => self.add(seat)?,
        }
        Ok(())
    }

    pub(super) fn add_computer(&mut self, level: Difficulty) -> Result<(), Refusal> {
        let name = self.first_unused(TOKEN_NAMES.into_iter().map(String::from));
        self.add(Seat { name, level, holder: None, absence: None })
    }

    /// The host may remove anyone, and anyone himself. A computer keeps the table at two seats.
    pub(super) fn remove(
        &mut self,
        by: &Holder,
        seat: PlayerId,
        name: &str,
    ) -> Result<(), Refusal> {
        self.require_seat(by, seat).or_else(|_| self.require_host(by))?;
        let leaving = self.seat_mut(seat)?;
        Code::Stale.unless(leaving.name == name, Message::SeatHasChanged)?;
        let (is_person, is_needed) =
            (leaving.holder.is_some(), self.seats.len() == PlayerId::FEWEST);
        Code::NotNow.unless(is_person || !is_needed, Message::NeedsTwoPlayers)?;
        self.seats.remove(seat.index());
        if is_needed { self.add_computer(Difficulty::default()) } else { Ok(()) }
    }

    pub(super) fn seat_mut(&mut self, seat: PlayerId) -> Result<&mut Seat, Refusal> {
        self.seats.get_mut(seat.index()).ok_or_else(|| Code::Malformed.because(Message::NoSuchSeat))
    }

    fn add(&mut self, seat: Seat) -> Result<(), Refusal> {
        Code::Full.unless(self.seats.len() < PlayerId::LIMIT, Message::SeatsAreTaken)?;
        self.seats.push(seat);
        Ok(())
    }

    fn has_name(&self, name: &str) -> bool {
        let seen = |name: &str| player_name::appearance(name).to_lowercase();
        self.seats.iter().any(|seat| seen(&seat.name) == seen(name))
    }

    fn first_unused(&self, mut names: impl Iterator<Item = String>) -> String {
        names.find(|name| !self.has_name(name)).unwrap_or_default()
    }
}

/// `typed` without stray spaces, or None if nothing was typed.
pub(crate) fn checked_name(typed: &str) -> Result<Option<String>, Refusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let too_long = Message::NameTooLong { count: LONGEST_NAME as u64 };
    Code::Malformed.unless(name.chars().count() <= LONGEST_NAME, too_long)?;
    Code::Malformed.unless(safe::text(&name) == name, Message::NameHasControls)?;
    Ok((!name.is_empty()).then_some(name))
}
