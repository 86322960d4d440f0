//! One thing that a player might do.

use monopoly_core::{Action, ActionParts, View};
use monopoly_report::Commentary;
use serde::Serialize;

use crate::refusal::sentence;

/// A button. The page sends its `action` back without reading it.
#[derive(Serialize)]
pub(in crate::show) struct Choice {
    label: String,
    /// The action in full, where the label is short for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    action: ActionParts,
    /// Why it cannot be done now.
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<String>,
    /// A question to ask first, because the action ends his game.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'static str>,
}

impl Choice {
    pub(in crate::show) fn new(action: Action, view: View<'_>, words: &Commentary) -> Self {
        Self {
            label: words.action(&action, view),
            description: None,
            action: action.into(),
            refusal: view.check(action).err().map(|why| sentence(words.refusal(&why))),
            warning: (action == Action::GoBankrupt).then_some("Give up, and leave the game?"),
        }
    }

    pub(in crate::show) fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), description: Some(self.label), ..self }
    }
}
