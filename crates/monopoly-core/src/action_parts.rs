//! How an action is spelt everywhere but in a stored file.

use serde::{Deserialize, Serialize};

use crate::{Action, Money, Offer, Square};

/// An [`Action`] as advice, reviews, the server's page and Python spell it: a kind, and whichever
/// of four parts that kind has. A rest is left out, since only the driver keeps one.
///
/// ```
/// use monopoly_core::{Action, ActionParts, Square};
///
/// let build = Action::Build(Square::new(39));
/// let json = serde_json::to_string(&ActionParts::from(build))?;
/// assert_eq!(json, r#"{"action":"build","square":39}"#);
/// assert_eq!(serde_json::from_str::<ActionParts>(&json)?.try_into(), Ok(build));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ActionParts {
    /// What is done.
    #[serde(rename = "action")]
    pub kind: ActionKind,
    /// The deed or the square that it is done to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    /// A bid, or a top price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<Money>,
    /// How many scarce buildings are wanted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// The terms of a deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
}

/// [`ActionParts`] lack the part with this name, which their kind needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that action needs its {0}")]
pub struct MissingPart(pub &'static str);

/// Makes the kinds and both conversions from one table, so that they cannot disagree.
macro_rules! spell {
    ($($kind:ident($($part:ident),*) = [$($action:tt)+] $(| $rest:pat)?,)+) => {
        /// The name of an [`Action`], without what it is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum ActionKind {
            $(#[doc = concat!("[`Action::", stringify!($kind), "`].")] $kind,)+
        }

        impl From<Action> for ActionParts {
            fn from(action: Action) -> Self {
                let bare = |kind| Self { kind, square: None, amount: None, count: None, offer: None };
                match action {
                    $(Action::$($action)+ $(| $rest)? => {
                        Self { $($part: Some($part),)* ..bare(ActionKind::$kind) }
                    })+
                }
            }
        }

        impl TryFrom<ActionParts> for Action {
            type Error = MissingPart;

            fn try_from(parts: ActionParts) -> Result<Self, MissingPart> {
                Ok(match parts.kind {
                    $(ActionKind::$kind => {
                        $(let $part = parts.$part.ok_or(MissingPart(stringify!($part)))?;)*
                        Self::$($action)+
                    })+
                })
            }
        }
    };
}

spell! {
    Throw() = [Throw] | Action::ThrowAndRest(_),
    Decline() = [Decline] | Action::PassAndRest(_),
    Buy() = [Buy],
    Accept() = [Accept],
    PayFine() = [PayFine],
    PlayJailCard() = [PlayJailCard],
    TakeChance() = [TakeChance],
    PayRent() = [PayRent],
    DodgeRent() = [DodgeRent],
    Notice() = [Notice],
    GoBankrupt() = [GoBankrupt],
    Build(square) = [Build(square)],
    Sell(square) = [Sell(square)],
    Mortgage(square) = [Mortgage(square)],
    Lift(square) = [Lift(square)],
    Advance(square) = [Advance(square)],
    Bid(amount) = [Bid(amount)],
    BidUpTo(amount) = [BidUpTo(amount)],
    Want(count) = [Want(count)],
    Propose(offer) = [Propose(offer)],
    Counter(offer) = [Counter(offer)],
    BidToBuild(square, amount) = [BidToBuild { street: square, price: amount }],
    BidToBuildUpTo(square, amount) = [BidToBuildUpTo { street: square, top: amount }],
}
