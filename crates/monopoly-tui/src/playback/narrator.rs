//! Turning events into lines of the log, and animations to show.

use monopoly_core::{
    Event, Observer, Offer, Party, PlayerId, Question, Reason, SpeedFace, Square, Throw, View,
};

use super::animation::{Animation, Motion, Pause, motion_of, pause_after};
use super::{Playback, speech};
use crate::log::Log;
use crate::names::Names;

/// Observes one step of the game, and adds to the log and to the animations.
pub(crate) struct Narrator<'a> {
    names: &'a Names,
    log: &'a mut Log,
    playback: &'a mut Playback,
    /// A throw and its move share a line, so that a small screen holds a whole round.
    unlogged_throw: Option<(PlayerId, Throw)>,
    unlogged_second_move: Option<String>,
    /// The offer that was waiting for an answer when this step began.
    open_offer: Option<Offer>,
    /// Whether a refusal in this step is an impolite one.
    pub(crate) is_rude: bool,
}

impl<'a> Narrator<'a> {
    /// For the step that begins at `view`.
    pub(crate) fn new(
        view: View<'_>,
        names: &'a Names,
        log: &'a mut Log,
        playback: &'a mut Playback,
    ) -> Self {
        let open_offer = match view.decision().map(|asked| asked.question()) {
            Some(Question::Offer(talks)) => Some(talks.offer),
            _ => None,
        };
        Self {
            names,
            log,
            playback,
            unlogged_throw: None,
            unlogged_second_move: None,
            open_offer,
            is_rude: false,
        }
    }

    pub(crate) fn finish(mut self) {
        self.log_throw();
    }

    fn log_throw(&mut self) {
        if let Some((player, dice)) = self.unlogged_throw.take() {
            self.log.add(Some(player), self.throw(player, dice) + ".");
        }
    }

    fn throw(&self, player: PlayerId, dice: Throw) -> String {
        let thrown = match dice.faces().next() {
            Some(face) if dice.is_triple() => format!("triple {face}"),
            Some(face) if dice.is_double() && dice.speed_die().is_none() => {
                format!("double {face}")
            }
            _ => monopoly_report::throw(dice),
        };
        format!("{} throws {thrown}", self.names.name(player))
    }

    /// The log's line for `event`, if it has one of its own.
    fn line(&mut self, event: &Event, view: View<'_>) -> Option<String> {
        let news = self.names.words.news(event, view);
        match (event, self.unlogged_throw) {
            (Event::Paid { reason: Reason::Deal, .. }, _) => None,
            // Mr. Monopoly's move is told once, when the token has arrived.
            (Event::SentOn { .. }, _) => {
                self.unlogged_second_move = news;
                None
            }
            (Event::Moved { .. }, _) if self.unlogged_second_move.is_some() => {
                self.unlogged_second_move.take()
            }
            (Event::Moved { .. } | Event::StayedInJail { .. }, Some((player, dice))) => {
                self.unlogged_throw = None;
                let news = news?;
                let sequel = news.strip_prefix(self.names.name(player)).unwrap_or(&news);
                let throw = self.throw(player, dice);
                let comma = if dice.speed_die() == Some(SpeedFace::MrMonopoly) { "," } else { "" };
                Some(format!("{throw}{comma} and{sequel}"))
            }
            (&Event::Declined { player, deed, .. }, _)
                if !view.can_raise(player, view.board().price(deed)) =>
            {
                Some(format!(
                    "{} cannot afford {}.",
                    self.names.name(player),
                    self.names.words.square(deed)
                ))
            }
            _ => news,
        }
    }

    /// Says why landing on `square` leads to nothing, where a person would expect it to.
    fn explain_landing(&mut self, view: View<'_>, player: PlayerId, square: Square) {
        let (name, deed) = (self.names.name(player), self.names.words.square(square));
        let line = match view.owner(square).filter(|&owner| owner != player) {
            Some(_) if view.mortgaged().contains(square) => {
                format!("{deed} is mortgaged: no rent.")
            }
            Some(owner) if !view.collects_rent(owner) => {
                format!("{} is in jail: no rent.", self.names.name(owner))
            }
            None if view.unowned().contains(square) && !view.may_buy(player) => {
                format!("{name} must pass GO before buying.")
            }
            _ => return,
        };
        self.show(view, Some((player, line)), (Motion::None, Pause::Usual));
    }

