//! Answering "will you sell?" with a price.

use monopoly_core::{Action, Deeds, Money, Offer};

use super::{Context, Dialog, Reply};
use crate::Key;
use crate::screen::consequences;
use crate::table::Command;
use crate::widget::{Field, Page};

/// Naming a price.
pub(super) struct Price {
    offer: Offer,
    price: Field,
}

impl Price {
    pub(super) fn new(offer: Offer) -> Self {
        Self { offer, price: Field::of_amount(offer.give.cash) }
    }
}

impl Dialog for Price {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        self.price.type_amount(key);
        let price = self.price.amount();
        match key {
            Key::Esc => Reply::Close,
            Key::Enter if price == self.offer.give.cash => Reply::Run(Command::Act(Action::Accept)),
            Key::Enter => {
                Reply::Run(Command::Act(Action::Counter(self.offer.reversed().asking(price))))
            }
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, cast, offer) = (context.session.view(), &context.session.cast, &self.offer);
        let keys = [("0-9 ↑↓", "amount"), ("Enter", "sell at this price"), ("Esc", "back")];
        context.frame(page, "Name your price", &context.cash_of(offer.to), &keys);
        let printed: Money = offer.take.deeds.iter().map(|deed| view.board().price(deed)).sum();
        let [offered, cash, printed] =
            [offer.give.cash, view.cash(offer.from), printed].map(|sum| cast.words.money(sum));
        let (buyer, wanted) = (cast.name(offer.from), cast.words.bundle(&offer.take));
        page.row("");
        page.paragraph(format!("{buyer} offers {offered} for {wanted}, and has {cash} in cash."));
        page.paragraph(format!("The price on the board is {printed}."));
        consequences(view, cast, offer).into_iter().for_each(|note| page.paragraph(note));
        page.row("");
        page.row(vec!["Your price: ".into(), self.price.span()]);
    }

    fn marked(&self, _: &Context<'_>) -> Deeds {
        self.offer.take.deeds
    }
}
