//! An offer as a player needs to see it: what goes each way, and what would come of it.

use monopoly_core::{Bundle, Offer, View};
use monopoly_session::Message::{self, *};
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
    let side = |(label, bundle): (Message, Bundle)| {
        let label = label.to_string();
        let mut rows = flow(items(view, names, bundle), columns.saturating_sub(LABEL_COLUMNS));
        for (row, label) in rows.iter_mut().zip([&*label].into_iter().chain(std::iter::repeat("")))
        {
            row.spans.insert(0, Span::styled(fit(label, LABEL_COLUMNS), theme::STRONG));
        }
        rows
    };
    [(YouGive, offer.take), (YouGet, offer.give)].into_iter().flat_map(side).collect()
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
