//! Reading `--vary KEY=VALUES`.

use monopoly_cli::Failure;
use monopoly_core::{Entrant, PlayerId, Setting, StrategyError};
use monopoly_report::{Varied, strategy_of};

use crate::values;

/// What `text` asks to vary in games between `entrants`, and its values.
pub(crate) fn read(text: &str, entrants: &[Entrant]) -> Result<(Varied, Vec<String>), Failure> {
    let Some((key, list)) = text.split_once('=') else {
        return Err(Failure::usage(format!(
            "--vary takes KEY=VALUES, such as go_salary=0,100 or go_salary=0..400:50, not {text:?}"
        )));
    };
    let values = values::read(list).map_err(Failure::usage)?;
    Ok((varied(key.trim(), entrants)?, values))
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
    let plays_it = |entrant: &Entrant| strategy_of(entrant).eq_ignore_ascii_case(who);
    let index = by_place.map(|place: usize| place - 1).or_else(by_name);
    let index = index.or_else(|| entrants.iter().position(plays_it));
    index.map(PlayerId::new).ok_or_else(|| {
        let names: Vec<_> = entrants.iter().map(Entrant::name).collect();
        let choices = format!("{}, or a place from 1 to {}", names.join(", "), names.len());
        Failure::usage(format!("there is no player {who:?} to vary; the choices are {choices}"))
    })
}
