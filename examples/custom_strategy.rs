//! Your own bot in a batch: `cargo run --release --example custom_strategy`.

use monopoly_core::{Entrant, Lot, Money, PlayerId, Ruleset, Square, Strategy, View};
use monopoly_sim::Batch;

/// Buys what it can, and at auction pays over the odds for a deed that completes a set.
struct Collector;

impl Strategy for Collector {
    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        let price = view.board().price(lot.deed);
        let worth = if completes_a_set(view, me, lot.deed) { price * 3 } else { price };
        worth.min(view.cash(me))
    }
}

fn completes_a_set(view: View<'_>, player: PlayerId, deed: Square) -> bool {
    (view.deeds(player) | deed).contains_all(view.board().whole_set(deed))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut entrants = vec![Entrant::new("collector", |_rng| Collector)];
    entrants.extend(Entrant::list("impulsive,cautious,random")?);

    let summary = Batch::new(Ruleset::uk(), entrants).games(5_000).seed(1).run()?;
    for player in summary.players() {
        let [share, low, high] =
            [player.share.estimate(), player.share.low(), player.share.high()].map(|it| it * 100.0);
        println!("{:<10} wins {share:4.1}% ({low:.1} to {high:.1})", player.name);
    }
    Ok(())
}
