//! Numbers as people read them.

use std::fmt::Display;

use monopoly_core::{Money, Ruleset};

use crate::safe;

/// A whole number with commas between its thousands: `12,345`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    let mut end = text.len();
    while end > sign + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// `amount` in the currency of `rules`: `£1,500`, or `-£20`.
pub fn money(rules: &Ruleset, amount: Money) -> String {
    let sign = if amount < Money::ZERO { "-" } else { "" };
    format!("{sign}{}{}", safe::text(rules.currency()), grouped(amount.get().unsigned_abs()))
}

/// A `share` from 0 to 1 as a percentage with that many `decimals`: `38.7%`.
pub fn percent(share: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", share * 100.0)
}

/// A number of things whose plural takes an s: `1 game`, `2,000 games`.
pub fn counted(count: impl Display, thing: &str) -> String {
    let count = grouped(count);
    format!("{count} {thing}{}", if count == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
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
