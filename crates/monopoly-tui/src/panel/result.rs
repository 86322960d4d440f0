//! The end of a game: who won, who had luck, and how everyone's fortune went.

use std::cmp::Reverse;

use monopoly_core::{Ending, Luck, Money, Outcome, PlayerId, View};
use monopoly_report::counted;
use ratatui::text::{Line, Span};

use super::RoundChart;
use crate::session::Session;
use crate::theme;
use crate::widget::{Page, fit};

type Samples = [(u64, Vec<Money>)];

const NAME_COLUMNS: usize = 16;

pub(crate) fn draw_result(
    mut page: Page<'_>,
    session: &Session,
    outcome: &Outcome,
    has_colour: bool,
) {
    let (view, names) = (session.view(), &session.names);
    let samples = session.history.until(view);
    page.paragraph(Line::styled(
        names.words.outcome(outcome),
        theme::player(outcome.winner).bold(),
    ));
    page.row("");

    let mut ranked = view.turn_order().to_vec();
    ranked.sort_by_key(|&player| {
        let standing = (view.is_in(player), view.net_worth(player), last_round(&samples, player));
        Reverse((player == outcome.winner, standing))
    });
    page.rows(ranked.iter().map(|&player| standing(session, &samples, player)));
    page.row("");
    page.rule("Net worth by round", "");
    // The winner's line is drawn last, over the others.
    ranked.reverse();
    draw_chart(page, session, &samples, ranked, has_colour);
}

/// What ended the game, in a few words.
pub(crate) fn ending(view: View<'_>, outcome: &Outcome) -> String {
    let settings = view.settings();
    match outcome.ending {
        Ending::LastPlayerIn => "only one player is left".into(),
        Ending::RoundLimit => format!("at the limit of {}", counted(settings.max_rounds, "round")),
        Ending::TimeLimit => format!("at the limit of {}", counted(settings.time_limit, "minute")),
        Ending::Bankruptcy => match settings.bankruptcies_to_end {
            1 => "at the first bankruptcy".into(),
            limit => format!("at the limit of {limit} bankruptcies"),
        },
        _ => String::new(),
    }
}

/// The last sampled round at whose end `player` was worth anything.
fn last_round(samples: &Samples, player: PlayerId) -> u64 {
    let last = samples.iter().rfind(|(_, worths)| worths[player.index()] > Money::ZERO);
    last.map_or(0, |&(round, _)| round)
}

fn standing(session: &Session, samples: &Samples, player: PlayerId) -> Line<'static> {
    let (view, names) = (session.view(), &session.names);
    let best = samples.iter().map(|(_, worths)| worths[player.index()]).max().unwrap_or_default();
    let fate = if view.is_in(player) {
        format!("worth {}", names.words.money(view.net_worth(player)))
    } else {
        format!("bankrupt, once worth {}", names.words.money(best))
    };
    let luck = match session.game().seat(player).luck() {
        Luck::NONE => Span::styled("fair dice", theme::FAINT),
        luck if luck > Luck::NONE => Span::styled(format!("good luck, {luck}"), theme::GOOD),
        luck => Span::styled(format!("bad luck, {luck}"), theme::BAD),
    };
    let name = format!(" {} ", fit(names.name(player), NAME_COLUMNS));
    let name = Span::styled(name, theme::player(player));
    Line::from(vec![names.token(player), name, format!("{fate:<30} ").into(), luck])
}

fn draw_chart(
    page: Page<'_>,
    session: &Session,
    samples: &Samples,
    players: Vec<PlayerId>,
    has_colour: bool,
) {
    let all = samples.iter().flat_map(|(_, worths)| worths.iter().copied());
    let (most, names) = (all.max().unwrap_or_default().max(Money::ONE), &session.names);
    let labels = [Money::ZERO, most.half(), most].map(|amount| names.words.money(amount));
    let sample = |(round, worths): &(u64, Vec<Money>)| {
        (*round, worths.iter().map(|worth| worth.to_f64()).collect())
    };
    let (samples, most) = (samples.iter().map(sample).collect(), most.to_f64());
    RoundChart { names, samples, players, most, labels, marked: None, has_colour }.draw(page);
}
