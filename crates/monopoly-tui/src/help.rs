//! What the keys do, and what the marks mean.

use monopoly_session::Message::{self, *};
use ratatui::text::{Line, Span};

use crate::theme;
use crate::widget::{Page, Pager, fit, wrap};

const TERM_COLUMNS: usize = 12;

/// Each key or mark, with its meaning. A row with an empty key is a heading.
const HELP: &[(&str, Message)] = &[
    ("", HelpBeforeThrow),
    ("Space", HelpThrow),
    ("B S", HelpBuild),
    ("M U", HelpMortgage),
    ("D", HelpDeal),
    ("F J", HelpJail),
    ("", HelpAnyTime),
    ("Esc", HelpMenu),
    ("H", HelpHint),
    ("I", HelpStepIn),
    ("C", HelpCard),
    ("Tab", HelpDeeds),
    ("L", HelpLog),
    ("A", HelpAuto),
    ("P + -", HelpPace),
    ("!", HelpSettings),
    ("F2", HelpSave),
    ("Q Ctrl-C", HelpQuit),
    ("", HelpAuctions),
    ("Enter", HelpBid),
    ("T", HelpTopBid),
    ("Tab", HelpStreet),
    ("Y N F", HelpAnswer),
    ("E O", HelpCounter),
    ("", HelpAfterGame),
    ("R", HelpReview),
    ("B", HelpReviewBoard),
    ("", HelpOnBoard),
    ("[A] #A#", HelpToken),
    ("a", HelpOwner),
    ("▲ H M", HelpBuildings),
    ("Bus Mr M", HelpSpeedDie),
    ("", HelpInList),
    ("*", HelpComplete),
    (">", HelpForSale),
    ("1-4 H M", HelpLevels),
    ("110", HelpAmount),
];

pub(crate) fn draw_help(page: &mut Page<'_>, pager: &Pager) {
    let columns = page.columns();
    let rows = |(term, meaning): &(&str, Message)| {
        if term.is_empty() {
            return vec![Line::styled(meaning.to_string(), theme::STRONG)];
        }
        let term = Span::styled(fit(&format!("  {term}"), TERM_COLUMNS), theme::KEY);
        wrap(&Line::from(vec![term, meaning.to_string().into()]), columns, TERM_COLUMNS)
    };
    pager.draw(page, TitleHelp, HELP.iter().flat_map(rows).collect());
}
