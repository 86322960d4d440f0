//! Words for what a review found.

use monopoly_core::{Action, Conveyance, Event, Offer, PlayerId, Question, Reason, Sets, Square};
use monopoly_sim::{MissedDeal, Mistake, Review, TurningPoint};

use super::{Commentary, listed};
use crate::estimates::Unit;
use crate::percent;

impl Commentary {
    /// `Round 12, a blunder by Ann: Throw the dice. Better by 17.2 points: Offer Bo ...`
    pub fn mistake(&self, mistake: &Mistake) -> String {
        let (severity, cost) = (mistake.severity().to_string(), mistake.cost().estimate());
        format!(
            "Round {}, {} {severity} by {}: {}. Better by {} points: {}.",
            mistake.round(),
            if severity.starts_with('i') { "an" } else { "a" },
            self.name(mistake.player()),
            self.played(mistake),
            Unit::Number.write(cost * 100.0),
            self.better(mistake),
        )
    }

    /// What the player did, with what it was an answer to: `Bid up to £900 for Whitehall`.
    pub fn played(&self, mistake: &Mistake) -> String {
        let words = self.steps(mistake.played(), mistake.view());
        let answering = |verb: &str, offer: &Offer| {
            format!("{verb} {}'s offer of {}", self.name(offer.from), self.terms(offer))
        };
        match (mistake.decision().question(), mistake.played()) {
            (Question::Offer(talks), [Action::Accept]) => answering("Accept", &talks.offer),
            (Question::Offer(talks), [Action::Decline]) => answering("Refuse", &talks.offer),
            (Question::Offer(talks), _) => answering(&format!("{words}, to"), &talks.offer),
            (Question::Bid(lot), _) => format!("{words} for {}", self.square(lot.deed)),
            (Question::Debt(bill), _) => format!("{words}, to pay {}", self.money(bill.amount)),
            _ => words,
        }
    }

    /// What he should have done.
    pub fn better(&self, mistake: &Mistake) -> String {
        self.steps(mistake.better(), mistake.view())
    }

    /// `Rounds 9 to 14, a deal missed: Ann offers Bo ... It would have given Ann 12.0 points, ...`
    pub fn missed_deal(&self, deal: &MissedDeal) -> String {
        let [gain, partners_gain] =
            [deal.gain, deal.partners_gain].map(|gain| Unit::Number.write(gain * 100.0));
        format!(
            "Rounds {} to {}, a deal missed: {}. It would have given {} {gain} points, and {} \
             {partners_gain}.",
            deal.first_round,
            deal.last_round,
            self.offer(&deal.offer),
            self.name(deal.offer.from),
            self.name(deal.offer.to),
        )
    }

    /// `Round 31: Bo throws 3+4. Bo pays Ann £950 in rent for Vine Street. Ann goes from 41% to 78%.`
    pub fn turning_point(&self, point: &TurningPoint) -> String {
        let [before, after] =
            [point.before(), point.after()].map(|all| percent(all[point.player().index()], 0));
        let (round, who) = (point.round(), self.name(point.player()));
        format!("Round {round}: {} {who} goes from {before} to {after}.", self.passage(point))
    }

    /// What happened at a turning point, in a few sentences.
    pub fn passage(&self, point: &TurningPoint) -> String {
        let events = point.events();
        let mut sentences: Vec<String> = Vec::new();
        for (place, event) in events.iter().enumerate() {
            let sentence = self.headline(event, &events[place + 1..], events);
            sentences.extend(sentence.filter(|new| !sentences.contains(new)));
        }
        sentences.join(" ")
    }

    /// `Ann: luck +31.0, own choices -4.2, others' choices +9.9.`, in points of win chance.
    pub fn fortune(&self, review: &Review, player: PlayerId) -> String {
        let fortune = review.fortune(player);
        let [luck, own, others] = [fortune.luck(), fortune.own_choices(), fortune.others_choices()]
            .map(|points| Unit::Points.write(points));
        format!("{}: luck {luck}, own choices {own}, others' choices {others}.", self.name(player))
    }

    /// The sentence for `event` if it matters among `all`, of which some come `later`.
    fn headline(&self, event: &Event, later: &[Event], all: &[Event]) -> Option<String> {
        match *event {
            Event::Accepted { offer, .. } => {
                let (from, to) = (self.name(offer.from), self.name(offer.to));
                Some(format!("{from} gives {to} {}.", self.terms(&offer)))
            }
            Event::Built { player, .. } => {
                let sets = self.sets_named(all, |event| match *event {
                    Event::Built { player: builder, street, .. } if builder == player => {
                        Some(street)
                    }
                    _ => None,
                });
                Some(format!("{} builds on {sets}.", self.name(player)))
            }
            Event::SoldBuildings { player, .. } => {
                Some(format!("{} sells buildings.", self.name(player)))
            }
            Event::Mortgaged { player, .. } => {
                Some(format!("{} mortgages deeds.", self.name(player)))
            }
            // A payment or a purchase names the square itself.
            Event::Moved { to, .. } if later.iter().any(|it| is_paid_for(it, to)) => None,
            Event::Paid { reason: Reason::Rent(_) | Reason::Purchase(_), .. }
            | Event::Paid { reason: Reason::FreeParking, .. }
            | Event::DeedMoved { by: Conveyance::Stalemate, .. }
            | Event::Threw { .. }
            | Event::Moved { .. }
            | Event::CardDrawn { .. }
            | Event::Jailed { .. }
            | Event::AuctionEnded { .. }
            | Event::Bankrupt { .. }
            | Event::TimeCalled { .. }
            | Event::GameOver { .. } => Some(self.event(event)),
            _ => None,
        }
    }

    fn sets_named(&self, events: &[Event], street: impl Fn(&Event) -> Option<Square>) -> String {
        let sets = events.iter().filter_map(|event| self.rules.board().set_of(street(event)?));
        listed(sets.collect::<Sets>().iter().map(|set| set.to_string()))
    }
}

fn is_paid_for(event: &Event, square: Square) -> bool {
    matches!(*event, Event::Paid { reason: Reason::Rent(deed) | Reason::Purchase(deed), .. } if deed == square)
}
