//! Why a hinted move matters, in a few words: the set that it completes, or the rent at stake.

use monopoly_core::{Action, Deeds, Money, Offer, PlayerId, Question, Set, Sets, Square, View};
use monopoly_sim::Move;

use crate::words::Message::*;
use crate::words::{Commentary, Message};

/// The points of an ordinary throw, for the rent of a utility.
const USUAL_THROW: u8 = 7;

impl Commentary {
    /// As [`Commentary::plan`], with what is at stake in it, if that is plain.
    pub fn plan_and_why(&self, plan: &Move, view: View<'_>) -> String {
        let first = self.plan(plan, view);
        match why(plan.actions(), view) {
            Some(reason) => self.say(WithReason { first, text: self.say(reason) }),
            None => first,
        }
    }
}

fn why(actions: &[Action], view: View<'_>) -> Option<Message> {
    let decision = view.decision()?;
    let me = decision.player();
    match (decision.question(), *actions.last()?) {
        (_, Action::Propose(offer) | Action::Counter(offer)) => of_a_deal(&offer, view),
        (Question::Offer(talks), Action::Accept) => of_a_deal(&talks.offer.reversed(), view),
        (Question::Offer(talks), _) => {
            let (player, offer) = (talks.offer.from, talks.offer);
            completed(view, player, offer.take.deeds, offer.give.deeds)
                .map(|set| Blocks { player, set })
        }
        (Question::Buy(_) | Question::Bid(_), Action::Decline) => None,
        (Question::Buy(deed), _) => of_a_purchase(deed, me, view),
        (Question::Bid(lot), _) => of_a_purchase(lot.deed, me, view),
        (Question::BeforeThrow | Question::InJail | Question::BetweenTurns, _) => {
            of_the_rents(actions, me, view)
        }
        _ => None,
    }
}

/// The dearest colour that `player` completes by getting some deeds and giving others.
fn completed(view: View<'_>, player: PlayerId, got: Deeds, given: Deeds) -> Option<Set> {
    let (board, held) = (view.board(), (view.deeds(player) - given) | got);
    let colours = (board.sets_of(got) & Sets::COLOURS).iter();
    colours.filter(|&set| held.contains_all(board.deeds_in(set))).last()
}

fn of_a_deal(offer: &Offer, view: View<'_>) -> Option<Message> {
    let mine = completed(view, offer.from, offer.take.deeds, offer.give.deeds);
    let theirs = completed(view, offer.to, offer.give.deeds, offer.take.deeds);
    mine.map(|set| CompletesYours { set })
        .or(theirs.map(|set| CompletesTheirs { player: offer.to, set }))
}

fn of_a_purchase(deed: Square, me: PlayerId, view: View<'_>) -> Option<Message> {
    let for_whom = |player| completed(view, player, deed.into(), Deeds::NONE);
    let blocked = |player| for_whom(player).map(|set| Blocks { player, set });
    for_whom(me).map(|set| CompletesYours { set }).or(view.opponents(me).iter().find_map(blocked))
}

/// A rent within one throw that the player could not pay from the cash left, or else the rent that
/// their new buildings would earn. For a prisoner any rent on buildings counts.
fn of_the_rents(actions: &[Action], me: PlayerId, view: View<'_>) -> Option<Message> {
    let mut game = view.imagine(0);
    for &action in actions.iter().filter(|it| !matches!(it, Action::Throw | Action::Decline)) {
        game.apply(action, &mut ()).ok()?;
        game.step(&mut ());
    }
    let after = game.view();
    let dearest = |deeds: Deeds, visitor: PlayerId| {
        let rents = deeds.iter().map(|square| (square, after.rent(visitor, square, USUAL_THROW)));
        rents.max_by_key(|&(_, amount)| amount).filter(|&(_, amount)| amount > Money::ZERO)
    };
    let ahead = dearest(after.in_range_of(me) & (after.built() - after.deeds(me)), me);
    let built = actions.iter().filter_map(|action| match *action {
        Action::Build(street) => Some(street),
        _ => None,
    });
    match (ahead, dearest(built.collect(), view.opponents(me).first()?)) {
        (Some((square, amount)), None) if after.is_in_jail(me) => {
            Some(PutsOffRent { square, amount })
        }
        (Some((square, amount)), earned)
            if !after.is_in_jail(me) && (earned.is_none() || amount > after.cash(me)) =>
        {
            Some(RisksRent { square, amount })
        }
        (_, earned) => earned.map(|(square, amount)| RaisesRent { square, amount }),
    }
}
