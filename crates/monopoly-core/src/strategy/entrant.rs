//! A named way to make a strategy afresh for each game.

use std::fmt;
use std::str::FromStr;

use super::built_in::{Arguments, NAME};
use super::maker::{Maker, Seated};
use super::{catalog, dos};
use crate::{Personality, Rng, Seat, Strategy, StrategyError};

/// A player to enter in games: a name, a seat, and a way to make his strategy for each game.
///
/// ```
/// use monopoly_core::{Entrant, Strategy};
///
/// struct Ordinary;
/// impl Strategy for Ordinary {}
///
/// let mine = Entrant::new("ordinary", |_rng| Ordinary);
/// let built_in: Entrant = "cautious:reserve=200".parse()?;
/// assert_eq!([mine.name(), built_in.name()], ["ordinary", "cautious:reserve=200"]);
/// # Ok::<(), monopoly_core::StrategyError>(())
/// ```
#[derive(Clone)]
pub struct Entrant {
    name: String,
    arguments: Option<Arguments>,
    seat: Option<Seat>,
    maker: Maker,
}

impl Entrant {
    /// Your own strategy. `make` is called for each game, with a random stream for it to keep.
    pub fn new<S: Strategy + 'static>(
        name: impl Into<String>,
        make: impl Fn(Rng) -> S + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), arguments: None, seat: None, maker: Maker::of(make) }
    }

    /// Built-in strategies separated by commas, such as `cautious:reserve=200,dos,dos`.
    ///
    /// # Errors
    /// A [`StrategyError`] that lists the valid choices.
    pub fn list(specs: &str) -> Result<Vec<Self>, StrategyError> {
        specs.split(',').map(str::parse).collect()
    }

    /// The strongest built-in strategy for any game. It may play better in a later release.
    #[allow(clippy::missing_panics_doc, reason = "the name is one of the catalog's")]
    pub fn strongest() -> Self {
        "master".parse().expect("a built-in strategy")
    }

    /// `expert`: a strong player who is many times faster than the [strongest](Self::strongest).
    #[allow(clippy::missing_panics_doc, reason = "the name is one of the catalog's")]
    pub fn expert() -> Self {
        "expert".parse().expect("a built-in strategy")
    }

    fn built_in(arguments: Arguments) -> Result<Self, StrategyError> {
        let name = arguments.given(NAME).map_or_else(|| catalog::spec(&arguments), str::to_owned);
        Ok(Self { name, maker: arguments.build()?, arguments: Some(arguments), seat: None })
    }

    /// This entrant under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// This entrant in that seat, in place of the one that goes with his strategy.
    #[must_use]
    pub fn with_seat(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// This built-in entrant with one parameter changed, under the same name.
    ///
    /// # Errors
    /// A [`StrategyError`] for a parameter that it lacks, or a value that does not fit.
    pub fn with_parameter(&self, key: &str, value: &str) -> Result<Self, StrategyError> {
        let arguments = self.arguments.clone().ok_or_else(|| StrategyError::UnknownParameter {
            strategy: self.name.clone(),
            key: key.into(),
            advice: "only built-in strategies have parameters".into(),
        })?;
        let changed = Self::built_in(catalog::with_parameter(arguments, key, value)?)?;
        Ok(Self { name: self.name.clone(), seat: self.seat, ..changed })
    }

    /// The name to show. A built-in entrant's is the text that it was parsed from, unless that
    /// gives one, as in `cautious:name=Bob`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// For a built-in strategy, text that parses to the same strategy again.
    pub fn spec(&self) -> Option<String> {
        self.arguments.as_ref().map(catalog::spec)
    }

    /// His strategy for one game, without his seat, for a strategy of your own to build on.
    /// [`Tweaked`](crate::Tweaked) shows how.
    pub fn strategy(&self, rng: Rng) -> Box<dyn Strategy> {
        self.sit_down(rng).1
    }

    pub(crate) fn sit_down(&self, rng: Rng) -> Seated {
        let (seat, strategy) = self.maker.make(rng);
        (self.seat.unwrap_or(seat), strategy)
    }
}

impl FromStr for Entrant {
    type Err = StrategyError;

    fn from_str(spec: &str) -> Result<Self, StrategyError> {
        Self::built_in(catalog::parse(spec)?)
    }
}

impl From<&Personality> for Entrant {
    fn from(personality: &Personality) -> Self {
        let arguments = personality.fix(Arguments::new(&dos::DOS));
        Self::built_in(arguments).expect("every setting is a valid parameter")
    }
}

impl From<Personality> for Entrant {
    fn from(personality: Personality) -> Self {
        Self::from(&personality)
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant")
            .field("name", &self.name)
            .field("spec", &self.spec())
            .field("seat", &self.seat)
            .finish()
    }
}
