//! Playing one game with everything checked after every action.

use monopoly_core::{Bots, Game, Rng, Step};

use super::invariants::{assert_only_legal_actions_accepted, assert_sound};
use super::ledger::Ledger;
use super::monkey::Monkey;
use super::reach::Reach;

/// Far more than eight players can take over the longest random game.
const MOST_STEPS: usize = 200_000;

/// Plays `game` to its end beside a twin that is saved and restored at every step. The twin must
/// do exactly the same, and so must a copy that nobody observes.
pub(crate) fn audit(mut game: Game, mut bots: Bots, seed: u64, reach: &mut Reach) {
    let (mut monkey, mut ledger) = (Monkey(Rng::new(seed)), Ledger::default());
    let (mut twin, mut unobserved) = (game.clone(), game.clone());
    let (mut heard, mut twin_heard) = (Vec::new(), Vec::new());
    for _ in 0..MOST_STEPS {
        let mut audience = ((&mut ledger, &mut *reach), (&mut heard, &mut bots));
        if let Some(meddling) = monkey.meddling(game.view())
            && meddling.befall(&mut game, &mut audience)
        {
            assert!(meddling.befall(&mut twin, &mut twin_heard));
            assert!(meddling.befall(&mut unobserved, &mut ()));
        }
        let step = game.step(&mut audience);
        assert_eq!([twin.step(&mut twin_heard), unobserved.step(&mut ())], [step; 2]);
        check(&game, &ledger, &mut twin);

        match step {
            Step::Decide(decision) => {
                let venture = monkey.venture(game.view(), &decision);
                assert_only_legal_actions_accepted(&mut game, venture);
                if monkey.one_in(20) {
                    check_imagined(&game, &ledger, monkey.0.bits());
                }
                let action = bots[decision.player()].choose(game.view(), &decision);
                let mut audience = ((&mut ledger, &mut *reach), (&mut heard, &mut bots));
                assert_eq!(game.apply(action, &mut audience), Ok(()), "{action:?} at {decision:?}");
                twin.apply(action, &mut twin_heard).unwrap();
                unobserved.apply(action, &mut ()).unwrap();
                check(&game, &ledger, &mut twin);
            }
            Step::TurnEnded => {}
            Step::Over(outcome) => {
                assert!(outcome.rounds <= game.view().settings().max_rounds);
                assert_eq!(
                    [twin.snapshot(), unobserved.snapshot()],
                    [(); 2].map(|()| game.snapshot())
                );
                return assert!(heard == twin_heard, "the restored game went another way");
            }
        }
    }
    panic!("the game did not end");
}

fn check(game: &Game, ledger: &Ledger, twin: &mut Game) {
    assert_sound(game.view());
    ledger.assert_agrees_with(game.view());
    *twin = Game::restore(twin.view().ruleset(), &twin.snapshot()).unwrap();
    assert_eq!(twin.view().decision(), game.view().decision());
}

/// An imagined game looks the same, and can be played on from the same decision.
fn check_imagined(game: &Game, ledger: &Ledger, seed: u64) {
    let mut imagined = game.view().imagine(seed);
    check(&imagined.clone(), ledger, &mut imagined);
    assert_eq!(imagined.view().decision(), game.view().decision());
    imagined.apply(game.view().default_action(), &mut ()).unwrap();
    imagined.step(&mut ());
    assert_sound(imagined.view());
}
