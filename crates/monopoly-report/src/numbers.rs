//! Numbers as people read them.

use std::fmt::Display;

pub(crate) use monopoly_session::money;
pub use monopoly_text::{grouped, percent};

/// A number of things whose plural takes an s: `1 game`, `2,000 games`.
pub fn counted(count: impl Display, thing: &str) -> String {
    let count = grouped(count);
    format!("{count} {thing}{}", if count == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use monopoly_core::{Money, Ruleset};

    use super::*;

    #[test]
    fn thousands_are_grouped_and_the_sign_leads() {
        let uk = |amount| money(&Ruleset::uk(), Money::new(amount));
        assert_eq!(
            [uk(0), uk(999), uk(1500), uk(-1_234_567)],
            ["£0", "£999", "£1,500", "-£1,234,567"]
        );
        assert_eq!(grouped(-123), "-123");
        assert_eq!([counted(1, "game"), counted(2000, "game")], ["1 game", "2,000 games"]);
    }
}
