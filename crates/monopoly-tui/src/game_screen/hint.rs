//! Advice on the decision at hand, worked out on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use monopoly_core::Game;
use monopoly_report::Commentary;
use monopoly_sim::Adviser;

const HEADING: &str = "Your chance of winning, after each move:";
const THINKING_TIME: Duration = Duration::from_millis(1500);
const MOST_PLAYOUTS: u64 = 200_000;
/// How often to look whether the advice has come.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// A hint that has been asked for. Dropping it stops the thinking.
#[derive(Debug)]
pub(super) struct Hint {
    lines: Vec<String>,
    coming: Option<Receiver<Vec<String>>>,
    is_unwanted: Arc<AtomicBool>,
}

impl Hint {
    pub(super) fn ask(game: &Game, words: &Commentary) -> Self {
        let (sender, receiver) = mpsc::channel();
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let adviser = Adviser::new().playouts(MOST_PLAYOUTS).time_limit(THINKING_TIME);
        let adviser = adviser.seed(game.view().turns()).cancelled_by(is_unwanted.clone());
        let (copy, words) = (game.clone(), words.clone());
        thread::spawn(move || {
            sender.send(match adviser.advise(copy.view()) {
                Ok(advice) => [vec![HEADING.into()], words.hint(&advice, copy.view())].concat(),
                Err(error) => vec![format!("There is no hint: {error}.")],
            })
        });
        let lines = vec!["Playing each move out… You need not wait.".into()];
        Self { lines, coming: Some(receiver), is_unwanted }
    }

    pub(super) fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Takes the advice, if it has come.
    pub(super) fn collect(&mut self) {
        self.lines = match self.coming.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return,
            Some(Err(TryRecvError::Disconnected)) => vec!["There is no hint.".into()],
            Some(Ok(lines)) => lines,
        };
        self.coming = None;
    }

    pub(super) fn next_change(&self) -> Option<Duration> {
        self.coming.as_ref().map(|_| POLL_INTERVAL)
    }
}

impl Drop for Hint {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Ordering::Relaxed);
    }
}
