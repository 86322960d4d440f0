//! The flags that describe a deal.

use clap::Args;
use monopoly_cli::{Failure, whole_number};
use monopoly_core::{Bundle, Money, Offer, PlayerId, View};
use monopoly_report::Commentary;
use monopoly_text::spelling;

use crate::position::find_player;

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "A deal to judge, put by the player who is advised")]
pub(crate) struct DealArgs {
    /// What he hands over, separated by commas: deeds by name or number, or jail-card
    #[arg(long, value_name = "ITEMS", value_delimiter = ',')]
    give: Vec<String>,
    /// What he receives, likewise
    #[arg(long, value_name = "ITEMS", value_delimiter = ',')]
    take: Vec<String>,
    /// The cash that he pays
    #[arg(long, value_name = "AMOUNT", value_parser = whole_number::<i64>)]
    pay: Option<i64>,
    /// The cash that he receives
    #[arg(long, value_name = "AMOUNT", value_parser = whole_number::<i64>)]
    ask: Option<i64>,
    /// The other player [default: the owner of what is taken, or the only opponent]
    #[arg(long, value_name = "NAME")]
    with: Option<String>,
}

impl DealArgs {
    /// The deal described, if any, as put `from` that player. The adviser checks it against the rules.
    pub(crate) fn offer(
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
        let opponents = view.opponents(from);
        let owns = |&player: &PlayerId| view.deeds(player).overlaps(take.deeds);
        match opponents.iter().find(owns).or(opponents.only()) {
            Some(partner) if self.with.is_none() => Ok(partner),
            _ => find_player("--with", self.with.as_deref(), opponents, words),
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
