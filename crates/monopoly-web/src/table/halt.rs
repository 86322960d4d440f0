//! Why a game stands still, and stopping it or taking a move back.

use monopoly_core::{PlayerId, Players};
use monopoly_session::Message;
use serde::Serialize;
use ts_rs::TS;

use super::GameTable;
use crate::refusal::{Code, Refusal};
use crate::secrets::Holder;

/// Why no computer moves and no clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Halt {
    Paused,
    /// A player has asked to take a move back, and not everyone has answered.
    TakingBack,
    /// No person is playing, and no player who is here has said that the game may go on.
    Unattended,
}

impl GameTable {
    pub(crate) fn halt(&self) -> Option<Halt> {
        self.game.as_ref().filter(|live| !live.session.is_over())?;
        let (people, away) = (self.arrangement.seats_where(|it| it.holder.is_some()), self.away());
        let is_watched = !self.is_founder_away() || !(people - away).is_empty();
        if self.arrangement.is_paused {
            Some(Halt::Paused)
        } else if self.agreed_to_take_back.is_some() && self.last_mover().is_some() {
            Some(Halt::TakingBack)
        } else if (self.playing() - away).is_empty()
            && !(self.pacing.is_left_to_computers && is_watched)
        {
            Some(Halt::Unattended)
        } else {
            None
        }
    }

    /// The seats that people are playing: not bankrupt, and with no stand-in.
    fn playing(&self) -> Players {
        let Some(view) = self.game.as_ref().map(|live| live.view()) else { return Players::NONE };
        view.players_in().iter().filter(|&player| view.is_human(player)).collect()
    }

    pub(super) fn pause(&mut self, host: &Holder, on: bool) -> Result<(), Refusal> {
        self.require_host(host)?;
        let is_news = self.arrangement.is_paused != on;
        let live = self.in_play()?;
        if is_news {
            live.tell(if on { Message::GamePaused } else { Message::GameGoesOn });
        }
        self.arrangement.is_paused = on;
        Ok(())
    }

    pub(super) fn stop(&mut self, host: &Holder) -> Result<(), Refusal> {
        self.require_host(host)?;
        let stopped = self.in_play()?.narrate(|session, narrator| session.stop(narrator));
        stopped.map_err(|why| Code::NotNow.because(why))
    }

    /// Whose move could be taken back, where the host allows that.
    fn last_mover(&self) -> Option<PlayerId> {
        self.game.as_ref().filter(|_| self.arrangement.options.take_backs)?.session.may_take_back()
    }

    /// Whose move `holder` may ask to take back, or is being asked about.
    pub(crate) fn may_take_back(&self, holder: &Holder) -> Option<PlayerId> {
        let (mover, own) = (self.last_mover()?, self.arrangement.seats_of(holder));
        let is_asked = self.agreed_to_take_back.is_some() && !own.is_empty();
        (own.contains(mover) || is_asked).then_some(mover)
    }

    /// Whether nothing more is needed from `holder`, while a player asks to take a move back.
    pub(crate) fn has_agreed_to_take_back(&self, holder: &Holder) -> bool {
        let own = self.arrangement.seats_of(holder) & self.playing();
        self.agreed_to_take_back.is_some_and(|agreed| (own - agreed).is_empty())
    }

    /// The move is taken back once every person who is playing agrees. Any player's no ends it.
    pub(super) fn take_back(&mut self, holder: &Holder, agrees: bool) -> Result<(), Refusal> {
        self.require_player_in_game(holder)?;
        Code::NotNow.unless(self.arrangement.options.take_backs, Message::TakeBacksNotAllowed)?;
        Code::NotNow.unless(self.may_take_back(holder).is_some(), Message::NothingToTakeBack)?;
        let agreed =
            self.agreed_to_take_back.take().unwrap_or_default() | self.arrangement.seats_of(holder);
        if agrees && (self.playing() - agreed).is_empty() {
            self.in_play()?.take_back();
        } else if agrees {
            self.agreed_to_take_back = Some(agreed);
        }
        Ok(())
    }
}
