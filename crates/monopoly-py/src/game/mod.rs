//! One match, for `Game` to step.

mod stepping;

use std::path::PathBuf;
use std::sync::Arc;

use monopoly_cfg::{Player, SaveError, SavedGame, record_to_json};
use monopoly_core::{Action, Entrant, Event, PlayerId, Seed, Throw};
use monopoly_report::inspect::Subject;
use monopoly_request::advice::with_stand_ins;
use monopoly_session::Session;
use monopoly_sim::Adviser;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use pythonize::pythonize;
use stepping::SteppedGame;

use crate::bot::Recipe;
use crate::choice::Choice;
use crate::errors::{bad_value, of_failure};
use crate::habits::Habits;
use crate::inspect::{AdviceOptions, answer};
use crate::kept::Kept;
use crate::locks::{Exclusive, idle};
use crate::players::{Entry, Reader};
use crate::rendered::{Rendered, picture};
use crate::values::{FromPython, Object, Squares, ToPython};
use crate::view::View;

#[pyclass(module = "monopoly_engine._native")]
pub(crate) struct Match {
    stepped: Exclusive<SteppedGame>,
    habits: Arc<Habits>,
    kept: Kept,
}

/// A person's seat has a strategy too, which `ask_strategy` consults.
fn entrant(player: &Player) -> Entrant {
    let for_person = || Session::person(player.name(), Entrant::expert());
    player.entrant().cloned().unwrap_or_else(for_person)
}

impl Match {
    fn of(game: monopoly_core::Match, Reader { squares, kept, .. }: Reader<'_>) -> Self {
        Self {
            stepped: Exclusive::new(SteppedGame::new(game)),
            habits: Habits::none(squares),
            kept,
        }
    }

    fn resumed(py: Python<'_>, saved: &SavedGame, bots: Vec<Recipe>) -> PyResult<Self> {
        let reader = Reader::of_board(py, Squares::new(py, saved.game().view().ruleset())?);
        let game = saved.to_match(&reader.bots(bots)?).map_err(|error| match error {
            SaveError::OwnStrategy(name) => bad_value(format_args!(
                "{name:?} is not built in; give a bot of that name in bots=[...]"
            )),
            _ => bad_value(error),
        });
        Ok(Self::of(game?, reader))
    }

    fn game(&mut self) -> &monopoly_core::Match {
        self.stepped.get().session.game()
    }
}

#[pymethods]
impl Match {
    #[new]
    fn new(
        py: Python<'_>,
        choice: Choice,
        players: Option<Vec<Entry>>,
        seed: u64,
        game: u64,
        dice: Vec<String>,
    ) -> PyResult<Self> {
        let loaded = choice.load(py)?;
        let mut reader = Reader::new(py, &loaded)?;
        let entrants =
            Vec::from_iter(reader.lineup(players, &loaded)?.players().iter().map(entrant));
        let dice = dice.iter().map(|throw| throw.parse()).collect::<Result<Vec<Throw>, _>>();
        let setup = loaded.setup().dice(dice.map_err(bad_value)?);
        let game = monopoly_core::Match::new(&setup, &entrants, Seed::new(seed).game(game));
        Ok(Self::of(game.map_err(of_failure)?, reader))
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf, bots: Vec<Recipe>) -> PyResult<Self> {
        Self::resumed(py, &SavedGame::read(path).map_err(of_failure)?, bots)
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, json: &str, bots: Vec<Recipe>) -> PyResult<Self> {
        Self::resumed(py, &SavedGame::from_bytes(json.as_bytes()).map_err(bad_value)?, bots)
    }

    #[staticmethod]
    fn imagine(py: Python<'_>, view: &View, players: Vec<Entry>, seed: u64) -> PyResult<Self> {
        view.check_whole()?;
        let (squares, mut game) = (view.squares().clone(), view.inner().imagine(seed));
        let mut reader = Reader::of_board(py, squares);
        let players = reader.players(players)?;
        for (player, seat) in players.iter().zip(game.view().players()) {
            game.set_human(seat, player.entrant().is_none());
        }
        let entrants = Vec::from_iter(players.iter().map(entrant));
        let game = monopoly_core::Match::from_game(game, &entrants, seed).map_err(of_failure)?;
        Ok(Self::of(game, reader))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.kept.traverse(&visit)
    }

