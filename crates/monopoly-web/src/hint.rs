//! Advice for the person who must decide, where the host allows it.

use std::sync::Arc;

use monopoly_core::Offer;
use monopoly_session::Message;
use monopoly_session::{Commentary, Hint};
use monopoly_sim::AdviceError;

use crate::refusal::{Code, Refusal};
use crate::rooms::RoomHandle;
use crate::secrets::Holder;
use crate::services::Services;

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
        Code::NotNow.unless(table.arrangement.options.hints, Message::HintsNotAllowed)?;
        Ok((Hint::new(live.view(), deal), live.words.clone()))
    });
    let (hint, words) = question.await?;
    let turn = room.hint_turn().try_acquire();
    let _turn = turn.map_err(|_| Code::Full.because(Message::HintAlreadyComing))?;

    let think = move |cancel| {
        hint.think(&Hint::adviser().cancelled_by(cancel), &words)
            .map_err(|error| no_advice(&error, &words))
    };
    services.thinkers.think(services.limits().hint_time, think).await
}

pub(crate) fn no_advice(error: &AdviceError, words: &Commentary) -> Refusal {
    let is_illegal = matches!(error, AdviceError::Illegal { .. });
    if is_illegal { Code::Illegal } else { Code::NotNow }.because(words.no_advice(error))
}
