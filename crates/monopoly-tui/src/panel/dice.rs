//! The dice, on one row or with pips.

use monopoly_core::SpeedFace;
use monopoly_session::Message;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::playback::Scene;
use crate::theme;

pub(super) const DIE_ROWS: usize = 3;
pub(super) const DIE_COLUMNS: usize = 7;

/// The pips of each face, row by row.
const PIPS: [[&str; DIE_ROWS]; 6] = [
    ["       ", "   ●   ", "       "],
    ["     ● ", "       ", " ●     "],
    ["     ● ", "   ●   ", " ●     "],
    [" ●   ● ", "       ", " ●   ● "],
    [" ●   ● ", "   ●   ", " ●   ● "],
    [" ●   ● ", " ●   ● ", " ●   ● "],
];

/// A die and its face. One that was not thrown has none.
#[derive(Clone, Copy)]
pub(super) enum Die {
    White(Option<u8>),
    Speed(Option<SpeedFace>),
}

impl Die {
    /// The Speed Die keeps its place all through its game, so that nothing moves when it is thrown.
    pub(super) fn all(scene: &Scene<'_>) -> Vec<Self> {
        let speed_die = scene.view.settings().speed_die.then(|| Self::Speed(scene.speed_die()));
        scene.dice().into_iter().map(Self::White).chain(speed_die).collect()
    }

    pub(super) fn large(self) -> [Line<'static>; DIE_ROWS] {
        let (pips, text) =
            (self.number().and_then(|it| PIPS.get(usize::from(it) - 1)), self.text());
        let rows = pips.copied().unwrap_or(["", &text, ""]);
        rows.map(|row| Span::styled(format!("{row:^DIE_COLUMNS$}"), self.style()).into())
    }

    fn number(self) -> Option<u8> {
        match self {
            Self::White(face) => face,
            Self::Speed(face) => face.map(SpeedFace::points).filter(|&points| points > 0),
        }
    }

    fn text(self) -> String {
        match self {
            Self::Speed(Some(SpeedFace::Bus)) => Message::BusFace.to_string(),
            Self::Speed(Some(SpeedFace::MrMonopoly)) => Message::MrMonopolyFace.to_string(),
            _ => self.number().map_or("-".into(), |number| number.to_string()),
        }
    }

    fn style(self) -> Style {
        match self {
            Self::White(_) => theme::INVERSE,
            Self::Speed(Some(_)) => theme::SPEED_DIE,
            Self::Speed(None) => theme::FAINT,
        }
    }
}

pub(super) fn small_dice(scene: &Scene<'_>) -> Line<'static> {
    let spans =
        |die: Die| [" ".into(), Span::styled(format!(" {} ", die.text()), die.style().bold())];
    [Message::Dice.to_string().into()]
        .into_iter()
        .chain(Die::all(scene).into_iter().flat_map(spans))
        .collect()
}
