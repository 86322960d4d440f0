//! What a player should know before he decides.

use monopoly_core::{Level, Money, Offer, PlayerId, RentTier, Set, SpaceKind, Square, View};

use super::{Commentary, listed};

/// What would come of landing on a square, in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landing {
    /// The player would be paid.
    Gain(String),
    /// He would have to pay.
    Loss(String),
    /// Neither.
    Neutral(String),
}

impl Commentary {
    /// What a player should know before he agrees to `offer`: any debt that is behind it, the sets
    /// that it makes, and its interest.
    pub fn consequences(&self, offer: &Offer, view: View<'_>) -> Vec<String> {
        let (board, mut notes) = (view.board(), Vec::from_iter(self.debt_note(view)));
        for Offer { to, give, take, .. } in [*offer, offer.reversed()] {
            let (name, held) = (self.name(to), (view.deeds(to) - take.deeds) | give.deeds);
            let made = board.sets().iter().filter(|&set| {
                board.deeds_in(set).overlaps(give.deeds) && held.contains_all(board.deeds_in(set))
            });
            let made = listed(made.map(whole));
            if !made.is_empty() {
                notes.push(format!("{name} would have {made}."));
            }
            let fee = view.transfer_fee(give.deeds);
            if fee > Money::ZERO {
                let fee = self.money(fee);
                notes.push(format!("{name} would pay {fee} interest on what is mortgaged."));
            }
        }
        notes
    }

    /// Tells `me` who holds the rest of the set of `deed`, or in a game without sets its rent.
    pub fn about_the_set(&self, me: PlayerId, deed: Square, view: View<'_>) -> Option<String> {
        let board = view.board();
        let Some(set) = board.set_of(deed) else {
            let rent = self.money(*board.deed(deed)?.rents().first()?);
            return Some(format!("Its rent is {rent}."));
        };
        let share = |player: PlayerId| {
            let held = (view.deeds(player) & board.deeds_in(set)).len();
            let holder =
                if player == me { "you have".into() } else { format!("{} has", self.name(player)) };
            (held > 0).then(|| format!("{holder} {held}"))
        };
        let shares: Vec<String> = view.players_in().iter().filter_map(share).collect();
        let shares = if shares.is_empty() { "none is sold yet".into() } else { shares.join(", ") };
        let streets = if set.is_colour() { " streets" } else { "" };
        Some(format!("Of the {} {set}{streets}, {shares}.", board.deeds_in(set).len()))
    }

    /// Tells `me` what would come of moving to `square` with the throw that he has just made.
    pub fn landing(&self, me: PlayerId, square: Square, view: View<'_>) -> Option<Landing> {
        let cost = |what: &str, sum| Landing::Loss(format!("{what} {}", self.money(sum)));
        Some(match (view.board().space(square)?.kind(), view.owner(square)) {
            (SpaceKind::Deed(deed), None) => {
                Landing::Neutral(format!("for sale, {}", self.money(deed.price())))
            }
            (_, Some(owner)) if owner == me => Landing::Neutral("yours".into()),
            (_, Some(_)) => match view.rent(me, square, view.last_throw()?.total()) {
                Money::ZERO => Landing::Neutral("no rent".into()),
                rent => cost("rent", rent),
            },
            (SpaceKind::IncomeTax, _) => cost("tax", view.income_tax(me)),
            (SpaceKind::SuperTax, _) => cost("tax", view.settings().super_tax),
            (SpaceKind::FreeParking, _) if view.pot() > Money::ZERO => {
                Landing::Gain(format!("the pot, {}", self.money(view.pot())))
            }
            (SpaceKind::Jail, _) => Landing::Neutral("just visiting".into()),
            _ => return None,
        })
    }

    /// How an auction stands, with that `leader` at that `price`.
    pub fn standing_bid(&self, leader: Option<PlayerId>, price: Money) -> String {
        match leader {
            Some(leader) => format!("{} leads at {}.", self.name(leader), self.money(price)),
            None => "No bids yet.".into(),
        }
    }

    /// Each rent that is printed on `deed`, with the words for it.
    pub fn rent_tiers(&self, deed: Square) -> Vec<(String, RentTier)> {
        let (board, base) = (self.rules.board(), ("Rent".to_owned(), RentTier::BASE));
        let Some(set) = board.set_of(deed) else { return vec![base] };
        if set.is_colour() {
            let built = |level: Level| match level {
                Level::BARE => ("  with the whole set".into(), RentTier::in_complete_set(level)),
                _ => (format!("  with {level}"), RentTier::in_complete_set(level)),
            };
            let levels = std::iter::successors(Some(Level::BARE), |&it| self.rules.level_above(it));
            return [base].into_iter().chain(levels.map(built)).collect();
        }
        let rent = if set == Set::Utilities { "For each point thrown," } else { "Rent" };
        let owning = |count| (format!("{rent} owning {count}"), RentTier::owning(count));
        (1..=board.deeds_in(set).len()).map(owning).collect()
    }

    /// What it costs to build on `deed` and to mortgage it, where the game has those.
    pub fn costs(&self, deed: Square) -> Vec<(&'static str, Money)> {
        let board = self.rules.board();
        let Some(set) = board.set_of(deed) else { return Vec::new() };
        let building =
            set.is_colour().then(|| ("Each house, and the hotel", board.house_cost(deed)));
        let mortgage = [
            ("Mortgage value", board.mortgage_value(deed)),
            ("To lift the mortgage", self.rules.lifting_cost(deed)),
        ];
        building.into_iter().chain(mortgage).collect()
    }

    /// Says who is in debt. Only the debtor can open a deal while a debt is unpaid.
    fn debt_note(&self, view: View<'_>) -> Option<String> {
        let bill = view.debt()?;
        let (debtor, creditor) = (self.name(bill.debtor), self.party(bill.creditor));
        let [owed, short] =
            [bill.amount, bill.amount - view.cash(bill.debtor)].map(|sum| self.money(sum));
        let plight = match view.can_raise(bill.debtor, bill.amount) {
            true => format!("is {short} short"),
            false => "goes bankrupt without a deal".into(),
        };
        Some(format!("{debtor} owes {creditor} {owed}, and {plight}."))
    }
}

fn whole(set: Set) -> String {
    if set.is_colour() { format!("the {set} set") } else { format!("all the {set}") }
}
