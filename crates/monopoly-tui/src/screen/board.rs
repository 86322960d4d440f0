//! The squares, with their owners, buildings, mortgages and tokens.

use monopoly_core::{Deeds, Level, PlayerId, Set, Square};
use monopoly_report::safe;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::layout::{Layout, Plot};
use crate::playback::Scene;
use crate::session::Cast;
use crate::theme;
use crate::widget::{Page, width, wrap};

const TOKEN_WIDTH: usize = 3;

/// The board as it is to be drawn.
pub(crate) struct Board<'a> {
    pub(crate) scene: Scene<'a>,
    pub(crate) cast: &'a Cast,
    /// The squares under discussion, which stand out.
    pub(crate) marked: Deeds,
    pub(crate) shows_owners: bool,
    pub(crate) has_colour: bool,
}

impl Board<'_> {
    /// Draws the board round the edge of `area`, and gives what it leaves free.
    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect) -> Rect {
        let board = self.scene.view.board();
        let layout = Layout::new(area, board.size());
        for square in board.squares() {
            let Plot { whole, body, band } = layout.plot(square);
            let is_deed = board.deeds().contains(square);
            let body = if is_deed { body } else { whole };
            buffer.set_style(body, self.style(square));
            self.draw_name(Page::new(buffer, body), square);
            if is_deed {
                self.draw_band(buffer, band, square);
            }
            if !self.has_colour && whole.height > 1 {
                let foot = Rect { y: whole.bottom() - 1, height: 1, ..whole };
                buffer.set_style(foot, Style::new().underlined());
            }
            self.draw_tokens(Page::new(buffer, body), square);
        }
        layout.middle()
    }

    fn shown_owner(&self, square: Square) -> Option<PlayerId> {
        self.scene.view.owner(square).filter(|_| self.shows_owners)
    }

    fn style(&self, square: Square) -> Style {
        let view = self.scene.view;
        let style = match self.shown_owner(square) {
            _ if self.marked.contains(square) => return theme::INVERSE,
            Some(owner) => theme::owned_square(owner, view.built().contains(square)),
            None => theme::square(square.index()),
        };
        if view.mortgaged().contains(square) { style.patch(theme::FAINT) } else { style }
    }

    fn draw_name(&self, mut page: Page<'_>, square: Square) {
        let view = self.scene.view;
        let Some(space) = view.board().space(square) else { return };
        let (name, columns) = (self.cast.words.square(square), page.columns());
        let mut lines = wrap(&Line::from(name.clone()), columns, 0);
        let breaks_a_word = name.split(' ').any(|word| width(word) > columns);
        if lines.len() > page.rows_left().min(2) || breaks_a_word || columns < 9 {
            lines = space.short_name().map(|line| safe::text(line).into_owned().into()).into();
        }
        if view.ruleset().is_simple() && columns < width(&name) {
            // Its properties have numbers for names, and the number is what tells them apart.
            lines = vec![format!("No. {}", square.index() + 1).into()];
        }
        lines.retain(|line| line.width() > 0);
        let has_room_for_price = lines.len() < page.rows_left();
        if has_room_for_price && view.unowned().contains(square) {
            lines.push(self.cast.words.money(view.board().price(square)).dim().into());
        }
        page.rows(lines.into_iter().map(|line| trimmed(&line).centered()));
    }

    /// The owner's letter goes at the end of the band, and buildings in the rest of it.
    fn draw_band(&self, buffer: &mut Buffer, band: Rect, deed: Square) {
        let set = self.scene.view.board().set_of(deed);
        buffer.set_style(band, set.map_or(self.style(deed), theme::band));
        let mut page = Page::new(buffer, band);
        let room = page.columns().saturating_sub(1);
        let marks = self.marks(deed, set, room, page.rows_left());
        page.left(room).rows(marks.into_iter().map(Line::from));
        if let Some(owner) = self.shown_owner(deed) {
            page.row(self.cast.letter(owner).to_ascii_lowercase().to_string().bold());
        }
    }

    fn marks(&self, deed: Square, set: Option<Set>, room: usize, rows: usize) -> Vec<Span<'_>> {
        let view = self.scene.view;
        let word = |long: &'static str, short| if long.len() <= room { long } else { short };
        match view.level(deed) {
            _ if view.mortgaged().contains(deed) => {
                vec![Span::styled(word("MORTG", "M "), theme::BOARDED_UP)]
            }
            Level::HOTEL => vec![Span::styled(word("HOTEL", "H "), theme::HOTEL)],
            Level::BARE if self.has_colour => Vec::new(),
            Level::BARE => set.map(initials).map(Span::raw).into_iter().collect(),
            level if level.houses() as usize > room * rows => {
                vec![Span::styled(format!("{}▲", level.houses()), theme::HOUSE)]
            }
            level => {
                let houses = vec!["▲"; level.houses() as usize];
                houses.chunks(room).map(|row| Span::styled(row.concat(), theme::HOUSE)).collect()
            }
        }
    }

    /// Tokens stand at the foot of the square, with the prisoners above the visitors.
    fn draw_tokens(&self, mut page: Page<'_>, square: Square) {
        let view = self.scene.view;
        let here = view.players_in().iter().filter(|&player| self.scene.square(player) == square);
        let (prisoners, free): (Vec<_>, Vec<_>) = here.partition(|&player| view.is_in_jail(player));
        let columns = page.columns().max(1);
        for (players, [before, after]) in [(free, ['[', ']']), (prisoners, ['#', '#'])] {
            let is_roomy = players.len() * TOKEN_WIDTH <= columns;
            let token = |&player: &PlayerId| {
                let letter = self.cast.letter(player);
                let text =
                    if is_roomy { format!("{before}{letter}{after}") } else { letter.into() };
                Span::styled(text, theme::token(player).not_dim().not_underlined())
            };
            let mut rows: Vec<Line> =
                players.chunks(columns).map(|row| row.iter().map(token).collect()).collect();
            rows.resize(rows.len().max(1), Line::default());
            page.rows_below(rows.into_iter().map(Line::right_aligned).collect());
        }
    }
}

fn trimmed(line: &Line<'_>) -> Line<'static> {
    let style = line.spans.last().map(|span| span.style).unwrap_or_default();
    Span::styled(line.to_string().trim().to_owned(), style).into()
}

/// What stands for a set's colour on a screen that has none.
fn initials(set: Set) -> &'static str {
    ["Br", "LB", "Pk", "Or", "Rd", "Ye", "Gr", "DB", "Ut", "St"][set.index()]
}
