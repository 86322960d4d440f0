//! The network's partial sums for one position, kept so that a changed position is quick to value.

use multiversion::multiversion;

use super::arithmetic::{add_rows, add_times};
use super::holdings::Holdings;
use super::inputs::{Assets, Context, GAME, MONEY, PLACE, Part, Shares, Standing};
use super::judge::Judge;
use super::weights::{BLANK, Chances, Portrait, Row};
use crate::{Money, PerPlayer, PlayerId, Players, View};

/// A position, and the last change that was supposed in it.
#[repr(C, align(64))]
pub(super) struct Appraisal<'a> {
    /// The first layer's sums for the inputs that no deal changes.
    places: PerPlayer<Row>,
    portraits: PerPlayer<Portrait>,
    /// The portraits after the change, of those who are `changed`.
    redrawn: PerPlayer<Portrait>,
    sides: [Owner; 2],
    changed: Players,
    standings: PerPlayer<Standing>,
    /// For a bystander, the standing that their `redrawn` portrait shows. Many of a search's deals
    /// affect them alike.
    redrawn_for: PerPlayer<Option<Standing>>,
    valuer: Valuer<'a>,
    pub(super) holdings: Holdings,
    shares: Shares,
}

/// What the valuations of one position have in common.
#[derive(Clone, Copy)]
struct Valuer<'a> {
    judge: Judge<'a>,
    context: Context<'a>,
}

/// A player whose deeds have been valued, for any payment to be tried on.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Owner {
    /// The first layer's sums for every input except money.
    sums: Row,
    assets: Assets,
    cash: Money,
    player: PlayerId,
}

impl Owner {
    const NOBODY: Self =
        Self { sums: BLANK, assets: Assets::NONE, cash: Money::ZERO, player: PlayerId::new(0) };
}

impl<'a> Judge<'a> {
    /// Everyone's chances with those `holdings`, where no other position is to be compared.
    pub(super) fn chances_with(self, view: View<'a>, holdings: &Holdings) -> Chances {
        value_once(&self.valuer(view), holdings)
    }

    #[inline(always)]
    fn valuer(self, view: View<'a>) -> Valuer<'a> {
        Valuer { judge: self, context: Context::new(view, self.yields, self.strangers) }
    }
}

impl<'a> Appraisal<'a> {
    /// The position with those `holdings`.
    #[inline(always)]
    pub(super) fn new(judge: Judge<'a>, view: View<'a>, holdings: Holdings) -> Self {
        let valuer = judge.valuer(view);
        Self {
            places: PerPlayer::filled(BLANK),
            portraits: PerPlayer::filled(BLANK),
            redrawn: PerPlayer::filled(BLANK),
            sides: [Owner::NOBODY; 2],
            changed: Players::NONE,
            standings: PerPlayer::default(),
            redrawn_for: PerPlayer::filled(None),
            shares: valuer.context.shares(&holdings),
            valuer,
            holdings,
        }
    }

    /// Works out the sums, and returns everyone's chances. This comes before any change is supposed,
    /// and apart from `new` because an appraisal is too large to move cheaply.
    pub(super) fn appraise(&mut self) -> Chances {
        appraise(self)
    }

    /// Supposes that the holdings are those `after` a change that only its two `sides` take part in.
    #[inline(always)]
    pub(super) fn suppose(&mut self, after: &Holdings, sides: [PlayerId; 2]) {
        suppose(self, after, sides);
    }

