//! The turn in progress, written down and read back.

use super::document::{StoredStage, StoredTurn};
use super::{SnapshotError, require};
use crate::board::{CARDS_PER_MOVE, DOUBLES_TO_JAIL};
use crate::state::{Stage, Turn};
use crate::{Money, Ruleset, Setting, Throw, View};

impl StoredTurn {
    pub(super) fn of(turn: &Turn) -> Self {
        Self {
            player: turn.player,
            stage: StoredStage::of(turn),
            last_throw: (turn.throw != Throw::NONE).then(|| turn.throw.faces().collect()),
            throws_again: turn.throws_again,
            doubles: turn.doubles,
            cards_drawn: turn.cards_drawn,
            offers_made: turn.offers_made,
            free_actions: turn.free_actions,
        }
    }

    /// The turn, if it fits the players and deeds in `view`.
    pub(super) fn restore(&self, view: View<'_>) -> Result<Turn, SnapshotError> {
        let (stage, due) = self.stage.restore();
        require(view.players().contains(self.player), "the player on turn is not in the game")?;
        require(self.fits(view, stage), "the player on turn cannot be at that stage of it")?;
        require((Money::ZERO..=Money::BANK_LIMIT).contains(&due), "a bill is out of range")?;
        let will_throw = self.throws_again || matches!(stage, Stage::BeforeThrow | Stage::Throw);
        let most_doubles = DOUBLES_TO_JAIL - u8::from(will_throw);
        require(self.doubles <= most_doubles, "the turn has had too many doubles")?;
        require(self.cards_drawn <= CARDS_PER_MOVE, "the move has drawn too many cards")?;
        let throw = self.last_throw.as_ref().map(|faces| throw_of(view.rules, faces));
        Ok(Turn {
            player: self.player,
            stage,
            throw: throw.transpose()?.unwrap_or(Throw::NONE),
            throws_again: self.throws_again,
            doubles: self.doubles,
            cards_drawn: self.cards_drawn,
            offers_made: self.offers_made,
            free_actions: self.free_actions,
            due,
        })
    }

    fn fits(&self, view: View<'_>, stage: Stage) -> bool {
        let (player, square) = (self.player, view.square(self.player));
        match stage {
            Stage::Over => true,
            Stage::AfterThrow if !self.throws_again => true,
            _ if !view.is_in(player) => false,
            Stage::LeaveJail | Stage::FinePaid => {
                view.is_in_jail(player) && self.last_throw.is_some()
            }
            Stage::Buy => view.unowned().contains(square),
            Stage::Rent | Stage::Notice => view.owner(square).is_some_and(|owner| owner != player),
            Stage::FineOrChance => !view.rules.is_simple(),
            _ => true,
        }
    }
}

impl StoredStage {
    fn of(turn: &Turn) -> Self {
        match turn.stage {
            Stage::Opening => Self::Opening,
            Stage::OpeningOnLanding => Self::OpeningOnLanding,
            Stage::BetweenTurns => Self::BetweenTurns,
            Stage::BeforeThrow => Self::BeforeThrow,
            Stage::Throw => Self::Throwing,
            Stage::LeaveJail => Self::ThirdMiss,
            Stage::FinePaid => Self::PayingJailFine,
            Stage::Land => Self::Landing,
            Stage::Buy => Self::Buying,
            Stage::Rent => Self::RentDue(turn.due),
            Stage::Notice => Self::RentDodged(turn.due),
            Stage::FineOrChance => Self::FineOrChance(turn.due),
            Stage::AfterThrow => Self::AfterThrow,
            Stage::Over => Self::GameOver,
        }
    }

    /// The stage, and what is due at it.
    fn restore(self) -> (Stage, Money) {
        let stage = match self {
            Self::Opening => Stage::Opening,
            Self::OpeningOnLanding => Stage::OpeningOnLanding,
            Self::BetweenTurns => Stage::BetweenTurns,
            Self::BeforeThrow => Stage::BeforeThrow,
            Self::Throwing => Stage::Throw,
            Self::ThirdMiss => Stage::LeaveJail,
            Self::PayingJailFine => Stage::FinePaid,
            Self::Landing => Stage::Land,
            Self::Buying => Stage::Buy,
            Self::RentDue(rent) => return (Stage::Rent, rent),
            Self::RentDodged(rent) => return (Stage::Notice, rent),
            Self::FineOrChance(fine) => return (Stage::FineOrChance, fine),
            Self::AfterThrow => Stage::AfterThrow,
            Self::GameOver => Stage::Over,
        };
        (stage, Money::ZERO)
    }
}

/// A throw of dice of any allowed size, because the size may have changed since it was made.
pub(super) fn throw_of(rules: &Ruleset, faces: &[u8]) -> Result<Throw, SnapshotError> {
    let sides = 1..=*Setting::DiceSides.kind().range().end();
    let can_show = faces.len() == rules.dice().count().into()
        && faces.iter().all(|&face| sides.contains(&face.into()));
    require(can_show, "the dice cannot show a throw that is listed")?;
    Ok(Throw::new(faces[0], faces.get(1).copied().unwrap_or(0)))
}
