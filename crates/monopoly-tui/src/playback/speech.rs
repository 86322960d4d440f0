//! What players say to each other over a deal. `variety` is any number, and picks the wording.

use monopoly_core::{Bundle, Money, Offer};
use monopoly_report::Commentary;

const ACCEPTANCES: [&str; 3] = ["It's a deal.", "Done!", "All right, I'll take that."];
const REFUSALS: [&str; 3] = ["No, thank you.", "Not on those terms.", "I think not."];
const QUARRELS: [[&str; 2]; 3] = [
    ["Go and boil your head!", "Charming. I only asked."],
    ["Not if you begged on your knees!", "I shall remember that."],
    ["Fat chance!", "There's no need to be rude."],
];

pub(super) fn offer(words: &Commentary, offer: &Offer, is_counter: bool) -> String {
    let (give, take) = (words.bundle(&offer.give), words.bundle(&offer.take));
    let partner = words.name(offer.to);
    match (is_only_cash(&offer.give), is_only_cash(&offer.take), is_counter) {
        _ if offer.take.is_empty() => format!("{partner}, will you take {give} as a gift?"),
        _ if offer.give.is_empty() => format!("{partner}, will you give me {take}?"),
        (true, false, false) => format!("{partner}, will you sell me {take}? I'll pay {give}."),
        (true, false, true) => format!("I can go to {give} for {take}."),
        (false, true, false) => format!("{partner}, will you buy {give} for {take}?"),
        (false, true, true) => format!("You can have {give} for {take}."),
        (_, _, false) => format!("{partner}, will you take {give} for {take}?"),
        (_, _, true) => format!("What about {give} for {take}?"),
    }
}

/// A counter to `earlier` that changes only the cash in a swap need not list the deeds again.
pub(super) fn haggle(words: &Commentary, offer: &Offer, earlier: &Offer) -> Option<String> {
    let is_a_swap = !offer.give.deeds.is_empty() && !offer.take.deeds.is_empty();
    let is_same_swap = offer.paying(Money::ZERO) == earlier.reversed().paying(Money::ZERO);
    (is_a_swap && is_same_swap).then(|| match (offer.give.cash, offer.take.cash) {
        (Money::ZERO, Money::ZERO) => "The same swap, with no cash?".into(),
        (paid, Money::ZERO) => format!("The same swap, and I pay {}?", words.money(paid)),
        (_, asked) => format!("The same swap, and you pay {}?", words.money(asked)),
    })
}

pub(super) fn acceptance(variety: usize) -> &'static str {
    ACCEPTANCES[variety % ACCEPTANCES.len()]
}

pub(super) fn refusal(variety: usize) -> &'static str {
    REFUSALS[variety % REFUSALS.len()]
}

/// An impolite refusal, and a computer's answer to it.
pub(super) fn quarrel(variety: usize) -> [&'static str; 2] {
    QUARRELS[variety % QUARRELS.len()]
}

fn is_only_cash(bundle: &Bundle) -> bool {
    bundle.deeds.is_empty() && bundle.jail_cards == 0 && bundle.cash > Money::ZERO
}
