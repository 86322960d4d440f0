//! The colour behind the terminal game.

use monopoly_text::spelling;

/// The eight background colours of a DOS screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Colour {
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    Grey,
}

impl Colour {
    /// Every colour, in the order of their DOS numbers from 0.
    pub const ALL: [Self; 8] = {
        use Colour::*;
        [Black, Blue, Green, Cyan, Red, Magenta, Brown, Grey]
    };

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["black", "blue", "green", "cyan", "red", "magenta", "brown", "grey"][self as usize]
    }

    /// By its name or its DOS number.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let name = spelling::fold(text).replace("gray", "grey").replace("lightgrey", "grey");
        let numbered = text.trim().parse().ok().and_then(|number: usize| Self::ALL.get(number));
        numbered.or(Self::ALL.iter().find(|colour| colour.name() == name)).copied()
    }
}
