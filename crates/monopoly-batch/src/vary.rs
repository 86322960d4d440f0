//! Reading `--vary KEY=VALUES`.

use monopoly_cli::Failure;
use monopoly_core::{Entrant, PlayerId, Setting, StrategyError};
use monopoly_report::Varied;

/// Every thread keeps a ruleset and totals for each value, and no chart can show more.
const MOST_VALUES: usize = 250;

/// What `text` asks to vary in games between `entrants`, and its values.
pub(crate) fn read(text: &str, entrants: &[Entrant]) -> Result<(Varied, Vec<String>), Failure> {
    let Some((key, list)) = text.split_once('=') else {
        return Err(Failure::usage(format!(
            "--vary takes KEY=VALUES, such as go_salary=0,100 or go_salary=0..400:50, not {text:?}"
        )));
    };
    let values = values(list).map_err(Failure::usage)?;
    Ok((varied(key.trim(), entrants)?, values))
}

fn values(list: &str) -> Result<Vec<String>, String> {
    let mut values = Vec::new();
    for item in list.split(',').map(str::trim) {
        if item.is_empty() {
            return Err(format!("--vary has an empty value in {list:?}"));
        } else if item.contains("..") {
            values.extend(range(item)?.take(MOST_VALUES + 1).map(|value| value.to_string()));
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

fn range(text: &str) -> Result<impl Iterator<Item = i64>, String> {
    let (ends, step) = text.split_once(':').unwrap_or((text, "1"));
    let read = |(from, to): (&str, &str)| {
        let to = to.strip_prefix('=').unwrap_or(to);
        let (from, to): (i64, i64) = (from.trim().parse().ok()?, to.trim().parse().ok()?);
        let step = step.trim().parse().ok().filter(|&step| step > 0)?;
        (from <= to).then(|| (from..=to).step_by(step))
    };
    ends.split_once("..").and_then(read).ok_or_else(|| {
        format!("a range is FROM..TO or FROM..TO:STEP, in whole numbers that rise, not {text:?}")
    })
}

fn varied(key: &str, entrants: &[Entrant]) -> Result<Varied, Failure> {
    if let Some((who, parameter)) = key.rsplit_once(['.', ':']) {
        return Ok(Varied { key: parameter.to_owned(), player: Some(find_player(who, entrants)?) });
    }
    let unknown = match key.parse::<Setting>() {
        Ok(setting) => return Ok(Varied { key: setting.to_string(), player: None }),
        Err(unknown) => unknown,
    };
    let has_it = |&index: &usize| {
        let changed = entrants[index].with_parameter(key, "");
        !matches!(changed, Err(StrategyError::UnknownParameter { .. }))
    };
    match (0..entrants.len()).filter(has_it).collect::<Vec<_>>()[..] {
        [] => Err(Failure::usage(format!(
            "{unknown}. To vary a strategy's parameter, write PLAYER.PARAMETER, as in cautious.reserve"
        ))),
        [only] => Ok(Varied { key: key.to_owned(), player: Some(PlayerId::new(only)) }),
        [first, ..] => Err(Failure::usage(format!(
            "several players have a parameter {key:?}; say whose to vary, as in {}.{key}",
            first + 1
        ))),
    }
}

/// The player with that place in the list, or else the first with that name or strategy.
fn find_player(who: &str, entrants: &[Entrant]) -> Result<PlayerId, Failure> {
    let by_place = who.parse().ok().filter(|place| (1..=entrants.len()).contains(place));
    let by_name = || entrants.iter().position(|entrant| entrant.name().eq_ignore_ascii_case(who));
    let plays_it = |entrant: &Entrant| {
        let spec = entrant.spec().unwrap_or_default();
        spec.split(':').next().is_some_and(|strategy| strategy.eq_ignore_ascii_case(who))
    };
    let index = by_place.map(|place: usize| place - 1).or_else(by_name);
    let index = index.or_else(|| entrants.iter().position(plays_it));
    index.map(PlayerId::new).ok_or_else(|| {
        let names: Vec<_> = entrants.iter().map(Entrant::name).collect();
        let choices = format!("{}, or a place from 1 to {}", names.join(", "), names.len());
        Failure::usage(format!("there is no player {who:?} to vary; the choices are {choices}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_ranges_mix_and_include_both_ends() {
        assert_eq!(values("no, yes").unwrap(), ["no", "yes"]);
        assert_eq!(
            values("-1..1,10..30:10,7..=8").unwrap(),
            ["-1", "0", "1", "10", "20", "30", "7", "8"]
        );
        assert_eq!(values("0..25:10").unwrap(), ["0", "10", "20"]);
    }

    #[test]
    fn a_range_that_is_empty_endless_or_huge_is_refused_at_once() {
        for bad in
            ["", "1,,2", "5..1", "1..5:0", "1..5:-1", "a..b", "1..", "0..9000000000000000000"]
        {
            assert!(values(bad).is_err(), "{bad}");
        }
    }
}
