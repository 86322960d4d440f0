//! The command that plays the same games again.

/// Flags that take a value, and either change no game or are stated afresh.
const LEFT_OUT: [&str; 7] =
    ["--format", "--games", "--games-csv", "--report", "--seed", "--shard", "--threads"];

/// `words`, which follow the program's name, with the number of `games` and the `seed` spelt out.
pub(crate) fn to_repeat(words: impl IntoIterator<Item = String>, games: u64, seed: u64) -> String {
    let (mut words, mut kept) = (words.into_iter(), vec!["monopoly-batch".to_owned()]);
    while let Some(word) = words.next() {
        if LEFT_OUT.contains(&word.as_str()) {
            words.next();
        } else if !word.split_once('=').is_some_and(|(flag, _)| LEFT_OUT.contains(&flag)) {
            kept.push(quoted(word));
        }
    }
    format!("{} --games {games} --seed {seed}", kept.join(" "))
}

fn quoted(word: String) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_=:,./+%".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_what_chooses_the_games_and_quotes_it_for_a_shell() {
        let words =
            ["--threads", "2", "--board", "Bo's $x.txt", "--seed=4", "--set", "go_salary=5"];
        assert_eq!(
            to_repeat(words.map(String::from), 300, 4),
            r"monopoly-batch --board 'Bo'\''s $x.txt' --set go_salary=5 --games 300 --seed 4"
        );
    }
}
