//! A network made ready for one board. What the colours of one part add to the first layer never
//! changes, so it is worked out once, and a valuation adds a single row for them all.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::colours::{COLOURS, Colours};
use super::inputs::{BUILT, Part};
use super::judge::Judge;
use super::weights::{BLANK, Row, Weights};
use super::yields::{ColourYield, Yields};
use crate::{Players, Ruleset};

#[repr(C, align(64))]
pub(super) struct ColourRows {
    /// For each complete colour, if the player could build it well.
    pub(super) built: [Row; COLOURS],
    /// For each way of holding each set of colours.
    held: Box<[[AlignedRow; Colours::LIMIT]]>,
    colours: [ColourYield; COLOURS],
}

#[repr(align(64))]
struct AlignedRow(Row);

impl ColourRows {
    fn new(weights: &Weights, yields: &Yields) -> Self {
        let row = |part: Part, colours: usize| {
            let mut row = BLANK;
            part.inputs(Colours::from_index(colours), yields, |first, inputs| {
                row = weights.add_inputs(&row, first, inputs);
            });
            AlignedRow(row)
        };
        Self {
            built: yields.colours.map(|colour| weights.add_inputs(&BLANK, BUILT, &colour.traits)),
            held: Part::ALL.iter().map(|&part| std::array::from_fn(|it| row(part, it))).collect(),
            colours: yields.colours,
        }
    }

    /// What it adds to the first layer to have that `part` of those `colours`.
    #[inline(always)]
    pub(super) fn held(&self, part: Part, colours: Colours) -> &Row {
        &self.held[part as usize][colours.index()].0
    }
}

/// The rows that one network has in use. They take 400 kB, so rules whose colours yield the same
/// share them.
#[derive(Default)]
pub(super) struct RowsInUse(Mutex<Vec<Weak<ColourRows>>>);

impl RowsInUse {
    fn get(&self, weights: &Weights, yields: &Yields) -> Arc<ColourRows> {
        let mut in_use = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|rows| rows.strong_count() > 0);
        let known = in_use.iter().filter_map(Weak::upgrade).find(|it| it.colours == yields.colours);
        known.unwrap_or_else(|| {
            let rows = Arc::new(ColourRows::new(weights, yields));
            in_use.push(Arc::downgrade(&rows));
            rows
        })
    }
}

pub(super) struct Fitted {
    weights: Arc<Weights>,
    yields: Arc<Yields>,
    rows: Arc<ColourRows>,
}

impl Fitted {
    #[cold]
    pub(super) fn new(weights: &Arc<Weights>, rules: &Ruleset, in_use: &RowsInUse) -> Self {
        let yields = Yields::of(rules);
        Self { weights: weights.clone(), rows: in_use.get(weights, &yields), yields }
    }

    /// A judge who is told that the `strangers` do not play by this network.
    pub(super) fn judge(&self, strangers: Players) -> Judge<'_> {
        Judge { weights: &self.weights, yields: &self.yields, rows: &self.rows, strangers }
    }
}

#[test]
fn rules_share_their_rows_only_while_their_colours_yield_the_same() {
    let rows = |name, value| {
        let rules = Ruleset::uk().with_setting(name, value).unwrap();
        crate::Network::shipped().fitted_to(&rules).rows.clone()
    };
    let usual = rows("initial_cash", "1400");
    assert!(Arc::ptr_eq(&usual, &rows("initial_cash", "1300")));
    assert!(!Arc::ptr_eq(&usual, &rows("dice_sides", "4")));
}
