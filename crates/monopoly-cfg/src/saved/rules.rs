//! A whole ruleset as a saved game holds it.

use monopoly_core::{
    Board, Card, Deck, Deed, Effect, Money, Ruleset, Set, Setting, Space, SpaceKind,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::SaveError;

/// A whole ruleset in the form that saves and records have, which every later release reads.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredRules {
    name: String,
    currency: String,
    simple: bool,
    /// By key. A setting that is newer than the file keeps its default.
    settings: Map<String, Value>,
    board: Vec<StoredSpace>,
    chance: Vec<StoredCard>,
    chest: Vec<StoredCard>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredSpace {
    name: String,
    short_name: [String; 2],
    #[serde(flatten)]
    kind: StoredKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum StoredKind {
    Go,
    Deed { set: Option<Set>, price: Money, rents: Vec<Money>, house_cost: Money },
    Card { deck: Deck },
    IncomeTax,
    SuperTax,
    Jail,
    FreeParking,
    GoToJail,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredCard {
    text: [String; 2],
    #[serde(flatten)]
    effect: Effect,
}

impl StoredRules {
    /// Puts the settings back in the order that they are written in.
    pub(super) fn order_settings(&mut self) {
        let place = |key: &str| Setting::ALL.iter().position(|setting| setting.key() == key);
        let mut entries = Vec::from_iter(std::mem::take(&mut self.settings));
        entries.sort_by_key(|(key, _)| place(key));
        self.settings = entries.into_iter().collect();
    }

    /// The stored form of `rules`.
    pub fn of(rules: &Ruleset) -> Self {
        let settings = Setting::ALL.iter().filter(|&&setting| rules.has_setting(setting));
        let entry = |&setting: &Setting| {
            (setting.key().to_owned(), serde_json::json!(rules.settings().get(setting)))
        };
        let card = |card: &Card| StoredCard {
            text: card.lines().map(str::to_owned),
            effect: card.effect(),
        };
        let [chance, chest] = Deck::ALL.map(|deck| rules.cards(deck).iter().map(card).collect());
        Self {
            name: rules.name().to_owned(),
            currency: rules.currency().to_owned(),
            simple: rules.is_simple(),
            settings: settings.map(entry).collect(),
            board: rules.board().spaces().iter().map(StoredSpace::of).collect(),
            chance,
            chest,
        }
    }

    /// The rules again.
    ///
    /// # Errors
    /// If they make no game.
    pub fn to_ruleset(&self) -> Result<Ruleset, SaveError> {
        let base = if self.simple { Ruleset::simple() } else { Ruleset::uk() };
        let mut settings = *base.settings();
        for (key, value) in &self.settings {
            let setting = key.parse().map_err(SaveError::inconsistent)?;
            settings.set(setting, &value.to_string()).map_err(SaveError::inconsistent)?;
        }
        let spaces = self.board.iter().map(StoredSpace::to_space).collect::<Result<Vec<_>, _>>()?;
        let card = |card: &StoredCard| Card::new(&card.text[0], &card.text[1], card.effect);
        (base.edit().name(&self.name).currency(&self.currency).settings(settings))
            .board(Board::new(spaces).map_err(SaveError::inconsistent)?)
            .cards(Deck::Chance, self.chance.iter().map(card))
            .cards(Deck::Chest, self.chest.iter().map(card))
            .build()
            .map_err(SaveError::inconsistent)
    }
}

impl StoredSpace {
    fn of(space: &Space) -> Self {
        let kind = match *space.kind() {
            SpaceKind::Go => StoredKind::Go,
            SpaceKind::Deed(deed) => StoredKind::Deed {
                set: deed.set(),
                price: deed.price(),
                rents: deed.rents().into(),
                house_cost: deed.house_cost(),
            },
            SpaceKind::Card(deck) => StoredKind::Card { deck },
            SpaceKind::IncomeTax => StoredKind::IncomeTax,
            SpaceKind::SuperTax => StoredKind::SuperTax,
            SpaceKind::Jail => StoredKind::Jail,
            SpaceKind::FreeParking => StoredKind::FreeParking,
            SpaceKind::GoToJail => StoredKind::GoToJail,
        };
        let short_name = space.short_name().map(str::to_owned);
        Self { name: space.name().to_owned(), short_name, kind }
    }

    fn to_space(&self) -> Result<Space, SaveError> {
        let kind = match self.kind {
            StoredKind::Go => SpaceKind::Go,
            StoredKind::Deed { set, price, ref rents, house_cost } => {
                let misprinted = || format!("{} has the wrong number of rents", self.name);
                let deed = deed_of(set, price, rents, house_cost).ok_or_else(misprinted);
                SpaceKind::Deed(deed.map_err(SaveError::inconsistent)?)
            }
            StoredKind::Card { deck } => SpaceKind::Card(deck),
            StoredKind::IncomeTax => SpaceKind::IncomeTax,
            StoredKind::SuperTax => SpaceKind::SuperTax,
            StoredKind::Jail => SpaceKind::Jail,
            StoredKind::FreeParking => SpaceKind::FreeParking,
            StoredKind::GoToJail => SpaceKind::GoToJail,
        };
        let [first, second] = &self.short_name;
        Ok(Space::new(&self.name, kind).with_short_name(first, second))
    }
}

fn deed_of(set: Option<Set>, price: Money, rents: &[Money], house_cost: Money) -> Option<Deed> {
    Some(match set {
        None => Deed::plain(price, <[Money; 1]>::try_from(rents).ok()?[0]),
        Some(Set::Stations) => Deed::station(price, rents.try_into().ok()?),
        Some(Set::Utilities) => Deed::utility(price, rents.try_into().ok()?),
        Some(colour) => Deed::street(colour, price, rents.try_into().ok()?, house_cost),
    })
}
