//! What the keys do, and what the marks mean.

use ratatui::text::{Line, Span};

use crate::theme;
use crate::widget::{Page, Pager, fit, wrap};

const TERM_COLUMNS: usize = 12;

/// Each key or mark, with its meaning. A row with an empty key is a heading.
const HELP: &[(&str, &str)] = &[
    ("", "Before your throw"),
    ("Space", "Throw the dice. While others move, it hurries them along."),
    ("B S", "Build, or sell buildings. Enter builds where it earns most."),
    ("M U", "Mortgage, or unmortgage."),
    ("D", "Deal: any deeds, cash and jail cards, each way."),
    ("F J", "In jail: pay the fine, or use a jail card."),
    ("", "At any time"),
    (
        "Esc",
        "The menu. In a computer's turn it takes over that player; asked for rent, it tries to dodge it. F10 is always the menu.",
    ),
    (
        "H",
        "A hint: moves and deals are played out many times, and ranked. While you draw up a deal, it judges your terms.",
    ),
    ("I", "Under the printed rules, step in after this turn to build, mortgage or deal."),
    ("C", "A deed's card, with its rents."),
    ("Tab", "The next player's deeds."),
    ("L", "The log."),
    ("A", "Hand your seat to the computer, or switch any player."),
    ("P + -", "Pause, which stops a timed game's clock; faster; slower."),
    ("!", "Rules and settings, which S saves for later games."),
    ("F2", "Save under a name. Every game also saves itself as it goes."),
    ("Q Ctrl-C", "Quit. F4 on the set-up screen resumes."),
    ("", "Auctions and offers"),
    ("Enter", "Bid the amount shown. Type another, or change it with ↑ and ↓."),
    ("T", "Make that amount your secret top bid: you pay only what it takes to win."),
    ("Tab", "Bidding for a scarce house or hotel: choose the street for it."),
    ("Y N F", "Accept (asked to sell, name a price), refuse, or refuse rudely."),
    ("E O", "Ask for a deed in exchange, or draw up other terms."),
    ("", "After the game"),
    (
        "R",
        "The review: chances, turning points, worst decisions, and the dice. F6 on the set-up screen opens that of any past game.",
    ),
    (
        "B",
        "In the review, the board. The arrows step through the game, T and M go to the next turning point and mistake, and P plays on from there.",
    ),
    ("", "On the board"),
    ("[A] #A#", "The token of the player whose letter is A, free or in jail."),
    ("a", "On a colour band: that player owns the deed."),
    ("▲ H M", "A house, a hotel, a mortgage."),
    (
        "Bus Mr M",
        "On the Speed Die, which is thrown once you have passed Go: move by either die or both; or move, and then go on to the next deed for sale, or else the next with rent to pay.",
    ),
    ("", "In the list of deeds"),
    ("*", "The set is complete."),
    (">", "The rest of the set is still for sale."),
    ("1-4 H M", "Houses, a hotel, a mortgage."),
    ("110", "What mortgaging raises, or unmortgaging costs. In the simple game, the rent."),
];

pub(crate) fn draw_help(page: &mut Page<'_>, pager: &Pager) {
    let columns = page.columns();
    let rows = |&(term, meaning): &(&str, &str)| {
        if term.is_empty() {
            return vec![Line::styled(meaning.to_owned(), theme::STRONG)];
        }
        let term = Span::styled(fit(&format!("  {term}"), TERM_COLUMNS), theme::KEY);
        wrap(&Line::from(vec![term, meaning.into()]), columns, TERM_COLUMNS)
    };
    pager.draw(page, "Help", HELP.iter().flat_map(rows).collect());
}