    /// Everyone's chances after the supposed change, if its two sides pay out so much.
    #[inline(always)]
    pub(super) fn chances_if_paying(&mut self, payments: [Money; 2]) -> Chances {
        chances_if_paying(self, payments)
    }
}

// Most of master's time goes to these four functions, so they are also compiled for AVX2 and
// AVX-512. The order of the additions is the same in every version, and so is the result.

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn value_once(valuer: &Valuer, holdings: &Holdings) -> Chances {
    let (mut portraits, shares) = (PerPlayer::filled(BLANK), valuer.context.shares(holdings));
    valuer.draw(
        holdings,
        &shares,
        #[inline(always)]
        |player, _, _, portrait| portraits[player] = portrait,
    );
    valuer.chances(|player| &portraits[player])
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn appraise(appraisal: &mut Appraisal) -> Chances {
    let Appraisal { valuer, holdings, shares, places, standings, portraits, .. } = appraisal;
    valuer.draw(
        holdings,
        shares,
        #[inline(always)]
        |player, place, standing, portrait| {
            (places[player], standings[player], portraits[player]) = (*place, standing, portrait);
        },
    );
    valuer.chances(|player| &portraits[player])
}

/// Values the deeds of the two `sides`, whose holdings alone differ `after` a change, and redraws
/// the bystanders who then stand otherwise.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn suppose(appraisal: &mut Appraisal, after: &Holdings, sides: [PlayerId; 2]) {
    let Appraisal { valuer, places, standings, redrawn, redrawn_for, changed, .. } = appraisal;
    let (context, mut shares) = (&valuer.context, appraisal.shares);
    for side in sides {
        (shares.held[side], redrawn_for[side]) = (context.yields.count(after.deeds[side]), None);
    }
    for (owner, player) in appraisal.sides.iter_mut().zip(sides) {
        owner.player = player;
        valuer.value_deeds(owner, after, &context.standing(&shares, player), &places[player]);
    }
    *changed = sides.into();
    for player in context.view.players_in() - *changed {
        let standing = context.standing(&shares, player);
        if standing != standings[player] {
            changed.insert(player);
            if redrawn_for[player].replace(standing) != Some(standing) {
                let mut owner = Owner { player, ..Owner::NOBODY };
                valuer.value_deeds(&mut owner, after, &standing, &places[player]);
                redrawn[player] = valuer.portrait(&owner, Money::ZERO);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn chances_if_paying(appraisal: &mut Appraisal, payments: [Money; 2]) -> Chances {
    let Appraisal { valuer, sides, portraits, redrawn, changed, .. } = appraisal;
    for (side, payment) in sides.iter().zip(payments) {
        redrawn[side.player] = valuer.portrait(side, payment);
    }
    valuer
        .chances(|player| &[&*portraits, &*redrawn][usize::from(changed.contains(player))][player])
}

impl Valuer<'_> {
    /// Calls `each` with every player, the sums for their place, their standing and their portrait.
    #[inline(always)]
    fn draw(
        &self,
        holdings: &Holdings,
        shares: &Shares,
        mut each: impl FnMut(PlayerId, &Row, Standing, Portrait),
    ) {
        let (Self { judge: Judge { weights, .. }, context }, mut owner) = (self, Owner::NOBODY);
        let game = weights.add_inputs(&BLANK, GAME, &context.game_inputs(holdings));
        context.place_inputs(
            holdings,
            #[inline(always)]
            |player, inputs| {
                let place = weights.add_inputs(&game, PLACE, inputs);
                let standing = context.standing(shares, player);
                owner.player = player;
                self.value_deeds(&mut owner, holdings, &standing, &place);
                each(player, &place, standing, self.portrait(&owner, Money::ZERO));
            },
        );
    }

    /// Fills in all of `owner` but the player. It is too large to return cheaply.
    #[inline(always)]
    fn value_deeds(
        &self,
        owner: &mut Owner,
        holdings: &Holdings,
        standing: &Standing,
        place: &Row,
    ) {
        let Self { judge, context } = self;
        let inputs = context.deed_inputs(holdings, owner.player, standing, &mut owner.assets);
        let mut sums = *place;
        for (part, colours) in Part::ALL.into_iter().zip(standing.parts) {
            add_times(&mut sums, 1.0, judge.rows.held(part, colours));
        }
        for (first, inputs) in inputs.runs() {
            sums = judge.weights.add_inputs(&sums, first, inputs);
        }
        (owner.sums, owner.cash) = (sums, holdings.cash[owner.player]);
    }

    #[inline(always)]
    fn portrait(&self, owner: &Owner, payment: Money) -> Portrait {
        let Self { judge: Judge { weights, rows, .. }, context } = self;
        let mut sums = owner.sums;
        let inputs = context.money_inputs(
            &owner.assets,
            owner.cash - payment,
            #[inline(always)]
            |colour, share| add_times(&mut sums, share, &rows.built[colour]),
        );
        weights.portrait(&add_rows(sums, &inputs, &weights.0[MONEY..]))
    }

    #[inline(always)]
    fn chances<'p>(&self, portrait: impl Fn(PlayerId) -> &'p Portrait) -> Chances {
        self.judge.weights.chances(portrait, self.context.view.players_in())
    }
}
