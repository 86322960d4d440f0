//! `dos` in the catalog: its parameters, and the character that it draws for each game.

use super::personality::NEUTRAL_ORDER;
use super::preference::Preference;
use super::{Character, Dos, Personality};
use crate::strategy::built_in::{Arguments, BadValue, BuiltIn, JAIL, NAME, Parameter};
use crate::strategy::maker::Maker;
use crate::{JailPolicy, Luck, Percent, Rng, Seat, SettingKind, spelling};

/// The value that leaves a setting to be drawn for each game.
const DRAWN: &str = "drawn";

/// The manual has cheating below 10% and observance above 80%.
const CHEAT: (u8, u8) = (0, 9);
const OBSERVANT: (u8, u8) = (81, 100);
/// Those who sell at all are willing at least half the time.
const SELL: (u8, u8) = (50, 100);
/// One who never sells sits at about one table of four in three, and a stupid one at one in six.
const NEVER_SELLS: Percent = Percent::new(10);
const IS_STUPID: Percent = Percent::new(4);
/// Most people like to see their deeds face up.
const UNMORTGAGES: Percent = Percent::new(80);

pub(in crate::strategy) const DOS: BuiltIn = BuiltIn {
    name: "dos",
    summary: "The DOS game's player: bids, builds and deals by rules of thumb, in its own character",
    parameters: &[
        Parameter { key: NAME, default: "dos", meaning: "The name to show" },
        drawn("order", "The sets it seeks, best first, as in 8+7+orange"),
        drawn("cheat", "How often it tries to dodge rent, in percent"),
        drawn("observant", "How often it notices a dodged rent, in percent"),
        drawn("sell", "How often it is willing to sell when it needs money, in percent"),
        Parameter { key: "luck", default: "0", meaning: "Its luck, from -100 to 100 percent" },
        drawn("stupid", "Whether it sells anything to anyone, blind to sets"),
        drawn("unmortgage", "Whether it lifts mortgages outside its complete sets"),
        JAIL,
    ],
    build: |given| {
        let fixed = Fixed::read(given)?;
        Ok(Maker::with_seat(move |rng| fixed.sit_down(rng)))
    },
};

const fn drawn(key: &'static str, meaning: &'static str) -> Parameter {
    Parameter { key, default: DRAWN, meaning }
}

impl Personality {
    /// `dos` with every setting fixed to this personality's.
    pub(in crate::strategy) fn arguments(&self) -> Arguments {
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
        values.fold(Arguments::new(&DOS), |arguments, (key, value)| arguments.with(key, &value))
    }
}

/// The settings that parameters have fixed.
struct Fixed {
    order: Option<Preference>,
    cheat: Option<Percent>,
    observant: Option<Percent>,
    sell: Option<Percent>,
    luck: Luck,
    stupid: Option<bool>,
    unmortgage: Option<bool>,
    jail: Option<JailPolicy>,
}

impl Fixed {
    fn read(given: &Arguments) -> Result<Self, BadValue> {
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
            jail: given.jail()?,
        })
    }

    /// Every setting is drawn, fixed or not, so that fixing one leaves the others as they were.
    fn sit_down(&self, mut rng: Rng) -> (Seat, Dos) {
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
            // A stupid player always sells, so no draw may make one of a player told never to.
            stupid: self.stupid.unwrap_or(stupid && self.sell != Some(Percent::ZERO)),
            unmortgage: self.unmortgage.unwrap_or(unmortgage),
            temper: rng.bits(),
        };
        let seat = Seat::COMPUTER.with_luck(self.luck);
        (seat.with_observance(self.observant.unwrap_or(observant)), Dos::new(character, self.jail))
    }
}
