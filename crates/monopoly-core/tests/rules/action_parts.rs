//! The one spelling of an action outside stored files.

use monopoly_core::{Action, ActionParts, MissingPart, Money, Offer, PlayerId, Square};
use serde_json::{Value, json};

fn spelt(action: Action) -> Value {
    json!(ActionParts::from(action))
}

fn read(json: Value) -> Result<Action, MissingPart> {
    serde_json::from_value::<ActionParts>(json).unwrap().try_into()
}

#[test]
fn each_shape_of_action_is_spelt_with_its_parts_and_read_back() {
    let (street, price) = (Square::new(39), Money::new(250));
    let offer = Offer::new(PlayerId::new(0), PlayerId::new(1));
    for (action, expected) in [
        (Action::PlayJailCard, json!({ "action": "play_jail_card" })),
        (Action::Lift(street), json!({ "action": "lift", "square": 39 })),
        (Action::BidUpTo(price), json!({ "action": "bid_up_to", "amount": 250 })),
        (Action::Want(2), json!({ "action": "want", "count": 2 })),
        (Action::Counter(offer), json!({ "action": "counter", "offer": offer })),
        (
            Action::BidToBuild { street, price },
            json!({ "action": "bid_to_build", "square": 39, "amount": 250 }),
        ),
    ] {
        assert_eq!(spelt(action), expected);
        assert_eq!(read(expected), Ok(action));
    }
}

#[test]
fn a_rest_is_left_out() {
    assert_eq!(spelt(Action::ThrowAndRest(Money::ONE)), json!({ "action": "throw" }));
    assert_eq!(spelt(Action::PassAndRest(Money::ONE)), json!({ "action": "decline" }));
}

#[test]
fn a_missing_part_is_named() {
    let bid = json!({ "action": "bid_to_build", "square": 39 });
    assert_eq!(read(bid), Err(MissingPart("amount")));
}
