//! A deal that is being drawn up.

use monopoly_core::{Action, Offer, View};
use monopoly_report::Commentary;
use serde::Serialize;

use super::prompt::Choice;

/// What a player is told of the terms that he has chosen so far.
#[derive(Serialize)]
pub(crate) struct DealPreview {
    notes: Vec<String>,
    /// Makes the offer, or says why it cannot be made.
    send: Choice,
}

impl DealPreview {
    pub(crate) fn of(offer: &Offer, view: View<'_>, words: &Commentary) -> Self {
        let (action, label) = match view.negotiation() {
            Some(_) => (Action::Counter(*offer), "Make this counter-offer"),
            None => (Action::Propose(*offer), "Make this offer"),
        };
        let notes = match view.check(action) {
            Ok(()) => [vec![words.offer(offer) + "."], words.consequences(offer, view)].concat(),
            Err(_) => Vec::new(),
        };
        Self { notes, send: Choice::new(action, view, words).labelled(label) }
    }
}
