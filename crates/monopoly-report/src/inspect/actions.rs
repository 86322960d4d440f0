//! Actions as JSON.

use monopoly_core::Action;
use serde_json::{Value, json};

pub(super) fn to_json(action: &Action) -> Value {
    let on = |name: &str, square| json!({ "action": name, "square": square });
    let plain = |name: &str| json!({ "action": name });
    match *action {
        Action::Throw | Action::ThrowAndRest(_) => plain("throw"),
        Action::Build(street) => on("build", street),
        Action::Sell(street) => on("sell", street),
        Action::Mortgage(deed) => on("mortgage", deed),
        Action::Lift(deed) => on("lift", deed),
        Action::Bid(amount) => json!({ "action": "bid", "amount": amount }),
        Action::BidUpTo(top) => json!({ "action": "bid_up_to", "amount": top }),
        Action::Propose(offer) => json!({ "action": "propose", "offer": offer }),
        Action::Counter(offer) => json!({ "action": "counter", "offer": offer }),
        Action::Buy => plain("buy"),
        Action::Decline | Action::PassAndRest(_) => plain("decline"),
        Action::Advance(square) => on("advance", square),
        Action::Want(count) => json!({ "action": "want", "count": count }),
        Action::BidToBuild { street, price } => {
            json!({ "action": "bid_to_build", "square": street, "amount": price })
        }
        Action::BidToBuildUpTo { street, top } => {
            json!({ "action": "bid_to_build_up_to", "square": street, "amount": top })
        }
        Action::Accept => plain("accept"),
        Action::PayFine => plain("pay_fine"),
        Action::PlayJailCard => plain("play_jail_card"),
        Action::TakeChance => plain("take_chance"),
        Action::PayRent => plain("pay_rent"),
        Action::DodgeRent => plain("dodge_rent"),
        Action::Notice => plain("notice"),
        Action::GoBankrupt => plain("go_bankrupt"),
        _ => plain("other"),
    }
}