    fn show(&mut self, view: View<'_>, line: Option<(PlayerId, String)>, how: (Motion, Pause)) {
        if line.is_some() {
            self.log_throw();
        }
        let before = self.log.end();
        if let Some((player, text)) = line {
            self.log.add(Some(player), text);
        }
        let (log_end, (motion, pause)) = ((before, self.log.end()), how);
        self.playback.animations.push_back(Animation {
            game: view.imagine(0),
            log_end,
            motion,
            pause,
        });
    }

    fn say(&mut self, view: View<'_>, offer: &Offer, speaker: PlayerId, words: &str) {
        let line = format!("{}: \"{words}\"", self.names.name(speaker));
        // A person knows what he said, and needs no time to read it.
        let is_brief = view.is_human(speaker) && !is_between_people(view, offer);
        let pause = if is_brief { Pause::Short } else { Pause::Speech };
        self.show(view, Some((speaker, line)), (Motion::None, pause));
    }

    fn accept(&mut self, view: View<'_>, offer: &Offer) {
        self.say(view, offer, offer.to, speech::acceptance(self.log.end()));
        let (from, to) = (self.names.name(offer.from), self.names.name(offer.to));
        let line = format!("Deal: {from} gives {to} {}.", self.names.words.terms(offer));
        let has_person = view.is_human(offer.from) || view.is_human(offer.to);
        let pause = if has_person { Pause::Usual } else { Pause::Deal };
        self.show(view, Some((offer.from, line)), (Motion::None, pause));
    }

    fn refuse(&mut self, view: View<'_>, offer: &Offer) {
        let variety = self.log.end();
        if !self.is_rude {
            return self.say(view, offer, offer.to, speech::refusal(variety));
        }
        let [insult, retort] = speech::quarrel(variety);
        self.say(view, offer, offer.to, insult);
        if !view.is_human(offer.from) {
            self.say(view, offer, offer.from, retort);
        }
    }
}

impl Observer for Narrator<'_> {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        match *event {
            // The board shows what everyone starts with.
            _ if view.turns() == 0 => {}
            Event::Threw { player, dice, .. } => {
                self.log_throw();
                self.unlogged_throw = Some((player, dice));
                let by_computer = dice.is_double() && !view.is_human(player);
                self.show(
                    view,
                    None,
                    (Motion::Dice, if by_computer { Pause::Double } else { Pause::None }),
                );
            }
            Event::TurnBegan { round, .. } => {
                self.log.begin_round(round);
                self.show(view, None, (Motion::None, Pause::None));
            }
            Event::Offered { offer, counter, .. } => {
                let earlier = self.open_offer.filter(|_| counter);
                let words = earlier
                    .and_then(|earlier| speech::haggle(&self.names.words, &offer, &earlier))
                    .unwrap_or_else(|| speech::offer(&self.names.words, &offer, counter));
                self.say(view, &offer, offer.from, &words);
            }
            Event::Accepted { offer, .. } => self.accept(view, &offer),
            Event::Refused { offer, .. } => self.refuse(view, &offer),
            _ => {
                let line = self.line(event, view).map(|line| (subject(event, view), line));
                let pause = pause_after(event, view, line.is_some());
                self.show(view, line, (motion_of(event, view), pause));
                if let Event::Moved { player, to, .. } = *event {
                    self.explain_landing(view, player, to);
                }
            }
        }
    }
}

fn is_between_people(view: View<'_>, offer: &Offer) -> bool {
    view.is_human(offer.from) && view.is_human(offer.to)
}

/// The player in whose colour `event` is told.
fn subject(event: &Event, view: View<'_>) -> PlayerId {
    match *event {
        Event::Bid { player, .. }
        | Event::DroppedOut { player, .. }
        | Event::SoldBuildings { player, .. }
        | Event::Built { player, .. }
        | Event::Wanted { player, .. }
        | Event::BidToBuild { player, .. }
        | Event::LeftBuildingAuction { player, .. }
        | Event::BuildingAuctionEnded { winner: Some(player), .. }
        | Event::AuctionEnded { winner: Some(player), .. }
        | Event::DeedMoved { to: Some(player), .. }
        | Event::Paid { payer: Party::Player(player), .. }
        | Event::Paid { payee: Party::Player(player), .. } => player,
        Event::InDebt { bill, .. } | Event::Bankrupt { bill, .. } => bill.debtor,
        Event::GameOver { outcome, .. } => outcome.winner,
        _ => view.on_turn(),
    }
}
