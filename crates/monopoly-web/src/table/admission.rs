//! Letting another browser into a seat: by a private link, or by a player's leave.
//!
//! Whoever has the seat keeps it too, so neither way can lock a player out.

use monopoly_core::PlayerId;
use monopoly_session::Message;

use super::GameTable;
use crate::refusal::{Code, Refusal};
use crate::secrets::{Holder, Token, fresh_code};

/// A browser that is refused this often may ask no more, so that nobody can pester a table.
const MOST_REFUSALS: usize = 2;
const REFUSALS_KEPT: usize = 64;

/// The requests for seats. They are not stored.
#[derive(Default)]
pub(super) struct Claims {
    open: Vec<Claim>,
    refused: Vec<Holder>,
}

struct Claim {
    by: Holder,
    seat: PlayerId,
    /// Shown to the asker and to those who answer, so that they know who is asking.
    code: u16,
}

impl Claims {
    pub(super) fn keep_those_of(&mut self, connected: &[Holder]) {
        self.open.retain(|claim| connected.contains(&claim.by));
    }
}

impl GameTable {
    /// Lets whoever has that `key` into the seats of `holder`.
    pub(super) fn add_key(&mut self, holder: &Holder, key: &Holder) -> Result<(), Refusal> {
        let seats = self.arrangement.seats_of(holder);
        Code::NotYours.unless(!seats.is_empty(), Message::OnlyAPlayer)?;
        for seat in seats {
            self.arrangement.seats[seat.index()].admit(key);
        }
        Ok(())
    }

    pub(super) fn use_key(&mut self, holder: &Holder, key: String) -> Result<(), Refusal> {
        let key = Token::shown_or_fresh(Some(key)).ok();
        let seats = key.map(|key| self.arrangement.seats_of(&key.holder())).unwrap_or_default();
        Code::NotYours.unless(!seats.is_empty(), Message::BadPrivateLink)?;
        seats.iter().for_each(|seat| self.let_in(holder, seat));
        Ok(())
    }

    /// In a lobby anyone can sit down, and could then agree to their own request. So nobody can ask.
    pub(super) fn ask_for_seat(
        &mut self,
        by: &Holder,
        seat: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        if let Some(seat) = seat {
            self.arrangement.seat_mut(seat)?;
            Code::NotNow.unless(self.in_play()?.view().is_in(seat), Message::SeatIsOut)?;
            Code::NotNow
                .unless(!self.arrangement.seats_of(by).contains(seat), Message::SeatIsYours)?;
            let refusals = self.claims.refused.iter().filter(|&refused| refused == by).count();
            Code::NotNow.unless(refusals < MOST_REFUSALS, Message::AskedTooOften)?;
        }
        let open = &mut self.claims.open;
        open.retain(|claim| claim.by != *by);
        let code =
            std::iter::repeat_with(fresh_code).find(|&new| open.iter().all(|it| it.code != new));
        open.extend(seat.zip(code).map(|(seat, code)| Claim { by: by.clone(), seat, code }));
        Ok(())
    }

    /// The seat that `holder` has asked for, and the request's code.
    pub(crate) fn claim_of(&self, holder: &Holder) -> Option<(PlayerId, u16)> {
        self.claims.open.iter().find(|claim| claim.by == *holder).map(|it| (it.seat, it.code))
    }

    /// The seat and the code of the oldest request that `holder` may answer.
    pub(crate) fn claim_to_answer(&self, holder: &Holder) -> Option<(PlayerId, u16)> {
        let claim = self.claims.open.iter().find(|claim| self.may_answer(holder, claim))?;
        Some((claim.seat, claim.code))
    }

    /// A person who is here answers for their own seat. For any other seat, any player may.
    fn may_answer(&self, holder: &Holder, claim: &Claim) -> bool {
        let is_attended = self.arrangement.seats[claim.seat.index()].holder.is_some()
            && !self.away().contains(claim.seat);
        claim.by != *holder
            && match is_attended {
                true => self.arrangement.seats_of(holder).contains(claim.seat),
                false => self.arrangement.takes_part(holder),
            }
    }

    pub(super) fn admit(
        &mut self,
        holder: &Holder,
        code: u16,
        agrees: bool,
    ) -> Result<(), Refusal> {
        self.arrangement.require_part(holder)?;
        let place = self.claims.open.iter().position(|claim| claim.code == code);
        let place = place.ok_or_else(|| Code::Stale.because(Message::NobodyAsks))?;
        Code::NotYours
            .unless(self.may_answer(holder, &self.claims.open[place]), Message::SeatNotYours)?;
        let Claim { by, seat, .. } = self.claims.open.remove(place);
        if agrees {
            self.let_in(&by, seat);
        } else {
            self.claims.refused.insert(0, by);
            self.claims.refused.truncate(REFUSALS_KEPT);
        }
        Ok(())
    }

    fn let_in(&mut self, newcomer: &Holder, player: PlayerId) {
        let seat = &mut self.arrangement.seats[player.index()];
        let was_computer = seat.holder.is_none();
        if !seat.admit(newcomer) {
            return;
        }
        if was_computer {
            self.set_human(player, true, Message::TakesOver { player });
        } else if let Ok(live) = self.in_play() {
            live.tell(Message::JoinsSeat { player });
        }
        self.welcome_back(newcomer);
    }
}
