//! A trained agent as a strategy.

use std::fmt;
use std::sync::Arc;

use monopoly_core::{Action, Decision, ForeignMemory, Strategy, View};

use crate::actions::Choice;
use crate::controls::{Controls, TurnSoFar};
use crate::holdings::Holdings;
use crate::{Encoding, Mask};

/// A function from an observation and a mask to an index, as a [`Strategy`] that can play in any
/// batch or tournament. It is asked exactly what an agent in an [`Env`](crate::Env) would be.
///
/// ```
/// use std::sync::Arc;
/// use monopoly_core::{Entrant, Match, Ruleset};
/// use monopoly_env::{Encoding, Policy};
///
/// let rules = Ruleset::uk();
/// let encoding = Arc::new(Encoding::new(rules.board(), true));
/// let monkey = Entrant::new("monkey", move |mut rng| {
///     Policy::new(encoding.clone(), move |_observation, mask| mask.sample(&mut rng))
/// });
/// Match::new(&rules.into(), &[monkey, "dos".parse()?], 7)?.play(&mut ())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// An index that the mask does not allow is a panic, which a match reports as the strategy's
/// [`Fault`](monopoly_core::Fault).
pub struct Policy<F> {
    act: F,
    encoding: Arc<Encoding>,
    controls: Controls,
    holdings: Holdings,
    observation: Vec<f32>,
}

impl<F: FnMut(&[f32], &Mask) -> usize + Send> Policy<F> {
    /// The strategy that does what `act` says. The `encoding` must be of the board that it will
    /// play on, and should deal only if it was trained to.
    pub fn new(encoding: Arc<Encoding>, act: F) -> Self {
        let observation = vec![0.0; encoding.features().len()];
        Self {
            act,
            encoding,
            controls: Controls::default(),
            holdings: Holdings::default(),
            observation,
        }
    }
}

impl<F: FnMut(&[f32], &Mask) -> usize + Send> Strategy for Policy<F> {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        let Self { act, encoding, controls, holdings, observation } = self;
        holdings.catch_up(view);
        loop {
            let mask = controls.mask(encoding, view, decision);
            let choice = if mask == Mask::ONLY_PASS {
                Choice::PASS
            } else {
                encoding.features().write(view, decision.player(), controls, holdings, observation);
                let index = act(observation, &mask);
                encoding.actions().allowed(index, &mask).unwrap_or_else(|error| panic!("{error}"))
            };
            if let Some(action) = controls.choose(choice, view, decision) {
                return action;
            }
        }
    }

    fn memory(&self) -> Vec<u64> {
        self.controls.turn.to_words()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        self.controls.turn = TurnSoFar::from_words(memory).ok_or(ForeignMemory)?;
        Ok(())
    }
}

impl<F> fmt::Debug for Policy<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy").finish_non_exhaustive()
    }
}
