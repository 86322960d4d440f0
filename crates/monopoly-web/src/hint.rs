//! Advice for the person who must decide, where the host allows it.

use std::sync::Arc;

use monopoly_core::Offer;
use monopoly_report::Commentary;
use monopoly_sim::{AdviceError, Adviser};

use crate::refusal::{Code, Refusal};
use crate::rooms::RoomHandle;
use crate::secrets::Holder;
use crate::services::Services;

const MOST_PLAYOUTS: u64 = 100_000;

/// A few lines on the decision at hand, or on `deal` if he is drawing one up.
pub(crate) async fn hint(
    services: Arc<Services>,
    room: RoomHandle,
    holder: Holder,
    deal: Option<Offer>,
) -> Result<Vec<String>, Refusal> {
    let question = room.work(move |room| {
        let table = room.table()?;
        let (live, _) = table.decision_of(&holder)?;
        Code::NotNow.unless(table.arrangement.options.hints, "the host has not allowed hints")?;
        // The adviser gets a copy with no secrets in it, and knows nothing of the real computers.
        Ok((live.view().imagine(0), live.words.clone()))
    });
    let (game, words) = question.await?;
    let turn = room.hint_turn().try_acquire();
    let _turn = turn.map_err(|_| Code::Full.because("a hint for this table is already coming"))?;

    let think = move |cancel| {
        let (view, adviser) = (game.view(), Adviser::new().playouts(MOST_PLAYOUTS));
        let adviser = adviser.cancelled_by(cancel);
        let lines = match deal {
            Some(deal) => adviser.judge(view, &deal).map(|verdict| words.deal_hint(&verdict)),
            None => adviser.advise(view).map(|advice| words.hint(&advice, view)),
        };
        lines.map_err(|error| no_advice(&error, &words))
    };
    services.thinkers.think(services.limits().hint_time, think).await
}

pub(crate) fn no_advice(error: &AdviceError, words: &Commentary) -> Refusal {
    match error {
        AdviceError::Illegal { reason, .. } => Code::Illegal.because(words.refusal(reason)),
        _ => Code::NotNow.because(error),
    }
}
