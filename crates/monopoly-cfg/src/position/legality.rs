//! The engine's reasons for refusing a position, with the players' names and the file's lines.

use monopoly_core::{PlayerPosition, Position, PositionError, Ruleset, SetupError, Square};

use super::seat::Seat;
use crate::Diagnostic;
use crate::syntax::{Findings, Span};

/// Where the file says what the engine may object to.
pub(super) struct Places<'a> {
    pub(super) pot: Option<Span>,
    pub(super) round: Option<Span>,
    pub(super) seats: &'a [Seat],
}

/// Reports why the rules cannot reach `position`. The engine stops at its first objection, so each
/// part that it objects to is cleared and it is asked again.
pub(super) fn check(
    findings: &mut Findings<'_>,
    mut position: Position,
    rules: &Ruleset,
    places: &Places<'_>,
) {
    for (seat, player) in places.seats.iter().zip(&mut position.players) {
        if !seat.is_complete {
            (player.buildings, player.mortgaged) = Default::default();
        }
    }
    while let Err(SetupError::Position(objection)) = position.check(rules) {
        let before = position.clone();
        match &objection {
            PositionError::Player { player, problem, .. } => {
                let seat = &places.seats[player.index()];
                findings.error(&seat.span, format!("{} {problem}", seat.player.name()));
                position.players[player.index()] = PlayerPosition::default();
            }
            PositionError::Square { player, square, problem, .. } => {
                refuse_square(findings, places, player.index(), *square, problem, &objection);
                position.players[player.index()] = PlayerPosition::default();
            }
            PositionError::Round => {
                report(findings, places.round.as_ref(), &objection);
                position.round = 1;
            }
            PositionError::Pot => {
                let help = "write `free_parking = true` under `[rules]`";
                report(findings, places.pot.as_ref(), &objection).set_help(help);
                position.pot = None;
            }
            _ => {
                let mentions = places.seats.iter().flat_map(|seat| &seat.mentions);
                let last_built = mentions.rev().find(|(key, ..)| *key == "houses");
                report(findings, last_built.map(|(_, _, span)| span), &objection);
            }
        }
        if position == before {
            return;
        }
    }
}

fn report<'a>(
    findings: &'a mut Findings<'_>,
    span: Option<&Span>,
    objection: &PositionError,
) -> &'a mut Diagnostic {
    match span {
        Some(span) => findings.error(span, objection),
        None => findings.error_in_whole(objection),
    }
}

fn refuse_square(
    findings: &mut Findings<'_>,
    places: &Places<'_>,
    index: usize,
    square: Square,
    problem: &str,
    objection: &PositionError,
) {
    let seat = &places.seats[index];
    let hints = [("built", "houses"), ("mortgaged", "mortgaged"), ("own", "owns")];
    let key = hints.iter().find(|(word, _)| problem.contains(word)).map_or("square", |hint| hint.1);
    let span = seat.mention(key, square).unwrap_or(&seat.span);
    let owners = places.seats.iter().filter(|seat| seat.position.owns.contains(square));
    let owners: Vec<&str> = owners.map(|seat| seat.player.name()).collect();
    match key {
        "owns" if owners.len() > 1 => {
            findings.error(span, format!("{objection}: {}", owners.join(" and ")))
        }
        _ => findings.error(span, format!("for {}, {objection}", seat.player.name())),
    };
}
