//! The review itself: under way on another thread, or done and put into words.

use monopoly_core::{Action, Deeds, PlayerId, Record};
use monopoly_session::{Commentary, Message, Prompt};
use monopoly_sim::{
    MissedDeal, Mistake, Review, ReviewError, ReviewedRound, Reviewer, TurningPoint,
};

use crate::background::{Abandoned, Background};

pub(super) enum Analysis {
    UnderWay {
        work: Background<Report>,
        /// The share that is done, from 0 to 1.
        done: f64,
        /// A rough chart, which comes long before the rest.
        first_chart: Vec<ReviewedRound>,
    },
    Done(Box<Findings>),
    Failed(String),
}

pub(super) enum Report {
    /// Each carries the chart, since only the latest report is read.
    Progress(f64, Vec<ReviewedRound>),
    End(Result<Box<Review>, ReviewError>),
}

/// A finished review, and the points in it that can be visited.
pub(super) struct Findings {
    pub(super) review: Review,
    /// In the order that they came.
    pub(super) turning_points: Vec<Finding>,
    /// The people's and then the computers', player by player, each one's worst first.
    pub(super) mistakes: Vec<Finding>,
    /// The best first.
    pub(super) missed_deals: Vec<Finding>,
}

/// A turning point, a mistake or a missed deal.
pub(super) struct Finding {
    pub(super) step: usize,
    pub(super) round: u32,
    pub(super) player: PlayerId,
    /// `turning point`, `missed deal`, or how bad a mistake it is.
    pub(super) kind: String,
    /// The win chance that the player gained by it, or would have. A mistake's is below zero.
    pub(super) swing: f64,
    /// What happened or was done, for a row of a list.
    pub(super) gist: String,
    /// The whole of it.
    pub(super) words: String,
    pub(super) marked: Deeds,
    /// Everyone's chances by seat, where the words quote them.
    pub(super) chances: Option<Vec<f64>>,
}

impl Analysis {
    pub(super) fn start(record: &Record) -> Self {
        let record = record.clone();
        let work = Background::start(move |is_unwanted, reports| {
            let reviewer = Reviewer::new().cancelled_by(is_unwanted);
            let chart = reviewer.first_chart(&record).unwrap_or_default();
            let progress = |done| drop(reports.send(Report::Progress(done, chart.clone())));
            progress(0.0);
            Report::End(reviewer.review_with(&record, progress).map(Box::new))
        });
        Self::UnderWay { work, done: 0.0, first_chart: Vec::new() }
    }

    /// Takes whatever the other thread has reported.
    pub(super) fn collect(&mut self, record: &Record, words: &Commentary) {
        let Self::UnderWay { work, done, first_chart } = self else { return };
        match work.latest() {
            Ok(None) => {}
            Ok(Some(Report::Progress(share, chart))) => (*done, *first_chart) = (share, chart),
            Ok(Some(Report::End(Ok(review)))) => {
                *self = Self::Done(Box::new(Findings::of(*review, record, words)));
            }
            Ok(Some(Report::End(Err(error)))) => *self = Self::Failed(error.to_string()),
            Err(Abandoned) => *self = Self::Failed(words.say(Message::WorkStopped)),
        }
    }

    pub(super) fn findings(&self) -> Option<&Findings> {
        match self {
            Self::Done(findings) => Some(findings),
            _ => None,
        }
    }
}

impl Findings {
    fn of(review: Review, record: &Record, words: &Commentary) -> Self {
        let turning_points =
            review.turning_points().iter().map(|it| Finding::turning_point(it, words)).collect();
        let mut mistakes: Vec<Finding> =
            review.mistakes().iter().map(|it| Finding::mistake(it, words)).collect();
        mistakes.sort_by_key(|it| (!record.start.view().is_human(it.player), it.player.index()));
        let missed_deals =
            review.missed_deals().iter().map(|it| Finding::missed_deal(it, words)).collect();
        Self { review, turning_points, mistakes, missed_deals }
    }
}

impl Finding {
    fn turning_point(point: &TurningPoint, words: &Commentary) -> Self {
        Self {
            step: point.step(),
            round: point.round(),
            player: point.player(),
            kind: Message::KeyTurningPoint.to_string(),
            swing: point.swing(),
            gist: words.passage(point),
            words: words.turning_point(point),
            marked: Deeds::NONE,
            chances: Some(point.after().to_vec()),
        }
    }

    fn missed_deal(deal: &MissedDeal, words: &Commentary) -> Self {
        Self {
            step: deal.step,
            round: deal.first_round,
            player: deal.offer.from,
            kind: Message::MissedDeal.to_string(),
            swing: deal.gain,
            gist: words.offer(&deal.offer),
            words: words.missed_deal(deal),
            marked: deeds_in(&Action::Propose(deal.offer)),
            chances: None,
        }
    }

    fn mistake(mistake: &Mistake, words: &Commentary) -> Self {
        let asked_about = Prompt::marked(mistake.view());
        Self {
            step: mistake.step(),
            round: mistake.round(),
            player: mistake.player(),
            kind: words.say(Message::Severity { severity: mistake.severity() }),
            // Rounded up, a mistake could show the cost of a blunder.
            swing: -(mistake.cost().estimate() * 100.0).floor() / 100.0,
            gist: words.played(mistake),
            words: words.mistake(mistake),
            marked: mistake.better().iter().fold(asked_about, |all, it| all | deeds_in(it)),
            chances: None,
        }
    }
}

fn deeds_in(action: &Action) -> Deeds {
    match *action {
        Action::Propose(offer) | Action::Counter(offer) => offer.give.deeds | offer.take.deeds,
        Action::Build(deed) | Action::Sell(deed) | Action::Mortgage(deed) | Action::Lift(deed) => {
            deed.into()
        }
        _ => Deeds::NONE,
    }
}
