//! A hint on the screen, from when it is asked for until it has come.

use std::time::Duration;

use monopoly_core::Offer;
use monopoly_session::{Commentary, Hint, HintLine, Message, Move, Session, Suggestion};
use monopoly_sim::Adviser;

use crate::Key;
use crate::background::{Abandoned, Background, POLL_INTERVAL};
use crate::command::{Binding, Command, DialogKind};

/// The function key of the first suggestion. Digits would be taken for a bid or an amount.
const FIRST_KEY: u8 = 5;

/// Dropping it stops the thinking.
#[derive(Debug)]
pub(super) struct ShownHint {
    /// The terms that it is about, if it was asked for in a dialog.
    pub(super) terms: Option<Offer>,
    lines: Vec<String>,
    /// The keys that follow its suggestions.
    pub(super) bindings: Vec<Binding>,
    coming: Option<Background<Result<Vec<HintLine>, String>>>,
}

impl ShownHint {
    pub(super) fn ask(
        session: &Session,
        terms: Option<Offer>,
        words: &Commentary,
        playouts: Option<u64>,
    ) -> Self {
        let (hint, words) = (session.hint(terms), words.clone());
        let lines = vec![words.say(hint.meanwhile())];
        let fixed = playouts.map(|playouts| Adviser::new().playouts(playouts));
        let adviser = fixed.unwrap_or_else(|| Hint::adviser().time_limit(Hint::THINKING_TIME));
        let coming = Background::start(move |is_unwanted, _| {
            hint.think(adviser.cancelled_by(is_unwanted), &words)
                .map_err(|why| words.no_advice(&why))
        });
        Self { terms, lines, bindings: Vec::new(), coming: Some(coming) }
    }

    pub(super) fn lines(&self) -> &[String] {
        &self.lines
    }

    /// A verdict holds only for its own terms. A suggestion stays while they are being entered.
    pub(super) fn is_outdated_by(&self, terms: Option<Offer>) -> bool {
        self.terms.is_some_and(|own| {
            if Hint::is_blank(&own) { terms.is_none() } else { terms != Some(own) }
        })
    }

    /// Takes the advice, if it has come.
    pub(super) fn collect(&mut self, words: &Commentary) {
        let hint = match self.coming.as_ref().map(Background::latest) {
            None | Some(Ok(None)) => return,
            Some(Err(Abandoned)) => Err(words.say(Message::WorkStopped)),
            Some(Ok(Some(hint))) => hint,
        };
        let lines = hint.unwrap_or_else(|text| vec![words.say(Message::NoHint { text }).into()]);
        self.lines = lines.into_iter().map(|line| self.with_its_key(line)).collect();
        self.coming = None;
    }

    fn with_its_key(&mut self, HintLine { text, suggests }: HintLine) -> String {
        let command = match suggests {
            None => return text,
            Some(Suggestion::Answers(answers)) => Command::Plan(Move::Answers(answers)),
            Some(Suggestion::Deal(offer)) => Command::Open(DialogKind::Terms(offer)),
        };
        let key = Key::Function(FIRST_KEY + self.bindings.len() as u8);
        self.bindings.push(command.on(key, ""));
        format!("{key}  {text}")
    }

    pub(super) fn next_change(&self) -> Option<Duration> {
        self.coming.as_ref().map(|_| POLL_INTERVAL)
    }
}
