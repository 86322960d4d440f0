//! An offer as a player needs to see it: what goes each way, and what would come of it.

use monopoly_core::{Bundle, Money, Offer, Set, View};
use ratatui::text::{Line, Span};

use super::{by_set, set_mark};
use crate::names::Names;
use crate::theme;
use crate::widget::{fit, flow};

const LABEL_COLUMNS: usize = 10;

/// What the receiver of `offer` would give and get, in rows of that width.
pub(crate) fn offer_rows(
    view: View<'_>,
    names: &Names,
    offer: &Offer,
    columns: usize,
) -> Vec<Line<'static>> {
    let side = |(label, bundle): (&str, Bundle)| {
        let mut rows = flow(items(view, names, bundle), columns.saturating_sub(LABEL_COLUMNS));
        for (row, label) in rows.iter_mut().zip([label].into_iter().chain(std::iter::repeat(""))) {
            row.spans.insert(0, Span::styled(fit(label, LABEL_COLUMNS), theme::STRONG));
        }
        rows
    };
    [("You give", offer.take), ("You get", offer.give)].into_iter().flat_map(side).collect()
}

/// The cash and jail cards, and then each deed with its colour and any mortgage.
fn items(view: View<'_>, names: &Names, bundle: Bundle) -> Vec<Line<'static>> {
    let mut rest = bundle;
    let deeds = by_set(view, std::mem::take(&mut rest.deeds));
    let rest = (deeds.is_empty() || !rest.is_empty())
        .then(|| Span::styled(names.words.bundle(&rest), theme::STRONG).into());
    let deeds = deeds.into_iter().map(|deed| {
        let mortgage = view.mortgaged().contains(deed).then(|| Span::styled(" M", theme::BAD));
        let name = Span::raw(format!(" {}", names.words.square(deed)));
        [set_mark(view, deed), name].into_iter().chain(mortgage).collect()
    });
    rest.into_iter().chain(deeds).collect()
}

/// What a player should know before he agrees to `offer`: any debt that is behind it, the sets
/// that it makes, and its interest.
pub(crate) fn consequences(view: View<'_>, names: &Names, offer: &Offer) -> Vec<String> {
    let (board, mut notes) = (view.board(), Vec::from_iter(debt_note(view, names)));
    for Offer { to, give, take, .. } in [*offer, offer.reversed()] {
        let held = (view.deeds(to) - take.deeds) | give.deeds;
        let made = board.sets().iter().filter(|&set| {
            board.deeds_in(set).overlaps(give.deeds) && held.contains_all(board.deeds_in(set))
        });
        let made: Vec<String> = made.map(whole).collect();
        if let Some((last, others)) = made.split_last() {
            let others =
                if others.is_empty() { String::new() } else { others.join(", ") + " and " };
            notes.push(format!("{} would have {others}{last}.", names.name(to)));
        }
        let fee = view.transfer_fee(give.deeds);
        if fee > Money::ZERO {
            let (name, fee) = (names.name(to), names.words.money(fee));
            notes.push(format!("{name} would pay {fee} interest on what is mortgaged."));
        }
    }
    notes
}

/// Says who is in debt. Only the debtor can open a deal while a debt is unpaid.
fn debt_note(view: View<'_>, names: &Names) -> Option<String> {
    let bill = view.debt()?;
    let (debtor, creditor) = (names.name(bill.debtor), names.words.party(bill.creditor));
    let [owed, short] =
        [bill.amount, bill.amount - view.cash(bill.debtor)].map(|sum| names.words.money(sum));
    let plight = match view.can_raise(bill.debtor, bill.amount) {
        true => format!("is {short} short"),
        false => "goes bankrupt without a deal".into(),
    };
    Some(format!("{debtor} owes {creditor} {owed}, and {plight}."))
}

fn whole(set: Set) -> String {
    if set.is_colour() { format!("the {set} set") } else { format!("all the {set}") }
}
