//! The top level of a position file.

use std::path::PathBuf;

use monopoly_core::{Money, PlayerId, Position, Ruleset};
use monopoly_text::{backquoted, player_name, spelling, suggestion};

use super::PositionFile;
use super::legality::{self, Places};
use super::seat::Seat;
use crate::settings::Override;
use crate::syntax::{Entries, Field, Findings, Item};

/// A position file of which only the variant and the rules have been read. The players need the
/// board, which those choose.
pub(crate) struct OpenPosition {
    pub(crate) variant: Option<Field>,
    pub(crate) overrides: Vec<Override>,
    rest: Entries,
}

impl OpenPosition {
    pub(crate) fn open(findings: &mut Findings<'_>) -> Option<Self> {
        let mut rest = Entries::parse(findings)?;
        let variant = rest.take("variant").and_then(|item| item.single(findings));
        let overrides = Override::read_all(findings, &mut rest);
        Some(Self { variant, overrides, rest })
    }

    /// Reads the rest. The `.AI` files that it names join `files`.
    pub(crate) fn seat(
        self,
        findings: &mut Findings<'_>,
        rules: &Ruleset,
        files: &mut Vec<PathBuf>,
    ) -> Option<PositionFile> {
        let mut top = self.rest;
        let [players, next, pot, round, landed] =
            ["players", "next", "pot", "round", "landed"].map(|key| top.take(key));
        top.finish(findings);
        let seats = seats(findings, players, rules, files)?;
        let mut position = Position::new(seats.iter().map(|seat| seat.position.clone()));
        let span = |item: &Option<Item>| item.as_ref().map(|item| item.span.clone());
        let places = Places { pot: span(&pot), round: span(&round), seats: &seats };
        let balances = 0..=Money::BANK_LIMIT.get();
        position.pot = pot.and_then(|pot| pot.number(findings, "a pot", balances)).map(Money::new);
        let rounds = 1..=Position::LATEST_ROUND.into();
        let round = round.and_then(|round| round.number(findings, "a round", rounds));
        position.round = round.unwrap_or(1) as u32;
        position.landed = landed.and_then(|landed| landed.flag(findings)).unwrap_or(false);
        let next = next.and_then(|next| next.single(findings));
        position.next = next.and_then(|next| on_turn(findings, &next, &seats)).unwrap_or_default();
        legality::check(findings, position.clone(), rules, &places);
        Some(PositionFile::new(position, seats.into_iter().map(|seat| seat.player)))
    }
}

fn seats(
    findings: &mut Findings<'_>,
    players: Option<Item>,
    rules: &Ruleset,
    files: &mut Vec<PathBuf>,
) -> Option<Vec<Seat>> {
    let players = players.map(Item::list).unwrap_or_default();
    let count = format!("a position has 2 to 8 players, and this one has {}", players.len());
    if let Some(first_too_many) = players.get(PlayerId::LIMIT) {
        findings.error(&first_too_many.span, count);
        return None;
    } else if players.len() < 2 {
        findings.error_in_whole(count).set_help("start each with a line `[[players]]`");
    }
    let mut seats: Vec<Seat> = Vec::new();
    for (item, number) in players.into_iter().zip(1..) {
        let seat = Seat::read(findings, item, number, rules, files)?;
        let earlier = seats.iter().map(|other| other.player.name());
        if let Err(problem) = player_name::check(seat.player.name(), earlier) {
            findings.error(&seat.span, problem);
        }
        seats.push(seat);
    }
    Some(seats)
}

fn on_turn(findings: &mut Findings<'_>, next: &Field, seats: &[Seat]) -> Option<PlayerId> {
    let names: Vec<&str> = seats.iter().map(|seat| seat.player.name()).collect();
    let folded = spelling::fold(&next.text);
    let is_alike = |name: &&str| !folded.is_empty() && spelling::fold(name) == folded;
    let index = names.iter().position(|&name| name == next.text);
    let index = index.or_else(|| names.iter().position(is_alike));
    if index.is_none() {
        let message = format!("there is no player {}", backquoted(&next.text));
        findings.error(&next.span, message).set_help(suggestion(&next.text, &names));
    }
    index.map(PlayerId::new)
}