    fn names(&mut self) -> Vec<String> {
        self.game().entrants().iter().map(|entrant| entrant.name().into()).collect()
    }

    /// The seats whose bots are written in Python.
    fn python_seats(&mut self) -> Vec<usize> {
        let entrants = self.game().entrants();
        (0..entrants.len()).filter(|&seat| entrants[seat].spec().is_none()).collect()
    }

    fn check_idle(this: &Bound<'_, Self>) -> PyResult<()> {
        idle(this).map(drop)
    }

    /// The batch's seed, and the game's number in it.
    fn seed(&mut self) -> (u64, u64) {
        (self.game().seed().batch(), self.game().seed().game_number())
    }

    fn view(&mut self, rng: Object<'_>) -> View {
        View::for_caller(self.stepped.get().session.view(), self.habits.clone(), rng)
    }

    fn step<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.stepped.get().step_to_a_decision()?.to_python(py, &self.habits.squares)
    }

    fn act(&mut self, action: &Object<'_>) -> PyResult<()> {
        let stepped = self.stepped.get();
        stepped.step_to_a_decision()?;
        let action = Action::from_python(action, stepped.session.view())?;
        stepped.act(action)
    }

    fn ask_strategy<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.stepped.get().ask_strategy()?.to_python(py, &self.habits.squares)
    }

    fn play<'py>(&mut self, py: Python<'py>, turns: Option<u64>) -> PyResult<Object<'py>> {
        let stepped = self.stepped.get();
        let last_turn = stepped.turns_over().saturating_add(turns.unwrap_or(u64::MAX));
        py.detach(|| stepped.play(last_turn))?.to_python(py, &self.habits.squares)
    }

    fn ask_to_act(&mut self, player: &Object<'_>) -> PyResult<()> {
        let player = PlayerId::from_python(player, self.game().view())?;
        self.stepped.get().session.ask_to_act(player);
        Ok(())
    }

    fn call_time(&mut self) -> PyResult<()> {
        self.stepped
            .get()
            .in_the_hearing_of_bots(|session, events| session.game_mut().call_time(events))
    }

    fn take_events<'py>(&mut self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let SteppedGame { session, events, .. } = self.stepped.get();
        let words = session.commentary();
        let told = |event: Event| {
            let fields = pythonize(py, &event)?;
            fields.set_item("text", words.event(&event))?;
            Ok(fields)
        };
        events.drain(..).map(told).collect()
    }

    fn advise(&mut self, py: Python<'_>, options: AdviceOptions) -> PyResult<Rendered> {
        self.stepped.get().step_to_a_decision()?;
        let game = self.game();
        // A Python bot would play too few imagined games.
        let player = |(entrant, seat): (&Entrant, PlayerId)| match entrant.spec() {
            Some(_) if !game.view().is_human(seat) => Player::Computer(entrant.clone()),
            _ => Player::Computer(Adviser::stand_in().named(entrant.name())),
        };
        let players = Vec::from_iter(game.entrants().iter().zip(game.view().players()).map(player));
        let subject = Subject::new(game.view().ruleset(), Vec::new());
        answer(py, options, &subject, |_| Ok((game.game().clone(), with_stand_ins(&players))))
    }

    fn saved(&mut self) -> PyResult<String> {
        self.stepped.get().saved()?.to_json().map_err(bad_value)
    }

    fn position(&mut self) -> PyResult<String> {
        if self.game().view().outcome().is_some() {
            return Err(bad_value(
                "a game that is over has no position; save() or record() keeps it",
            ));
        }
        let (rules, position) = self.stepped.get().saved()?.to_position().map_err(bad_value)?;
        Ok(position.write(&rules))
    }

    fn record(&mut self) -> PyResult<String> {
        let record = self.stepped.get().saved()?.record().map_err(bad_value)?;
        record_to_json(&record).map_err(bad_value)
    }

    fn picture(&mut self) -> String {
        picture(self.game())
    }
}
