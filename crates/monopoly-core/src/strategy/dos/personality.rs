//! The settings of a `dos` player: given by an AI file or by parameters, or else drawn for each game.

use super::character::Character;
use super::preference::Preference;
use crate::strategy::built_in::{Arguments, BadValue, JAIL, NAME, Parameter};
use crate::{Luck, Percent, Rng, Seat, Set, SettingKind, spelling};

/// The value that leaves a setting to be drawn for each game.
const DRAWN: &str = "drawn";

/// The DOS game's manual has cheating below 10% and observance above 80%.
const CHEAT: (u8, u8) = (0, 9);
const OBSERVANT: (u8, u8) = (81, 100);
/// Those who sell at all are willing at least half the time.
const SELL: (u8, u8) = (50, 100);
/// About one four-player game in three has a player who never sells, and one in six a stupid one.
const NEVER_SELLS: Percent = Percent::new(10);
const IS_STUPID: Percent = Percent::new(4);
/// Most people like to see their deeds face up.
const UNMORTGAGES: Percent = Percent::new(80);

pub(super) const PARAMETERS: &[Parameter] = &[
    Parameter { key: NAME, default: "dos", meaning: "The name to show" },
    drawn("order", "The sets it seeks, best first, as in 8+7+orange"),
    drawn("cheat", "How often it tries to dodge rent, in percent"),
    drawn("observant", "How often it notices a dodged rent, in percent"),
    drawn("sell", "How often it is willing to sell when it needs money, in percent"),
    Parameter { key: "luck", default: "0", meaning: "Its luck, from -100 to 100 percent" },
    drawn("stupid", "Whether it sells anything to anyone, blind to sets"),
    drawn("unmortgage", "Whether it lifts mortgages outside its complete sets"),
    JAIL,
];

const fn drawn(key: &'static str, meaning: &'static str) -> Parameter {
    Parameter { key, default: DRAWN, meaning }
}

/// The character of one `dos` player: the eight settings of an AI file.
///
/// The default is neutral: honest, watchful, sensible and neither lucky nor unlucky. As an
/// [`Entrant`](crate::Entrant) it is the same in every game, where plain `dos` draws a
/// character for each.
///
/// ```
/// use monopoly_core::{Entrant, Percent, Personality};
///
/// let mut miser = Personality::default();
/// miser.name = Some("Miser".into());
/// miser.sell = Percent::ZERO;
/// assert_eq!(Entrant::from(&miser).name(), "Miser");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Personality {
    /// The name to show.
    pub name: Option<String>,
    /// The sets that the player likes, best first. One that is left out is never sought, and one
    /// that is repeated counts at its first place.
    pub order: Vec<Set>,
    /// How often they try to dodge rent, where the rules allow cheating.
    pub cheat: Percent,
    /// How often they notice a rent being dodged.
    pub observant: Percent,
    /// How often they are willing to sell a deed for cash when they need money. At 0 they only
    /// swap.
    pub sell: Percent,
    /// How loaded their dice are.
    pub luck: Luck,
    /// Whether they sell anything to anyone, blind to what it does to the sets.
    pub stupid: bool,
    /// Whether they lift mortgages outside their complete sets too.
    pub unmortgage: bool,
}

/// Roughly by how soon three houses on each street pay for themselves.
const NEUTRAL_ORDER: [Set; 10] = [
    Set::Orange,
    Set::Red,
    Set::Yellow,
    Set::DarkBlue,
    Set::Pink,
    Set::LightBlue,
    Set::Green,
    Set::Stations,
    Set::Brown,
    Set::Utilities,
];

impl Default for Personality {
    fn default() -> Self {
        Self {
            name: None,
            order: NEUTRAL_ORDER.into(),
            cheat: Percent::ZERO,
            observant: Percent::HUNDRED,
            sell: Percent::HUNDRED,
            luck: Luck::NONE,
            stupid: false,
            unmortgage: true,
        }
    }
}

impl Personality {
    /// `arguments` for `dos`, with every setting fixed to this personality's.
    pub(in crate::strategy) fn fix(&self, arguments: Arguments) -> Arguments {
        let flag = |yes: bool| if yes { "yes" } else { "no" }.to_owned();
        let name = self.name.clone().filter(|name| !name.trim().is_empty());
        let values = name.map(|name| (NAME, name)).into_iter().chain([
            ("order", Preference::new(self.order.iter().copied()).text()),
            ("cheat", self.cheat.get().to_string()),
            ("observant", self.observant.get().to_string()),
            ("sell", self.sell.get().to_string()),
            ("luck", self.luck.get().to_string()),
            ("stupid", flag(self.stupid)),
            ("unmortgage", flag(self.unmortgage)),
        ]);
        values.fold(arguments, |arguments, (key, value)| arguments.with(key, &value))
    }
}

/// The settings that parameters have fixed. The rest are drawn for each game.
pub(super) struct FixedSettings {
    order: Option<Preference>,
    cheat: Option<Percent>,
    observant: Option<Percent>,
    sell: Option<Percent>,
    luck: Luck,
    stupid: Option<bool>,
    unmortgage: Option<bool>,
}

impl FixedSettings {
    pub(super) fn read(given: &Arguments) -> Result<Self, BadValue> {
        const ORDER: &str = "sets by name or number from 1 to 10, each once, as in 8+7+orange";
        let is_fixed = |key| given.given(key).is_some_and(|text| !text.eq_ignore_ascii_case(DRAWN));
        let percent = |key| is_fixed(key).then(|| given.percent(key)).transpose();
        let flag = |key| {
            is_fixed(key).then(|| given.read(key, SettingKind::Flag, spelling::flag)).transpose()
        };
        let order = is_fixed("order").then(|| given.read("order", ORDER, Preference::parse));
        Ok(Self {
            order: order.transpose()?,
            cheat: percent("cheat")?,
            observant: percent("observant")?,
            sell: percent("sell")?,
            luck: given.read("luck", "a whole percentage from -100 to 100", |text| {
                let number: i64 = text.strip_suffix('%').unwrap_or(text).trim().parse().ok()?;
                number.try_into().ok()
            })?,
            stupid: flag("stupid")?,
            unmortgage: flag("unmortgage")?,
        })
    }

    /// Every setting is drawn, fixed or not, so that fixing one leaves the others as they were.
    pub(super) fn draw(&self, mut rng: Rng) -> (Seat, Character) {
        let mut order = NEUTRAL_ORDER;
        rng.shuffle(&mut order);
        let [cheat, observant, sell] = [CHEAT, OBSERVANT, SELL].map(|(least, most)| {
            Percent::new(least + rng.below(usize::from(most - least) + 1) as u8)
        });
        let [never_sells, stupid, unmortgage] =
            [NEVER_SELLS, IS_STUPID, UNMORTGAGES].map(|chance| rng.chance(chance));
        let character = Character {
            preference: self.order.unwrap_or_else(|| Preference::new(order)),
            cheat: self.cheat.unwrap_or(cheat),
            sell: self.sell.unwrap_or(if never_sells { Percent::ZERO } else { sell }),
            // A stupid player always sells, so a bot given `sell=0` is never drawn stupid.
            stupid: self.stupid.unwrap_or(stupid && self.sell != Some(Percent::ZERO)),
            unmortgage: self.unmortgage.unwrap_or(unmortgage),
            seed: rng.bits(),
        };
        let seat = Seat::COMPUTER.with_luck(self.luck);
        (seat.with_observance(self.observant.unwrap_or(observant)), character)
    }
}
