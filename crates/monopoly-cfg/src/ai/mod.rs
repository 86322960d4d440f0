//! `.AI` files: the character of one computer player.

mod order;

use std::path::{Path, PathBuf};

use monopoly_core::{Entrant, Luck, Percent, Personality, SettingValue};
use monopoly_text::{PERCENTAGES, printable, spelling, suggestion};

use crate::folder::Folder;
use crate::syntax::{Findings, Pair, pairs, quote_if_needed};
use crate::{FileError, Parsed, Source};

const SHIPPED: [(&str, &str); 4] = [
    ("DUFFER.AI", include_str!("../../files/DUFFER.AI")),
    ("MISER.AI", include_str!("../../files/MISER.AI")),
    ("ROGUE.AI", include_str!("../../files/ROGUE.AI")),
    ("SHARK.AI", include_str!("../../files/SHARK.AI")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Name,
    Order,
    Cheat,
    Observant,
    Sell,
    Luck,
    Stupid,
    Unmortgage,
}

const KEYS: [(&str, Key); 8] = [
    ("NAME", Key::Name),
    ("PROPERTY ORDER", Key::Order),
    ("CHEAT", Key::Cheat),
    ("OBSERVANT", Key::Observant),
    ("SELL", Key::Sell),
    ("LUCK", Key::Luck),
    ("STUPID", Key::Stupid),
    ("UNMORTGAGE", Key::Unmortgage),
];

/// An `.AI` file: a `dos` player with a name and a fixed character.
///
/// ```
/// use monopoly_cfg::{AiFile, Source};
///
/// let source = Source::from_bytes("GRAN.AI", "Name: Gran\nSell 0%\n")?;
/// let gran = AiFile::read(&source)?.value;
/// assert_eq!(gran.personality().sell.get(), 0);
/// assert_eq!(gran.entrant().name(), "Gran");
/// # Ok::<(), monopoly_cfg::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AiFile {
    personality: Personality,
}

impl AiFile {
    /// Reads an `.AI` file. What it leaves out is neutral, and its name is the file's own.
    ///
    /// # Errors
    /// Each value that its key does not take, or a file with none of the eight keys.
    pub fn read(source: &Source) -> Result<Parsed<Self>, FileError> {
        Findings::of(source, Self::read_from)
    }

    pub(crate) fn read_from(findings: &mut Findings<'_>) -> Self {
        let find = |name: &str| {
            let name = spelling::fold(name);
            let known =
                KEYS.iter().find(|(known, _)| known.replace(' ', "").eq_ignore_ascii_case(&name));
            known.map(|&(_, key)| key).or((name == "order").then_some(Key::Order))
        };
        let names = KEYS.map(|(name, _)| name);
        let pairs = pairs(findings, find, &names, |typed| suggestion(typed, &names));
        if pairs.is_empty() {
            let help = format!("they are {}", names.join(", "));
            findings.error_in_whole("has none of the keys of an AI file").set_help(help);
        }
        let mut personality = Personality::default();
        let stem = findings.source.path().file_stem();
        personality.name = stem.map(|stem| printable(&stem.to_string_lossy()));
        for pair in pairs {
            set(findings, &mut personality, pair);
        }
        Self { personality }
    }

    /// The four players that come with the game, each with the name of its file.
    #[allow(clippy::missing_panics_doc, reason = "a test reads every shipped file")]
    pub fn shipped() -> Vec<(&'static str, Self)> {
        let read = |name, text| Self::read(&Source::from_bytes(name, text)?);
        SHIPPED.map(|(name, text)| (name, read(name, text).expect("a sound file").value)).into()
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        self.personality.name.as_deref().unwrap_or("dos")
    }

    /// His eight settings.
    pub fn personality(&self) -> &Personality {
        &self.personality
    }

    /// The player, to enter in games.
    pub fn entrant(&self) -> Entrant {
        Entrant::from(&self.personality)
    }

    /// The text of the file.
    pub fn write(&self) -> String {
        let me = &self.personality;
        let line = |(name, key): (&str, Key)| {
            let value = match key {
                Key::Name => quote_if_needed(&printable(me.name.as_ref()?)),
                Key::Order => order::write(&me.order),
                Key::Cheat => me.cheat.to_string(),
                Key::Observant => me.observant.to_string(),
                Key::Sell => me.sell.to_string(),
                Key::Luck => format!("{}%", me.luck.get()),
                Key::Stupid => SettingValue::Flag(me.stupid).to_string(),
                Key::Unmortgage => SettingValue::Flag(me.unmortgage).to_string(),
            };
            Some(format!("{name} = {value}\n"))
        };
        KEYS.into_iter().filter_map(line).collect()
    }
}

impl From<Personality> for AiFile {
    fn from(personality: Personality) -> Self {
        Self { personality }
    }
}

/// The `.AI` files in `folder`, in order. A folder that cannot be read has none.
pub fn ai_files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Folder::list_or_empty(folder.as_ref());
    let paths = folder.names.iter().map(|name| folder.path.join(name));
    paths.filter(|path| is_ai_file(path) && path.is_file()).collect()
}

pub(crate) fn is_ai_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ai"))
}

fn set(findings: &mut Findings<'_>, me: &mut Personality, pair: Pair<Key>) -> Option<()> {
    let value = pair.value;
    let mut percent =
        || Percent::try_from(findings.number(&value, "a percentage", PERCENTAGES)?).ok();
    match pair.key {
        Key::Cheat => me.cheat = percent()?,
        Key::Observant => me.observant = percent()?,
        Key::Sell => me.sell = percent()?,
        Key::Luck => {
            me.luck = Luck::try_from(findings.number(&value, "a percentage", -100..=100)?).ok()?;
        }
        Key::Stupid => me.stupid = findings.flag(&value)?,
        Key::Unmortgage => me.unmortgage = findings.flag(&value)?,
        Key::Order => me.order = order::read(findings, &value)?,
        Key::Name => me.name = Some(findings.name(&value)),
    }
    Some(())
}
