//! A line for each player, round by round.

use monopoly_core::PlayerId;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::names::Names;
use crate::theme;
use crate::widget::Page;

/// Some measure of each player through a game.
pub(crate) struct RoundChart<'a> {
    pub(crate) names: &'a Names,
    /// Each round, with a value for each seat.
    pub(crate) samples: Vec<(u64, Vec<f64>)>,
    /// Whose lines to draw. The last lies over the others.
    pub(crate) players: Vec<PlayerId>,
    /// The value at the top.
    pub(crate) most: f64,
    /// The words at the foot, the middle and the top of the scale.
    pub(crate) labels: [String; 3],
    /// A round to mark with an upright line.
    pub(crate) marked: Option<u32>,
    pub(crate) has_colour: bool,
}

impl RoundChart<'_> {
    pub(crate) fn draw(self, page: Page<'_>) {
        let points = |player: &PlayerId| -> Vec<(f64, f64)> {
            self.samples.iter().map(|(round, all)| (*round as f64, all[player.index()])).collect()
        };
        let lines: Vec<_> = self.players.iter().map(points).collect();
        let upright = self.marked.map(|round| [0.0, self.most].map(|y| (f64::from(round), y)));
        let line = |marker| Dataset::default().graph_type(GraphType::Line).marker(marker);
        let mark =
            upright.iter().map(|ends| line(Marker::Custom('┊')).style(theme::FAINT).data(ends));
        let dataset = |(&player, points)| {
            // Without colour, a line is drawn with its player's letter.
            let letter = self.names.letter(player);
            let marker = if self.has_colour { Marker::Braille } else { Marker::Custom(letter) };
            line(marker).style(theme::player(player)).data(points)
        };
        let datasets = self.players.iter().zip(lines.iter().map(Vec::as_slice)).map(dataset);

        let rounds = [self.samples.first(), self.samples.last()];
        let rounds = rounds.map(|end| end.map_or(0, |&(round, _)| round));
        let axis = || Axis::default().style(theme::FAINT);
        let across = axis().bounds(rounds.map(|round| round as f64));
        page.fill_with(
            Chart::new(mark.chain(datasets).collect())
                .x_axis(across.labels(rounds.map(|round| round.to_string())))
                .y_axis(axis().bounds([0.0, self.most]).labels(self.labels.clone())),
        );
    }
}
