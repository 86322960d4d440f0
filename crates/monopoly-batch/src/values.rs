//! Reading the values of a sweep: `no,yes`, `0..200:25` or `1..2:0.25`.

/// Every thread keeps a ruleset and totals for each value, and no chart can show more.
const MOST_VALUES: usize = 250;

pub(crate) fn read(list: &str) -> Result<Vec<String>, String> {
    let mut values = Vec::new();
    for item in list.split(',').map(str::trim) {
        if item.is_empty() {
            return Err(format!("--vary has an empty value in {list:?}"));
        } else if item.contains("..") {
            values.extend(range(item)?.take(MOST_VALUES + 1));
        } else {
            values.push(item.to_owned());
        }
        if values.len() > MOST_VALUES {
            let advice = "give a range a step, as in 0..1000:100";
            return Err(format!("a sweep takes at most {MOST_VALUES} values; {advice}"));
        }
    }
    Ok(values)
}

/// Counts in the smallest unit that `text` writes, so that steps of 0.1 land exactly on its end.
fn range(text: &str) -> Result<impl Iterator<Item = String>, String> {
    let (ends, step) = text.split_once(':').unwrap_or((text, "1"));
    let read = |(from, to): (&str, &str)| {
        let parts = [from, to.strip_prefix('=').unwrap_or(to), step].map(str::trim);
        let parts = parts.map(|part| part.split_once('.').unwrap_or((part, "")));
        let places = parts.iter().map(|(_, fraction)| fraction.len()).max().filter(|&n| n < 10)?;
        let [from, to, step] = parts.map(|(whole, fraction)| {
            format!("{whole}{fraction:0<places$}").parse::<i64>().ok().filter(|_| !whole.is_empty())
        });
        let (units, step) = (from?..=to?, usize::try_from(step?).ok().filter(|&step| step > 0)?);
        let write = move |count: i64| (count as f64 / 10_f64.powi(places as i32)).to_string();
        (!units.is_empty()).then(|| units.step_by(step).map(write))
    };
    ends.split_once("..").and_then(read).ok_or_else(|| {
        format!("a range is FROM..TO or FROM..TO:STEP, in numbers that rise, not {text:?}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_ranges_mix_and_include_both_ends() {
        assert_eq!(read("no, yes").unwrap(), ["no", "yes"]);
        assert_eq!(
            read("-1..1,10..30:10,7..=8").unwrap(),
            ["-1", "0", "1", "10", "20", "30", "7", "8"]
        );
        assert_eq!(read("0..25:10").unwrap(), ["0", "10", "20"]);
    }

    #[test]
    fn a_range_of_fractions_lands_on_its_end() {
        assert_eq!(read("0.1..0.3:0.1").unwrap(), ["0.1", "0.2", "0.3"]);
        assert_eq!(read("-0.5..1:0.75").unwrap(), ["-0.5", "0.25", "1"]);
    }

    #[test]
    fn a_range_that_is_empty_endless_or_huge_is_refused_at_once() {
        for bad in [
            "",
            "1,,2",
            "5..1",
            "1..5:0",
            "1..5:-1",
            "a..b",
            "1..",
            "..1:0.5",
            "0...5",
            "0..9000000000000000000",
        ] {
            assert!(read(bad).is_err(), "{bad}");
        }
    }
}
