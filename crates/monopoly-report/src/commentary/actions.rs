//! Words for what a player is asked, and what he can answer.

use monopoly_core::{Action, Decision, Level, Question, View};

use super::Commentary;
use super::events::{newest_building, throw};
use crate::counted;

impl Commentary {
    /// What the player must decide, as a sentence.
    pub fn decision(&self, decision: &Decision) -> String {
        let (who, board) = (self.name(decision.player()), self.rules.board());
        match decision.question() {
            Question::BeforeThrow => format!("{who} is about to throw."),
            Question::InJail => format!("{who} is in jail, and about to throw."),
            Question::LeaveJail => format!("{who} must leave jail."),
            Question::Buy(deed) => {
                let price = self.money(board.price(deed));
                format!("{who} may buy {} for {price}.", self.square(deed))
            }
            Question::Bid(lot) => {
                let least = self.money(lot.least_bid());
                format!("{who} may bid {least} or more for {}.", self.square(lot.deed))
            }
            Question::Debt(bill) | Question::Rent(bill) => self.bill(&bill) + ".",
            Question::Offer(talks) => self.offer(&talks.offer) + ".",
            Question::LiftReceived(deed) => {
                format!("{who} has received {} with a mortgage on it.", self.square(deed))
            }
            Question::FineOrChance(fine) => {
                format!("{who} must pay {}, or draw a Chance card.", self.money(fine))
            }
            Question::Notice(bill) => format!("{} is dodging the rent.", self.name(bill.debtor)),
            Question::BetweenTurns => format!("{who} may build, mortgage or deal between turns."),
            Question::Bus(dice) => {
                format!("{who} threw {}, and may move by either die or by both.", throw(dice))
            }
            Question::Triple(_) => format!("{who} threw a triple, and may move to any square."),
            Question::WantBuildings(shortage) => format!(
                "The bank has only {}, and {who} may ask for up to {}.",
                counted(shortage.in_bank, &shortage.building.to_string()),
                shortage.most,
            ),
            Question::BidToBuild(lot) => format!("{who} may bid for a {}.", lot.building),
            Question::PlaceBuilding(building) => format!("{who} may place a {building}."),
        }
    }

    /// `action` as an answer to the decision that `view` waits for: `Buy Mayfair for £400`.
    pub fn action(&self, action: &Action, view: View<'_>) -> String {
        let (board, what) = (self.rules.board(), |deed| self.square(deed));
        let question = view.decision().map(|decision| decision.question());
        match (*action, question) {
            (Action::Throw | Action::ThrowAndRest(_), Some(Question::InJail)) => {
                "Stay in jail and try for a double".into()
            }
            (Action::Throw | Action::ThrowAndRest(_), _) => "Throw the dice".into(),
            (Action::Build(street), _) => {
                let level = self.rules.level_above(view.level(street)).unwrap_or(Level::HOTEL);
                format!("Build {} on {}", newest_building(level), what(street))
            }
            (Action::Sell(street), _) if view.level(street) == Level::HOTEL => {
                format!("Sell the hotel on {}", what(street))
            }
            (Action::Sell(street), _) => format!("Sell a house from {}", what(street)),
            (Action::Mortgage(deed), _) => format!("Mortgage {}", what(deed)),
            (Action::Lift(deed), _) => format!("Lift the mortgage on {}", what(deed)),
            (Action::Buy, Some(Question::Buy(deed))) => {
                format!("Buy {} for {}", what(deed), self.money(board.price(deed)))
            }
            (Action::Buy, _) => "Buy".into(),
            (Action::Decline | Action::PassAndRest(_), _) => self.declining(question),
            (Action::Bid(amount), _) => format!("Bid {}", self.money(amount)),
            (Action::BidUpTo(top), _) => format!("Bid up to {}", self.money(top)),
            (Action::Propose(offer), _) => {
                format!("Offer {} {}", self.name(offer.to), self.terms(&offer))
            }
            (Action::Accept, _) => "Accept the offer".into(),
            (Action::Counter(offer), _) => format!("Counter with {}", self.terms(&offer)),
            (Action::PayFine, Some(Question::FineOrChance(fine))) => {
                format!("Pay the fine of {}", self.money(fine))
            }
            (Action::PayFine, _) => {
                format!("Pay {} to leave jail", self.money(view.settings().jail_fine))
            }
            (Action::PlayJailCard, _) => "Play a jail card".into(),
            (Action::TakeChance, _) => "Draw a Chance card".into(),
            (Action::PayRent, _) => "Pay the rent".into(),
            (Action::DodgeRent, _) => "Try to dodge the rent".into(),
            (Action::Notice, _) => "Demand the rent".into(),
            (Action::GoBankrupt, _) => "Go bankrupt".into(),
            (Action::Advance(square), _) => format!("Move to {}", what(square)),
            (Action::Want(count), Some(Question::WantBuildings(shortage))) => {
                format!("Ask for {}", counted(count, &shortage.building.to_string()))
            }
            (Action::BidToBuild { street, price }, _) => {
                format!("Bid {} to build on {}", self.money(price), what(street))
            }
            (Action::BidToBuildUpTo { street, top }, _) => {
                format!("Bid up to {} to build on {}", self.money(top), what(street))
            }
            _ => format!("{action:?}"),
        }
    }

    fn declining(&self, question: Option<Question>) -> String {
        match question {
            Some(Question::Buy(deed)) => format!("Do not buy {}", self.square(deed)),
            Some(Question::Bid(_) | Question::BidToBuild(_)) => "Stay out of the bidding".into(),
            Some(Question::Offer(_)) => "Refuse the offer".into(),
            Some(Question::LiftReceived(deed)) => format!("Leave {} mortgaged", self.square(deed)),
            Some(Question::Notice(_)) => "Let the rent go".into(),
            Some(Question::BetweenTurns) => "Do nothing for now".into(),
            Some(Question::Bus(_) | Question::Triple(_)) => "Move by the sum of the dice".into(),
            Some(Question::WantBuildings(_) | Question::PlaceBuilding(_)) => {
                "Ask for no more".into()
            }
            _ => "Say no".into(),
        }
    }
}
