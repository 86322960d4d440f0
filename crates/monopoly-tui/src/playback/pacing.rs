//! What moves for each event, and how much time it deserves.

use monopoly_core::{Event, Party, Reason, View};

use super::beat::{Motion, Rest};

pub(super) fn motion_of(event: &Event, view: View<'_>) -> Motion {
    match *event {
        Event::Moved { player, from, to, backwards, .. } => {
            let (behind, ahead) = if backwards { (to, from) } else { (from, to) };
            Motion::Walk { player, to, squares: view.board().distance(behind, ahead), backwards }
        }
        Event::Paid { payer, payee, amount, .. } => Motion::Cash { payer, payee, amount },
        _ => Motion::None,
    }
}

pub(super) fn rest_after(event: &Event, view: View<'_>, is_told: bool) -> Rest {
    use Reason::{BuildingSale, Card, IncomeTax, JailFine, Mortgage, Rent, Salary, SuperTax};
    let is_person = |party: Party| party.player().is_some_and(|player| view.is_human(player));
    match *event {
        Event::TurnEnded { player, .. } if !view.is_human(player) => Rest::BetweenGoes,
        _ if !is_told => Rest::None,
        Event::Bankrupt { .. } => Rest::Out,
        // Nobody is asked about these, so a person needs time to see what has befallen him.
        Event::Paid { payer, payee, reason: Rent(_) | IncomeTax | SuperTax | JailFine, .. }
            if is_person(payer) || is_person(payee) =>
        {
            Rest::Long
        }
        Event::Jailed { player, .. } if view.is_human(player) => Rest::Long,
        Event::CardDrawn { .. }
        | Event::Cheated { .. }
        | Event::StalemateReset
        | Event::GameOver { .. } => Rest::Long,
        Event::Paid { reason: Salary | Card | Mortgage(_) | BuildingSale(_), .. }
        | Event::Built { .. }
        | Event::SoldBuildings { .. }
        | Event::DeedMoved { .. }
        | Event::JailCardMoved { .. }
        | Event::Declined { .. }
        | Event::DroppedOut { .. } => Rest::Short,
        _ => Rest::Usual,
    }
}
