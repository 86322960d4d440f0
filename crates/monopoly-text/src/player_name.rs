//! Players' names, which others at the table must be able to see and to tell apart.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::backquoted;

/// What a reader sees of `name`: it has no invisible characters, no stray spaces, and one form of
/// each letter. Two names with the same appearance are the same name.
///
/// A name itself keeps its invisible characters, because Persian and emoji need their joiners.
pub fn appearance(name: &str) -> String {
    let shown =
        name.chars().filter(|&c| !is_ignorable(c)).map(|c| if is_blank(c) { ' ' } else { c });
    shown.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a player may be called `name`, at a table whose other players are called `others`.
///
/// # Errors
/// A message, if nothing of it can be seen or if it looks the same as another's.
pub fn check<'a>(name: &str, others: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let seen = appearance(name);
    if seen.chars().all(|c| c == ' ' || is_combining_mark(c)) {
        Err("a name needs a character that can be seen".into())
    } else if others.into_iter().any(|other| appearance(other) == seen) {
        Err(format!("two players are called {}", backquoted(&seen)))
    } else {
        Ok(())
    }
}

/// Unicode's `Default_Ignorable_Code_Point`, and its annotation marks, which are not drawn either.
fn is_ignorable(c: char) -> bool {
    matches!(u32::from(c), 0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x17B4 | 0x17B5
        | 0x180B..=0x180F | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164
        | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFB | 0x1BCA0..=0x1BCA3
        | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

/// The empty Braille cell, the object placeholder and the null notehead are drawn as spaces.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{2800}' | '\u{fffc}' | '\u{1d159}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_must_be_seen() {
        for name in ["", " \u{a0}", "\u{200b}", "\u{301}", "\u{3164}\u{2800}", "\u{fe0f} \u{e0041}"]
        {
            assert!(check(name, []).unwrap_err().contains("can be seen"), "{name:?}");
        }
    }

    #[test]
    fn names_differ_only_by_what_can_be_seen() {
        for name in ["Zoé B\u{200b}", "Z\u{ad}oé\u{2800}B", "Zoe\u{34f}\u{301} \u{2060} B "] {
            assert_eq!(check(name, ["Al", "Zoé B"]).unwrap_err(), "two players are called `Zoé B`");
        }
        for name in ["Zoe B", "ZoéB", "👩\u{200d}🚀", "علی\u{200c}رضا"] {
            assert_eq!(check(name, ["Zoé B"]), Ok(()));
        }
    }
}
