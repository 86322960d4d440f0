//! Words for money that is paid or owed.

use monopoly_core::{Bill, Money, Party, Reason};

use super::Commentary;

impl Commentary {
    /// `Ann owes Bo £50 in rent for Mayfair`.
    pub fn bill(&self, bill: &Bill) -> String {
        let (debtor, creditor) = (self.name(bill.debtor), self.party(bill.creditor));
        format!("{debtor} owes {creditor} {} {}", self.money(bill.amount), self.reason(bill.reason))
    }

    /// What follows an amount to say what it is for: `in rent for Mayfair`.
    pub fn reason(&self, reason: Reason) -> String {
        let on = |words: &str, square| format!("{words} {}", self.square(square));
        match reason {
            Reason::Purchase(deed) => on("for", deed),
            Reason::Auction(deed) => on("for the winning bid on", deed),
            Reason::Rent(deed) => on("in rent for", deed),
            Reason::Building(street) => on("to build on", street),
            Reason::BuildingSale(street) => on("for buildings from", street),
            Reason::Mortgage(deed) => on("for mortgaging", deed),
            Reason::Lift(deed) => on("to lift the mortgage on", deed),
            Reason::StartingCash => "to start with".into(),
            Reason::Salary => "in salary".into(),
            Reason::IncomeTax => "in income tax".into(),
            Reason::SuperTax => "in tax".into(),
            Reason::Card => "for the card".into(),
            Reason::JailFine => "to leave jail".into(),
            Reason::Interest => "in interest on mortgaged deeds".into(),
            Reason::Deal => "in the deal".into(),
            Reason::FreeParking => "on Free Parking".into(),
            Reason::Pot => "under the Free Parking rule".into(),
            Reason::Bankruptcy => "as all that is left".into(),
            Reason::WriteOff => "to clear the overdraft".into(),
            Reason::Stalemate => "in the stalemate reset".into(),
            Reason::DoubleOnes => "for throwing 1+1".into(),
            _ => "as the rules require".into(),
        }
    }

    pub(super) fn payment(&self, from: Party, to: Party, amount: Money, reason: Reason) -> String {
        let (payer, payee, amount) = (self.subject(from), self.subject(to), self.money(amount));
        let purpose = self.reason(reason);
        match (reason, from, to) {
            (Reason::StartingCash, ..) => format!("{payee} starts with {amount}"),
            (Reason::Purchase(deed), ..) => {
                format!("{payer} buys {} for {amount}", self.square(deed))
            }
            (Reason::Mortgage(deed), ..) => {
                format!("{payee} mortgages {} for {amount}", self.square(deed))
            }
            (Reason::WriteOff, ..) => format!("{payer} writes off an overdraft of {amount}"),
            (_, Party::Bank | Party::Pot, Party::Player(_)) => {
                format!("{payee} collects {amount} {purpose}")
            }
            (_, Party::Player(_), Party::Bank) => format!("{payer} pays {amount} {purpose}"),
            _ => format!("{payer} pays {} {amount} {purpose}", self.party(to)),
        }
    }

    /// `party` at the start of a sentence. A player's name stays as he spells it.
    fn subject(&self, party: Party) -> &str {
        match party {
            Party::Bank => "The bank",
            Party::Pot => "The pot",
            Party::Player(player) => self.name(player),
        }
    }
}
