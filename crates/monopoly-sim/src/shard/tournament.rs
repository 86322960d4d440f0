//! Shards of tournaments.

use serde::{Deserialize, Serialize};

use super::header::{Header, Part, check_complete};
use crate::tournament::{Field, Scores};
use crate::{MergeError, Tournament, TournamentResult};

/// The exact totals of one shard of a [`Tournament`], to store as a
/// [`ShardResult`](crate::ShardResult) is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentShard {
    /// Its games are counted in deals.
    header: Header,
    field: Field,
    scores: Scores,
}

impl TournamentShard {
    /// The `result` that running `tournament` gave.
    pub fn new(tournament: &Tournament, result: &TournamentResult) -> Self {
        let header = Header::new(&tournament.deals, result.scores.deals);
        Self { header, field: result.field.clone(), scores: result.scores.clone() }
    }

    /// Joins all the shards of a tournament, in any order, into exactly what the whole would give.
    ///
    /// # Errors
    /// As [`merge`](crate::merge).
    pub fn merge(shards: &[Self]) -> Result<TournamentResult, MergeError> {
        let Self { header, field, .. } = check_complete(shards)?;
        let mut scores = Scores::new(field.names.len());
        shards.iter().for_each(|shard| scores.merge(&shard.scores));
        Ok(TournamentResult::new(field.clone(), scores, header.seed, header.batch_games))
    }
}

impl Part for TournamentShard {
    fn header(&self) -> Header {
        self.header.clone()
    }

    fn adds_up(&self) -> bool {
        self.scores.deals == self.header.games && self.field.fits(&self.scores)
    }

    fn own_difference(&self, other: &Self) -> Option<&'static str> {
        if self.field.names != other.field.names {
            Some("the players")
        } else {
            (self.field.schedule != other.field.schedule).then_some("the number of seats")
        }
    }
}
