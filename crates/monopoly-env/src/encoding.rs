//! How a game is put to an agent.

use monopoly_core::Board;

use crate::{ActionTable, Features};

/// The actions and the features of one board, and whether agents deal.
#[derive(Clone, Debug)]
pub struct Encoding {
    actions: ActionTable,
    features: Features,
    pub(crate) deals: bool,
}

impl Encoding {
    /// The encoding of games on `board`. Without `deals`, an agent makes no offers, and those
    /// that are made to it are declined. The indices stay the same.
    pub fn new(board: &Board, deals: bool) -> Self {
        Self { actions: ActionTable::new(board), features: Features::new(board), deals }
    }

    /// What each index means.
    pub fn actions(&self) -> &ActionTable {
        &self.actions
    }

    /// What each number of an observation means.
    pub fn features(&self) -> &Features {
        &self.features
    }
}
