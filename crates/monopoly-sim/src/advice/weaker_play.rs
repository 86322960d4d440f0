//! Whether a figure that supposes strong play would be far different at a weaker table.

use monopoly_core::{Entrant, PlayerId, Players};

use super::AdviceError;
use super::playout::{Company, PlayOuts};
use super::script::Script;
use super::tally::Tally;
use super::trials::{Budget, Trials};
use crate::Interval;

/// Smaller differences are not worth a line.
const LEAST_GAP: f64 = 0.1;
/// Whole games under each weaker strategy: enough to show such a gap, and at most as many as the
/// figure itself had play-outs.
const MOST_GAMES: u64 = 300;

/// A chance or a deal's gain that would be over ten points different if everyone played less well.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeakerPlay {
    /// The strategy that gives it, in every seat: `expert` or `dos`.
    pub strategy: String,
    /// Whose figure it is.
    pub player: PlayerId,
    /// The figure, from whole games of that strategy.
    pub figure: Interval,
}

/// The largest gap for any of `players` between a `figure` of the tally that masters gave `scripts`,
/// and that of weaker strategies. There is none unless masters played.
pub(super) fn find(
    games: &PlayOuts<'_>,
    scripts: &[Script<'_>],
    players: Players,
    (by_masters, playouts): (impl Fn(PlayerId) -> Interval, u64),
    figure: impl Fn(&Tally, PlayerId) -> Interval,
) -> Result<Option<WeakerPlay>, AdviceError> {
    if games.company() != Company::Masters {
        return Ok(None);
    }
    let budget = Budget::new(playouts.min(MOST_GAMES * scripts.len() as u64));
    let mut found = Vec::new();
    for weaker in ["expert", "dos"].into_iter().flat_map(str::parse::<Entrant>) {
        let tally = Trials::new(&games.played_by(&weaker), scripts, &budget).finish()?;
        found.extend(players.iter().map(|player| WeakerPlay {
            strategy: weaker.name().to_owned(),
            player,
            figure: figure(&tally, player),
        }));
    }
    let gap = |it: &WeakerPlay| (it.figure.estimate() - by_masters(it.player).estimate()).abs();
    let is_beyond_noise = |it: &WeakerPlay| {
        let strong = by_masters(it.player);
        it.figure.low() > strong.high() || it.figure.high() < strong.low()
    };
    found.retain(|it| gap(it) > LEAST_GAP && is_beyond_noise(it));
    Ok(found.into_iter().max_by(|one, other| gap(one).total_cmp(&gap(other))))
}
