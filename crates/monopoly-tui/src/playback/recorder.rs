//! Turning events into lines of the log, and beats to show.

use monopoly_core::{Event, Observer, Offer, Party, PlayerId, Reason, Throw, View};

use super::beat::{Beat, Motion, Rest};
use super::speech;
use crate::session::{Cast, Log};

/// Hears one stretch of play.
pub(crate) struct Recorder<'a> {
    cast: &'a Cast,
    log: &'a mut Log,
    beats: &'a mut Vec<Beat>,
    /// A throw and its move share a line, so that a small screen holds a whole round.
    untold_throw: Option<(PlayerId, Throw)>,
    /// Whether a refusal in this stretch is an impolite one.
    pub(crate) is_rude: bool,
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(cast: &'a Cast, log: &'a mut Log, beats: &'a mut Vec<Beat>) -> Self {
        Self { cast, log, beats, untold_throw: None, is_rude: false }
    }

    pub(crate) fn finish(mut self) {
        self.tell_throw();
    }

    fn tell_throw(&mut self) {
        if let Some((player, dice)) = self.untold_throw.take() {
            self.log.add(Some(player), self.throw(player, dice) + ".");
        }
    }

    fn throw(&self, player: PlayerId, dice: Throw) -> String {
        let thrown = match dice.faces().next() {
            Some(face) if dice.is_double() => format!("double {face}"),
            _ => dice.to_string(),
        };
        format!("{} throws {thrown}", self.cast.name(player))
    }

    /// The log's line for `event`, if it has one of its own.
    fn line(&mut self, event: &Event, view: View<'_>) -> Option<String> {
        let news = self.cast.words.news(event, view);
        match (event, self.untold_throw) {
            (Event::TurnBegan { .. } | Event::Paid { reason: Reason::Deal, .. }, _) => None,
            (Event::Moved { .. } | Event::StayedInJail { .. }, Some((player, dice))) => {
                self.untold_throw = None;
                let news = news?;
                let sequel = news.strip_prefix(self.cast.name(player)).unwrap_or(&news);
                Some(format!("{} and{sequel}", self.throw(player, dice)))
            }
            _ => news,
        }
    }

    fn show(&mut self, view: View<'_>, line: Option<(PlayerId, String)>, how: (Motion, Rest)) {
        if line.is_some() {
            self.tell_throw();
        }
        let before = self.log.end();
        if let Some((player, text)) = line {
            self.log.add(Some(player), text);
        }
        let (told, (motion, rest)) = ((before, self.log.end()), how);
        self.beats.push(Beat { still: view.imagine(0), told, motion, rest });
    }

    fn say(&mut self, view: View<'_>, offer: &Offer, speaker: PlayerId, words: &str) {
        let line = format!("{}: \"{words}\"", self.cast.name(speaker));
        // A person knows what he said, and needn't wait for it to sink in.
        let is_brief = view.is_human(speaker) && !is_between_people(view, offer);
        let rest = if is_brief { Rest::Short } else { Rest::Speech };
        self.show(view, Some((speaker, line)), (Motion::None, rest));
    }

    fn accept(&mut self, view: View<'_>, offer: &Offer) {
        self.say(view, offer, offer.to, speech::acceptance(self.log.end()));
        let (from, to) = (self.cast.name(offer.from), self.cast.name(offer.to));
        let line = format!("Deal: {from} gives {to} {}.", self.cast.words.terms(offer));
        let has_person = view.is_human(offer.from) || view.is_human(offer.to);
        let rest = if has_person { Rest::Usual } else { Rest::Deal };
        self.show(view, Some((offer.from, line)), (Motion::None, rest));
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

impl Observer for Recorder<'_> {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        match *event {
            // The board shows what everyone starts with.
            _ if view.turns() == 0 => {}
            Event::Threw { player, dice, .. } => {
                self.tell_throw();
                self.untold_throw = Some((player, dice));
                let by_computer = dice.is_double() && !view.is_human(player);
                self.show(
                    view,
                    None,
                    (Motion::Dice, if by_computer { Rest::Double } else { Rest::None }),
                );
            }
            Event::Offered { offer, counter, .. } => {
                let words = speech::offer(&self.cast.words, &offer, counter);
                self.say(view, &offer, offer.from, &words);
            }
            Event::Accepted { offer, .. } => self.accept(view, &offer),
            Event::Refused { offer, .. } => self.refuse(view, &offer),
            _ => {
                let line = self.line(event, view).map(|line| (subject(event, view), line));
                let rest = rest_after(event, view, line.is_some());
                self.show(view, line, (motion_of(event, view), rest));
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
        | Event::AuctionEnded { winner: Some(player), .. }
        | Event::DeedMoved { to: Some(player), .. }
        | Event::Paid { payer: Party::Player(player), .. }
        | Event::Paid { payee: Party::Player(player), .. } => player,
        Event::InDebt { bill, .. } | Event::Bankrupt { bill, .. } => bill.debtor,
        Event::GameOver { outcome, .. } => outcome.winner,
        _ => view.on_turn(),
    }
}

fn motion_of(event: &Event, view: View<'_>) -> Motion {
    match *event {
        Event::Moved { player, from, to, backwards, .. } => {
            let (behind, ahead) = if backwards { (to, from) } else { (from, to) };
            Motion::Walk { player, to, squares: view.board().distance(behind, ahead), backwards }
        }
        Event::Paid { payer, payee, amount, .. } => Motion::Cash { payer, payee, amount },
        _ => Motion::None,
    }
}

fn rest_after(event: &Event, view: View<'_>, is_told: bool) -> Rest {
    use Reason::{BuildingSale, Card, IncomeTax, JailFine, Mortgage, Rent, Salary, SuperTax};
    let is_person = |party: Party| party.player().is_some_and(|player| view.is_human(player));
    match *event {
        Event::TurnEnded { player, .. } if !view.is_human(player) => Rest::BetweenGoes,
        _ if !is_told => Rest::None,
        Event::Bankrupt { .. } => Rest::Out,
        // Nobody is asked about these, so a person needs time to see what has befallen him.
        Event::Paid { payer, payee, reason: Rent(_) | IncomeTax | SuperTax | JailFine, .. }
            if is_person(payer) || is_person(payee) =>
        {
            Rest::Long
        }
        Event::Jailed { player, .. } if view.is_human(player) => Rest::Long,
        Event::CardDrawn { .. }
        | Event::Cheated { .. }
        | Event::StalemateReset
        | Event::GameOver { .. } => Rest::Long,
        Event::Paid { reason: Salary | Card | Mortgage(_) | BuildingSale(_), .. }
        | Event::Built { .. }
        | Event::SoldBuildings { .. }
        | Event::DeedMoved { .. }
        | Event::JailCardMoved { .. }
        | Event::Declined { .. }
        | Event::DroppedOut { .. } => Rest::Short,
        _ => Rest::Usual,
    }
}
