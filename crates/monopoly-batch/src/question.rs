//! Which of the four questions is asked, and about whom.

use std::path::PathBuf;

use monopoly_cfg::{Experiment, GameChoice, LoadedGame, Player};
use monopoly_cli::{Failure, Lineup};
use monopoly_core::Entrant;
use monopoly_report::Variation;

use crate::arguments::{Arguments, Command};
use crate::vary::{Base, Point};

const USUAL_SEATS: usize = 4;

pub(crate) enum Question {
    Batch,
    Comparison(Box<[Entrant; 2]>),
    Sweep(Vec<Point>),
    Tournament { seats: usize },
}

impl Question {
    /// What each point of a sweep changes. Any other question has no points.
    pub(crate) fn variations(&self) -> Vec<Option<Variation>> {
        match self {
            Self::Sweep(points) => points.iter().map(|point| point.variation.clone()).collect(),
            _ => Vec::new(),
        }
    }
}

/// Where the question and its players are read from.
pub(crate) struct Reader<'a> {
    pub(crate) flags: &'a Arguments,
    pub(crate) experiment: &'a Experiment,
    pub(crate) choice: &'a GameChoice,
    pub(crate) game: &'a LoadedGame,
    /// The `.AI` files that are read are added to these.
    pub(crate) files: &'a mut Vec<PathBuf>,
}

/// The question, and its players or a comparison's opponents.
type Read = Result<(Question, Vec<Entrant>), Failure>;

impl Reader<'_> {
    /// The command line's question, or else the experiment file's.
    pub(crate) fn read(mut self) -> Read {
        let Experiment { compare, variations, tournament, .. } = self.experiment;
        let stored_opponents = compare.as_ref().and_then(|it| it.against.clone());
        match (&self.flags.command, compare) {
            (Some(Command::Compare { a, b, against }), _) => {
                let rivals = [self.one(a)?, self.one(b)?];
                let against = against.as_deref().map(|list| self.parse(list)).transpose()?;
                self.comparison(rivals, against.or(stored_opponents))
            }
            (Some(Command::Sweep { vary }), _) if vary.is_empty() => self.sweep(variations),
            (Some(Command::Sweep { vary }), _) => self.sweep(vary),
            (Some(Command::Tournament { seats }), _) => self.tournament(*seats),
            (_, Some(it)) => self.comparison([it.a.clone(), it.b.clone()], stored_opponents),
            _ if tournament.is_some() => self.tournament(None),
            _ if !variations.is_empty() => self.sweep(variations),
            _ => Ok((Question::Batch, self.lineup()?.entrants()?)),
        }
    }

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

    fn sweep(&mut self, varied: &[String]) -> Read {
        let entrants = self.lineup()?.entrants()?;
        let base = Base { choice: self.choice, setup: self.game.setup(), entrants: &entrants };
        Ok((Question::Sweep(base.points(varied)?), entrants))
    }

    fn comparison(&mut self, rivals: [Player; 2], against: Option<Vec<Player>>) -> Read {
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
        Ok((Question::Comparison(Box::new([a, b])), opponents))
    }

    fn tournament(&mut self, seats: Option<usize>) -> Read {
        let stored = self.experiment.tournament.as_ref();
        let in_position = self.game.table().map(|position| position.players().len());
        let seats = seats.or(stored.and_then(|it| it.seats)).or(in_position).unwrap_or(USUAL_SEATS);
        let players = match (&self.flags.players, &self.experiment.players) {
            // One at a time, since there may be more of them than a table seats.
            (Some(list), _) => list.split(',').map(|it| self.one(it)).collect::<Result<_, _>>()?,
            (None, Some(players)) => players.clone(),
            (None, None) => {
                let needed = "a tournament needs --players, as in --players expert,dos,random";
                return Err(Failure::usage(needed));
            }
        };
        Ok((Question::Tournament { seats }, Lineup::unseated(players).entrants()?))
    }
}
