//! Booking each throw and card to luck, and each departure from master's play to a choice.

use monopoly_core::{Event, Network, PlayerId, Players, View};

use super::ReviewError;
use super::choices::{Choice, Effect};
use super::fortune::{Accounts, Cause, Measured};
use super::marks::{Kind, Mark};
use super::odds::{Odds, Report};
use super::throws::{Throws, Value};
use super::turning_points::TurningPoints;
use crate::valuation::{Chances, Valuer};

/// Choices that seem to move a win chance by 3 points get more games, up to this many.
const MOST_GREAT_CHOICES: usize = 6;
const LEAST_GREAT_CHANGE: f64 = 0.03;

pub(super) struct Ledger {
    pub(super) accounts: Vec<Accounts>,
    pub(super) throws: Vec<Throws>,
    pub(super) turning_points: TurningPoints,
    /// The greatest choices so far, the greatest first. They are not in the accounts yet.
    great_choices: Vec<(Choice, Effect)>,
    players: Players,
    /// The valuation's chances at the last mark.
    now: Chances,
}

impl Ledger {
    pub(super) fn new(start: View<'_>) -> Self {
        // The simple game asks nothing before a throw, so settling it would play the first turn.
        let now = if start.ruleset().is_simple() && start.decision().is_none() {
            Network::shipped().win_chances(start)
        } else {
            Valuer::new().settled(start.imagine(0))
        };
        let players = start.players();
        Self {
            accounts: vec![Accounts::default(); players.len()],
            throws: vec![Throws::new(start.ruleset().dice()); players.len()],
            turning_points: TurningPoints::new(start.imagine(0), now),
            great_choices: Vec::new(),
            players,
            now,
        }
    }

    pub(super) fn book(&mut self, mark: Mark, Value { before, after, rank }: Value) {
        let since_last_mark = match mark.kind {
            Kind::Throw { .. } => None,
            _ => mark.events.iter().find_map(whose_luck),
        };
        self.turning_points.hear(mark.events);
        if let Kind::Throw { .. } = mark.kind {
            self.turning_points.end_passage(&mark.game, self.now);
        }
        self.move_to(before, since_last_mark);
        self.turning_points.reach(mark.round, mark.step);
        match mark.kind {
            Kind::Throw { player, dice } => {
                self.move_to(after, Some(player));
                self.throws[player.index()].add(dice, rank);
            }
            Kind::Choice(_) => self.move_to(after, None),
            Kind::Settled => self.turning_points.end_passage(&mark.game, self.now),
        }
    }

    /// Books a `choice` with the `effect` that a glance gave it, or keeps it to get more games.
    pub(super) fn book_choice(&mut self, choice: Choice, effect: Effect) {
        let size =
            |effect: &Effect| effect.iter().map(|(_, it)| it.change.abs()).fold(0., f64::max);
        if size(&effect) < LEAST_GREAT_CHANGE {
            return self.enter(&choice, &effect);
        }
        let place = self.great_choices.partition_point(|(_, known)| size(known) >= size(&effect));
        self.great_choices.insert(place, (choice, effect));
        if self.great_choices.len() > MOST_GREAT_CHOICES
            && let Some((least, effect)) = self.great_choices.pop()
        {
            self.enter(&least, &effect);
        }
    }

    /// Ends the record, with the `events` that came after the last mark.
    pub(super) fn end(&mut self, view: View<'_>, events: Vec<Event>) {
        self.turning_points.hear(events);
        self.turning_points.end_passage(&view.imagine(0), self.now);
    }

    pub(super) fn book_great_choices(
        &mut self,
        odds: &Odds,
        report: &mut Report<'_>,
    ) -> Result<(), ReviewError> {
        let choices = std::mem::take(&mut self.great_choices);
        for (done, (choice, _)) in choices.iter().enumerate() {
            report(done as f64 / choices.len() as f64)?;
            self.enter(choice, &choice.play_out(odds.seed, &odds.budget)?);
        }
        Ok(())
    }

    fn enter(&mut self, choice: &Choice, effect: &Effect) {
        for (player, accounts) in self.players.iter().zip(&mut self.accounts) {
            let entry = effect[player].times(choice.weight);
            accounts.add(choice.cause, choice.choosers.contains(player), entry);
        }
    }

    /// Moves on to `chances`. If a `lucky` player's throw or card caused the change, it is booked
    /// as luck.
    fn move_to(&mut self, chances: Chances, lucky: Option<PlayerId>) {
        let before = std::mem::replace(&mut self.now, chances);
        let Some(lucky) = lucky else { return };
        for (player, accounts) in self.players.iter().zip(&mut self.accounts) {
            let swing = Measured::by_valuation(chances[player] - before[player], 0.0);
            accounts.add(Cause::Luck, player == lucky, swing);
        }
    }
}

/// Whose luck `event` is, if chance decided it.
fn whose_luck(event: &Event) -> Option<PlayerId> {
    match *event {
        Event::Threw { player, .. } | Event::CardDrawn { player, .. } => Some(player),
        Event::Cheated { bill, .. } => Some(bill.debtor),
        _ => None,
    }
}
