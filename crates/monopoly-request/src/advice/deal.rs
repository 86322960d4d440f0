//! A deal as a person describes it.

use monopoly_core::{Bundle, Money, Offer, PlayerId, View};
use monopoly_session::Commentary;
use monopoly_text::spelling;

use super::position::find_player;
use crate::Failure;

/// A deal to judge, put by the player who is advised. The default describes none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DealTerms {
    /// What he hands over: deeds by name or number, or `jail-card`.
    pub give: Vec<String>,
    /// What he receives.
    pub take: Vec<String>,
    /// The cash that he pays.
    pub pay: Option<i64>,
    /// The cash that he receives.
    pub ask: Option<i64>,
    /// The other player, unless that is the owner of what is taken, or the only opponent.
    pub with: Option<String>,
}

impl DealTerms {
    /// The deal described, if any, as put `from` that player. The adviser checks it against the rules.
    pub(super) fn offer(
        &self,
        view: View<'_>,
        from: PlayerId,
        words: &Commentary,
    ) -> Result<Option<Offer>, Failure> {
        if *self == Self::default() {
            return Ok(None);
        }
        if view.ruleset().is_simple() {
            return Err(Failure::usage("the simple game has no deals"));
        }
        let (give, take) =
            (bundle(view, &self.give, self.pay)?, bundle(view, &self.take, self.ask)?);
        let mut offer = Offer::new(from, self.partner(view, from, words, &take)?);
        (offer.give, offer.take) = (give, take);
        Ok(Some(offer))
    }

    fn partner(
        &self,
        view: View<'_>,
        from: PlayerId,
        words: &Commentary,
        take: &Bundle,
    ) -> Result<PlayerId, Failure> {
        if let Some(deed) = (take.deeds & view.unowned()).first() {
            let name = words.square(deed);
            return Err(Failure::usage(format_args!(
                "that deal cannot be made: the bank owns {name}"
            )));
        }
        let opponents = view.opponents(from);
        let owns = |&player: &PlayerId| view.deeds(player).overlaps(take.deeds);
        match opponents.iter().find(owns).or(opponents.only()) {
            Some(partner) if self.with.is_none() => Ok(partner),
            _ => find_player("with", self.with.as_deref(), opponents, words),
        }
    }
}

fn bundle(view: View<'_>, items: &[String], cash: Option<i64>) -> Result<Bundle, Failure> {
    let mut bundle = Bundle::default();
    bundle.cash = Money::new(cash.unwrap_or(0));
    for item in items {
        if spelling::fold(item) == "jailcard" {
            bundle.jail_cards = bundle.jail_cards.saturating_add(1);
        } else {
            let deed = monopoly_cfg::find_square(view.board(), item.trim());
            bundle.deeds.insert(deed.map_err(Failure::usage)?);
        }
    }
    Ok(bundle)
}
