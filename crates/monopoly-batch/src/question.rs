//! Which of the three questions is asked, and about whom.

use std::path::PathBuf;

use monopoly_cfg::{Experiment, LoadedGame, Player};
use monopoly_cli::{Failure, Lineup};
use monopoly_core::{Entrant, Setting};
use monopoly_report::Varied;

use crate::arguments::{Arguments, Command};
use crate::vary;

pub(crate) enum Question {
    WhoWins,
    WhichIsBetter(Box<[Entrant; 2]>),
    WhatIf(Varied, Vec<String>),
}

impl Question {
    /// Whether this is a sweep of `setting`.
    pub(crate) fn varies(&self, setting: Setting) -> bool {
        matches!(self, Self::WhatIf(Varied { key, player: None }, _) if key == setting.key())
    }

    /// The question and the players, or a comparison's opponents. Adds to the `files` read.
    pub(crate) fn read(
        flags: &Arguments,
        experiment: &Experiment,
        game: &LoadedGame,
        files: &mut Vec<PathBuf>,
    ) -> Result<(Self, Vec<Entrant>), Failure> {
        let mut casting = Casting { flags, experiment, game, files };
        let stored_opponents = experiment.compare.as_ref().and_then(|it| it.against.clone());
        match (&flags.command, &experiment.compare) {
            (Some(Command::Compare { a, b, against }), _) => {
                let rivals = [casting.one(a)?, casting.one(b)?];
                let against = against.as_deref().map(|list| casting.parse(list)).transpose()?;
                casting.comparison(rivals, against.or(stored_opponents))
            }
            (Some(Command::Sweep { vary }), _) => {
                let vary = vary.as_ref().or(experiment.vary.as_ref());
                let needed = "a sweep needs --vary KEY=V1,V2,..., as in --vary go_salary=100,200";
                casting.sweep(vary.ok_or_else(|| Failure::usage(needed))?)
            }
            (_, Some(rivals)) => {
                casting.comparison([rivals.a.clone(), rivals.b.clone()], stored_opponents)
            }
            (_, None) => match &experiment.vary {
                Some(vary) => casting.sweep(vary),
                None => Ok((Self::WhoWins, casting.lineup()?.entrants()?)),
            },
        }
    }
}

struct Casting<'a> {
    flags: &'a Arguments,
    experiment: &'a Experiment,
    game: &'a LoadedGame,
    files: &'a mut Vec<PathBuf>,
}

impl Casting<'_> {
    fn parse(&mut self, list: &str) -> Result<Vec<Player>, Failure> {
        let lineup = Lineup::parse(list, self.game)?;
        self.files.extend_from_slice(lineup.files());
        Ok(lineup.players().to_vec())
    }

    fn one(&mut self, text: &str) -> Result<Player, Failure> {
        let [player] = self.parse(text)?.try_into().map_err(|_| {
            Failure::usage(format!("A and B are one strategy each, but {text:?} is a list"))
        })?;
        Ok(player)
    }

    fn lineup(&mut self) -> Result<Lineup, Failure> {
        let lineup = match (&self.flags.players, &self.experiment.players) {
            (None, Some(players)) => Lineup::seat(players.clone(), self.game)?,
            (list, _) => Lineup::choose(list.as_deref(), self.game)?,
        };
        self.files.extend_from_slice(lineup.files());
        Ok(lineup)
    }

    fn sweep(&mut self, vary: &str) -> Result<(Question, Vec<Entrant>), Failure> {
        let entrants = self.lineup()?.entrants()?;
        let (varied, values) = vary::read(vary, &entrants)?;
        Ok((Question::WhatIf(varied, values), entrants))
    }

    fn comparison(
        &mut self,
        rivals: [Player; 2],
        against: Option<Vec<Player>>,
    ) -> Result<(Question, Vec<Entrant>), Failure> {
        if self.flags.players.is_some() {
            return Err(Failure::usage(
                "a comparison takes its opponents from --against, not --players",
            ));
        }
        let against = match against {
            Some(players) => players,
            None => self.lineup()?.players()[1..].to_vec(),
        };
        // Seated as a whole table, which checks the count and gives opponents a position's names.
        let [a, b] = rivals.map(|rival| {
            let name = rival.name().to_owned();
            let table =
                Lineup::seat([rival].into_iter().chain(against.clone()).collect(), self.game);
            let mut opponents = table?.entrants()?;
            Ok::<_, Failure>((opponents.remove(0).named(name), opponents))
        });
        let ((a, opponents), (b, _)) = (a?, b?);
        Ok((Question::WhichIsBetter(Box::new([a, b])), opponents))
    }
}
