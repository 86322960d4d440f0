//! One table: its seats, its game, and who may do what there. It knows nothing of connections.

mod arrangement;
mod game;
mod pacing;
mod stored;
mod ticks;

use std::time::Instant;

use arrangement::Absence;
pub(crate) use arrangement::{Arrangement, Pace, Seat, TableOptions, checked_name};
pub(crate) use game::LiveGame;
use monopoly_core::{Action, ActionParts, Decision, Money, PlayerId};
use monopoly_session::Message;
use pacing::Pacing;

use crate::Options;
use crate::refusal::{Code, Refusal};
use crate::request::Change;
use crate::secrets::Holder;

pub(crate) struct GameTable {
    pub(crate) arrangement: Arrangement,
    /// None while people are taking their seats.
    pub(crate) game: Option<LiveGame>,
    pacing: Pacing,
}

impl GameTable {
    pub(crate) fn new(arrangement: Arrangement, game: Option<LiveGame>) -> Self {
        Self { arrangement, game, pacing: Pacing::new(Instant::now()) }
    }

    /// Does what `holder` asks. After a refusal nothing has changed.
    pub(crate) fn change(
        &mut self,
        holder: &Holder,
        change: Change,
        server: &Options,
    ) -> Result<(), Refusal> {
        match change {
            Change::Sit { name } => self.lobby()?.sit(holder, &name)?,
            Change::Remove { seat, name } => self.lobby()?.remove(holder, seat, &name)?,
            Change::AddComputer => {
                let lobby = self.lobby_of(holder)?;
                let last_computer = lobby.seats.iter().rfind(|seat| seat.holder.is_none());
                lobby.add_computer(last_computer.map(|seat| seat.level).unwrap_or_default())?;
            }
            Change::SetLevel { seat, level } => {
                self.lobby_of(holder)?.seat_mut(seat)?.level = level;
            }
            Change::SetRules { rules } => {
                let lobby = self.lobby_of(holder)?;
                rules.rules(&server.rules)?;
                lobby.rules = rules;
            }
            Change::SetOptions { options } => {
                self.arrangement.require_host(holder)?;
                self.arrangement.options = options;
                self.pacing.asked = None;
            }
            Change::Start => {
                let rules = self.lobby_of(holder)?.rules.rules(&server.rules)?;
                self.game = Some(LiveGame::start(&self.arrangement, &rules, server.seed)?);
                self.pacing = Pacing::new(Instant::now());
            }
            Change::Act { step, action, amount } => self.act(holder, step, action, amount)?,
            Change::AskToAct { seat } => {
                self.arrangement.require_seat(holder, seat)?;
                let has_asked = self.in_play()?.session.ask_to_act(seat);
                Code::NotNow.unless(has_asked, Message::CannotAskNow)?;
            }
            Change::StandIn { seat, on } => {
                self.arrangement.require_seat(holder, seat)?;
                self.in_play()?;
                self.set_absence(seat, on.then_some(Absence::Choice));
            }
            Change::Skip => {
                // Watchers may hurry only a game that has no people left to disturb.
                let view = self.in_play()?.view();
                if view.players_in().iter().any(|player| view.is_human(player)) {
                    self.arrangement.require_part(holder)?;
                }
                (self.pacing.is_hurried, self.pacing.shown_at) = (true, Instant::now());
            }
        }
        Ok(())
    }

    /// Gives `holder` back the seats that he lost to the clock. False if there are none.
    pub(crate) fn welcome_back(&mut self, holder: &Holder) -> bool {
        let seats = self.arrangement.seats_of(holder).iter();
        let is_lost =
            |seat: &PlayerId| self.arrangement.seats[seat.index()].absence == Some(Absence::Clock);
        let lost: Vec<PlayerId> = seats.filter(is_lost).collect();
        lost.iter().for_each(|&seat| self.set_absence(seat, None));
        !lost.is_empty()
    }

    /// The game and its decision, if that is for `holder` to make.
    pub(crate) fn decision_of(&self, holder: &Holder) -> Result<(&LiveGame, Decision), Refusal> {
        let live = self.game.as_ref().ok_or_else(not_in_play)?;
        let seats = self.arrangement.seats_of(holder);
        let decision = live.session.awaited().filter(|decision| seats.contains(decision.player()));
        Ok((live, decision.ok_or_else(|| Code::NotYours.because(Message::NotYourDecision))?))
    }

    pub(crate) fn require_over(&self) -> Result<(), Refusal> {
        let is_over = self.game.as_ref().is_some_and(|live| live.session.is_over());
        is_over.then_some(()).ok_or_else(Refusal::not_over)
    }

    fn act(
        &mut self,
        holder: &Holder,
        step: u64,
        action: ActionParts,
        amount: Option<Money>,
    ) -> Result<(), Refusal> {
        let is_current = self.in_play()?.narration.actions_taken() == step;
        Code::Stale.unless(is_current, Message::GameMovedOn)?;
        self.decision_of(holder)?;
        let (live, action) = (self.in_play()?, as_meant(action, amount)?);
        let acted = live.narrate(|session, narrator| session.act(action, narrator));
        acted.map_err(|why| Code::Illegal.because(live.words.refusal(&why)))?;
        self.pacing.is_hurried = false;
        Ok(())
    }

    fn set_absence(&mut self, player: PlayerId, absence: Option<Absence>) {
        let before =
            std::mem::replace(&mut self.arrangement.seats[player.index()].absence, absence);
        if let Ok(live) = self.in_play()
            && before.is_some() != absence.is_some()
        {
            live.set_human(player, absence.is_none());
        }
    }

    fn lobby(&mut self) -> Result<&mut Arrangement, Refusal> {
        Code::NotNow.unless(self.game.is_none(), Message::GameHasBegun)?;
        Ok(&mut self.arrangement)
    }

    fn lobby_of(&mut self, host: &Holder) -> Result<&mut Arrangement, Refusal> {
        self.arrangement.require_host(host)?;
        self.lobby()
    }

    fn in_play(&mut self) -> Result<&mut LiveGame, Refusal> {
        self.game.as_mut().filter(|live| !live.session.is_over()).ok_or_else(not_in_play)
    }
}

fn not_in_play() -> Refusal {
    Code::NotNow.because(Message::NoGameHere)
}

/// `action`, with the `amount` that was typed for it.
fn as_meant(action: ActionParts, amount: Option<Money>) -> Result<Action, Refusal> {
    let is_bid = action.amount.is_some();
    Code::Malformed.unless(is_bid || amount.is_none(), Message::OnlyBidsTakeAmounts)?;
    let typed = ActionParts { amount: amount.or(action.amount), ..action };
    Action::try_from(typed).map_err(|missing| Code::Malformed.because(missing))
}
