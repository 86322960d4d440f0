//! Everyone's chance where the board stands, played out on another thread.

use monopoly_core::{Game, PlayerId};
use monopoly_sim::Reviewer;

use crate::background::{Abandoned, Background};

pub(super) struct Chances {
    coming: Option<Background<Option<Vec<f64>>>>,
    /// By seat.
    known: Option<Vec<f64>>,
}

impl Chances {
    pub(super) fn ask(game: &Game) -> Self {
        let game = game.clone();
        let coming = Background::start(move |is_unwanted, _| {
            let chances =
                Reviewer::new().cancelled_by(is_unwanted).win_chances(game.view()).ok()?;
            Some(game.view().players().iter().map(|player| chances.of(player).estimate()).collect())
        });
        Self { coming: Some(coming), known: None }
    }

    /// Those that the review has played out already.
    pub(super) fn known(by_seat: Vec<f64>) -> Self {
        Self { coming: None, known: Some(by_seat) }
    }

    /// Takes the chances, if they have come.
    pub(super) fn collect(&mut self) {
        self.known = match self.coming.as_ref().map(Background::latest) {
            None | Some(Ok(None)) => return,
            Some(Err(Abandoned)) => None,
            Some(Ok(Some(chances))) => chances,
        };
        self.coming = None;
    }

    pub(super) fn are_coming(&self) -> bool {
        self.coming.is_some()
    }

    pub(super) fn of(&self, player: PlayerId) -> Option<f64> {
        Some(self.known.as_ref()?[player.index()])
    }
}
