//! A trained network as a value: the shipped one, and any other as bytes.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::first_format::widened;
use super::fitted::{Fitted, RowsInUse};
use super::inputs::INPUTS;
use super::weights::{ROWS, WIDTH, Weights};
use crate::{Rng, RulesCache, Ruleset};

/// Begins a file of weights. A new shape, or a new meaning for an input, takes the next number.
const HEADER: &[u8] = b"monopoly network 2\n";
const FIRST_HEADER: &[u8] = b"monopoly network 1\n";
/// Training never comes near this, and below it no sum can overflow.
const LARGEST_WEIGHT: f32 = 1000.0;

/// The small neural network with which `master` values positions. Clones share one copy.
///
/// ```
/// use monopoly_core::{Match, Network, Ruleset};
///
/// let network = Network::from_bytes(&Network::shipped().to_bytes())?;
/// let entrants = [network.entrant("mine"), "expert".parse()?];
/// Match::new(&Ruleset::uk().into(), &entrants, 7)?.play(&mut ())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Network {
    pub(super) weights: Arc<Weights>,
    fitted: Arc<RulesCache<Fitted>>,
    rows: Arc<RowsInUse>,
}

/// Why some bytes are not a [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They do not begin as this release's networks do.
    #[error("this is not a network that this release can read")]
    Foreign,
    /// There are too few or too many, or a weight is absurd.
    #[error("the network is damaged or cut short")]
    Damaged,
}

impl Network {
    /// The network of `master`. It may be retrained for a later release.
    #[allow(clippy::missing_panics_doc, reason = "every game of `master` reads the file")]
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("master.net")).expect("the trainer wrote it")
        });
        &SHIPPED
    }

    /// The network by which `master` buys and bids once its opponents have shown that they
    /// will not deal. Its chances suppose that nobody deals again.
    #[allow(clippy::missing_panics_doc, reason = "a test reads the file")]
    pub fn without_deals() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("no_deals.net")).expect("the trainer wrote it")
        });
        &SHIPPED
    }

    /// A network that knows nothing, for a [`Learner`](crate::Learner) to start from.
    pub fn untrained(seed: u64) -> Self {
        let (mut weights, mut rng) = (Weights::ZERO, Rng::new(seed));
        for (index, row) in weights.0.iter_mut().enumerate() {
            let spread = (2.0 / if index < INPUTS { INPUTS } else { WIDTH } as f32).sqrt();
            row.fill_with(|| (rng.fraction() as f32 * 2.0 - 1.0) * spread);
        }
        Self::of(weights)
    }

    /// Reads what [`Network::to_bytes`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// A [`NetworkError`] for anything else.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let (header, rest) = bytes.split_at_checked(HEADER.len()).ok_or(NetworkError::Foreign)?;
        let (numbers, rest) = rest.as_chunks();
        let numbers: Vec<f32> = numbers.iter().copied().map(f32::from_le_bytes).collect();
        let weights = match header {
            HEADER if numbers.len() == ROWS * WIDTH => {
                numbers.as_chunks().0.try_into().ok().map(Weights)
            }
            HEADER => None,
            FIRST_HEADER => widened(&numbers, &Self::untrained(0).weights),
            _ => return Err(NetworkError::Foreign),
        };
        let is_sane = rest.is_empty() && numbers.iter().all(|weight| weight.abs() < LARGEST_WEIGHT);
        weights.filter(|_| is_sane).map(Self::of).ok_or(NetworkError::Damaged)
    }

    pub(super) fn of(weights: Weights) -> Self {
        Self {
            weights: Arc::new(weights),
            fitted: Arc::new(RulesCache::new()),
            rows: Arc::default(),
        }
    }

    pub(super) fn fitted_to(&self, rules: &Ruleset) -> Arc<Fitted> {
        self.fitted.get(rules, (), || Fitted::new(&self.weights, rules, &self.rows))
    }

    /// The network as a file's contents, which are the same on any machine.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.weights.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
        HEADER.iter().copied().chain(numbers).collect()
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        self.weights == other.weights
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
