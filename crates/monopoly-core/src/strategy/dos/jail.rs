//! When to leave jail.

use super::Outlook;
use crate::Sets;

impl Outlook<'_> {
    /// He leaves while there are deeds to buy and no houses to fear, or if jail stops his rents.
    #[inline]
    pub(super) fn leaves_jail(self) -> bool {
        let (view, me) = (self.view, self.me);
        let is_early = self.threats().is_empty() && !view.unowned().is_empty();
        let loses_rent = !view.may_trade(me) && view.complete_sets(me).overlaps(Sets::WINNING);
        (is_early || loses_rent)
            && (view.jail_cards(me) > 0
                || self.cash() >= view.settings().jail_fine + self.cushion())
    }
}
