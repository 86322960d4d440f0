//! Flags that take a whole number.

use monopoly_report::grouped;

/// Reads `20000`, `20,000` or `20_000`.
///
/// # Errors
/// What was expected, for clap to show.
pub fn whole_number<N: TryFrom<u64>>(text: &str) -> Result<N, &'static str> {
    let digits = text.replace([',', '_'], "");
    let is_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    if !is_number || (digits != text && grouped(&digits) != text.replace('_', ",")) {
        return Err("expected a whole number that is not negative, such as 20000");
    }
    digits.parse::<u64>().ok().and_then(|it| it.try_into().ok()).ok_or("the number is too large")
}

/// As [`whole_number`], for a number of things to do.
///
/// # Errors
/// As [`whole_number`], and for 0.
pub fn one_or_more(text: &str) -> Result<u64, &'static str> {
    Some(whole_number(text)?).filter(|&count| count > 0).ok_or("expected 1 or more")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_may_group_thousands_and_nothing_else() {
        for text in ["20000", "20,000", "20_000"] {
            assert_eq!(whole_number(text), Ok(20_000_u64));
        }
        for text in ["", "-1", "1,5", "2.000", "1e6", ",", "££££", "18446744073709551616"] {
            assert!(whole_number::<u64>(text).is_err(), "{text}");
        }
        assert!(whole_number::<u8>("256").is_err() && one_or_more("0").is_err());
    }
}
