//! The parts of a game's screen: the board, and what lies inside and beside it.

mod board;
mod chart;
mod deeds;
mod dice;
mod layout;
mod news;
mod players;
mod result;
mod terms;

pub(crate) use board::Board;
pub(crate) use chart::RoundChart;
pub(crate) use deeds::{by_set, draw_deeds, rows_for_deeds, set_mark};
pub(crate) use news::{draw_news, hint_rows, news_rows};
pub(crate) use players::{draw_assets, draw_cash_and_dice, rows_for_cash_and_dice};
pub(crate) use result::{draw_result, ending};
pub(crate) use terms::offer_rows;
