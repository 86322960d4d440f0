//! Statistics that are gathered on many threads and then added up.

use monopoly_core::Observer;

/// An observer that hears many games, one after another, and can be added to another of its kind.
///
/// A batch makes one for each thread. Which games each hears is a matter of timing, so keep
/// totals in integers, and the result will be the same on any number of threads.
/// [`Event::GameBegan`](monopoly_core::Event::GameBegan) and
/// [`Event::GameOver`](monopoly_core::Event::GameOver) mark each game, and
/// [`Observer::observe_action`] hears each decision with its answer.
///
/// `()` gathers nothing and costs nothing, and a pair gathers both.
pub trait Accumulator: Observer + Send {
    /// Adds in what `other` has gathered.
    fn merge(&mut self, other: Self);
}

impl Accumulator for () {
    fn merge(&mut self, (): Self) {}
}

impl<A: Accumulator, B: Accumulator> Accumulator for (A, B) {
    fn merge(&mut self, other: Self) {
        self.0.merge(other.0);
        self.1.merge(other.1);
    }
}
