//! Messages, and the catalogue that words them for a reader.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use monopoly_core::{
    Building, Bundle, Deck, Deeds, IllegalAction, Money, Offer, Party, Percent, PlayerId, Reason,
    Ruleset, Set, Square, Throw,
};
use monopoly_sim::Severity;
use monopoly_text::player_name::appearance;
use monopoly_text::{grouped, percent, printable};

include!(concat!(env!("OUT_DIR"), "/message.rs"));

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let catalogue = FluentResource::try_new(include_str!("../locales/en.ftl").into());
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse().ok()));
    bundle.add_resource(catalogue.expect("the build has parsed it")).expect("its names differ");
    // Terminals would show the marks that isolate a right-to-left name.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value)),
        _ => None,
    }));
    bundle
});

static NO_GAME: LazyLock<Commentary> = LazyLock::new(|| Commentary::new(&Ruleset::uk(), [""; 0]));

/// Puts one game into words, for one reader. Everything that it returns is safe to print.
#[derive(Clone, Debug)]
pub struct Commentary {
    pub(crate) rules: Ruleset,
    names: Vec<String>,
}

impl Commentary {
    /// For a game under `rules` between players with these `names`, in seat order.
    pub fn new(rules: &Ruleset, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let given = Vec::from_iter(names.into_iter().map(|name| printable(name.as_ref())));
        Self { rules: rules.clone(), names: distinct_names(given.iter().map(String::as_str)) }
    }

    /// The words of `message`.
    pub fn say(&self, message: Message) -> String {
        message.worded_by(self)
    }

    /// The name of `player`.
    pub fn name(&self, player: PlayerId) -> &str {
        self.names.get(player.index()).map_or("?", String::as_str)
    }

    /// The name of `square`.
    pub fn square(&self, square: Square) -> String {
        printable(self.rules.board().name(square))
    }

    /// `amount` in the game's currency.
    pub fn money(&self, amount: Money) -> String {
        money(&self.rules, amount)
    }

    /// `a`, `a and b`, or `a, b and c`.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items = Vec::from_iter(items);
        let text = items.pop().unwrap_or_default();
        match self.series(items) {
            Some(first) => self.say(Message::ListOfTwo { first, text }),
            None => text,
        }
    }

    /// `a, b, c`, unless there are no `items`.
    pub fn series(&self, items: impl IntoIterator<Item = String>) -> Option<String> {
        items.into_iter().reduce(|first, text| self.say(Message::ListGoesOn { first, text }))
    }

    fn format<const N: usize>(&self, id: &str, variables: [(&str, FluentValue<'_>); N]) -> String {
        let pattern = ENGLISH.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("each message was made from this catalogue");
        let (variables, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
        ENGLISH.format_pattern(pattern, Some(&variables), &mut errors).into()
    }

    fn text(&self, text: &str) -> String {
        printable(text)
    }

    fn count(&self, count: u64) -> FluentNumber {
        count.into()
    }

    fn number(&self, number: u32) -> FluentNumber {
        number.into()
    }

    /// A round is a name, so its thousands are not grouped as a number's are.
    fn round(&self, round: u32) -> String {
        round.to_string()
    }

    fn share(&self, share: Percent) -> String {
        share.to_string()
    }

    /// A win chance in whole points. It is never rounded to nothing, or to certainty.
    pub fn chance(&self, chance: f64) -> String {
        match (chance * 100.0).round() {
            ..=0.0 if chance > 0.0 => self.say(Message::HardlyAny),
            100.0.. if chance < 1.0 => self.say(Message::NearlyCertain),
            _ => percent(chance, 0),
        }
    }

    /// A difference of chances, in percentage points. Adding zero turns -0.0 into 0.0.
    fn points(&self, difference: f64) -> String {
        format!("{:.1}", (difference * 1000.0).round() / 10.0 + 0.0)
    }

    fn change(&self, difference: f64) -> String {
        format!("{}{}", if difference > 0.0 { "+" } else { "" }, self.points(difference))
    }

    fn building_key(&self, building: Building) -> &'static str {
        if building == Building::Hotel { "hotel" } else { "house" }
    }

    fn severity_key(&self, severity: Severity) -> &'static str {
        match severity {
            Severity::Inaccuracy => "inaccuracy",
            Severity::Blunder => "blunder",
            _ => "mistake",
        }
    }
}

/// The words of a message that needs no game, since it names no player, square or amount.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&NO_GAME.say(self.clone()))
    }
}

impl From<Message> for Cow<'_, str> {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

/// The messages that the server's page fills in itself, by name. Each variable is left as `{$name}`.
pub fn page_words() -> impl Iterator<Item = (&'static str, String)> {
    FOR_THE_PAGE.iter().map(|&name| (name, NO_GAME.format(&format!("page-{name}"), [])))
}

/// `names` to show. Those that are shared carry their place in the list, from 1: `dos #2`.
pub fn distinct_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let names: Vec<_> = names.into_iter().collect();
    let label = |(&name, number): (&&str, usize)| {
        let is_shared =
            names.iter().filter(|other| appearance(other) == appearance(name)).count() > 1;
        if is_shared { format!("{name} #{number}") } else { name.to_owned() }
    };
    names.iter().zip(1..).map(label).collect()
}

/// `amount` in the currency of `rules`: `£1,500`, or `-£20`.
pub fn money(rules: &Ruleset, amount: Money) -> String {
    let sign = if amount < Money::ZERO { "-" } else { "" };
    format!("{sign}{}{}", printable(rules.currency()), grouped(amount.get().unsigned_abs()))
}

/// `clause` with a capital letter and a full stop.
pub fn sentence(clause: impl fmt::Display) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}
