//! Tunes a strategy's numbers by simulation, as the expert's were.
//!
//! ```text
//! cargo run --release --example tune -- expert 200
//! ```
//!
//! The method is Spall's simultaneous perturbation. Each step nudges every number up or down at
//! random, plays that version against its mirror image on the same dice, and moves towards the
//! winner. To tune a strategy of your own, list its numbers in `knobs` and build it in `entrant`.

use std::error::Error;

use monopoly_core::{BuiltIn, Entrant, Rng, Ruleset};
use monopoly_sim::Batch;

/// How far each number is nudged, as a natural logarithm: about a quarter either way.
const NUDGE: f64 = 0.22;
/// How far a lead of every game would move each number. Real leads are a point or two.
const LEARNING_RATE: f64 = 2.0;
const GAMES_PER_FIELD: u64 = 400;
/// Seeds from here on are for tuning. Measure the result on others.
const FIRST_SEED: u64 = 1_000_000;

/// The opponents, with `self` for the version being tuned. A mixed field keeps it from learning
/// the faults of one of them.
const FIELDS: [&str; 4] =
    ["dos,dos:stupid=no,dos", "dos", "impulsive,cautious,random", "self,self,dos"];

#[derive(Clone)]
struct Knob {
    name: &'static str,
    value: f64,
}

/// The numbers to tune, and where to start. Each must be above zero.
fn knobs(strategy: &str) -> Vec<Knob> {
    let built_in = BuiltIn::ALL.iter().filter(|built_in| built_in.name() == strategy);
    let knobs = built_in.flat_map(BuiltIn::parameters).filter_map(|parameter| {
        Some(Knob { name: parameter.key, value: parameter.default.parse().ok()? })
    });
    knobs.filter(|knob| knob.value > 0.0).collect()
}

/// The strategy with those numbers. For your own: `Entrant::new("mine", move |_| Mine { .. })`.
fn entrant(strategy: &str, knobs: &[Knob]) -> Result<Entrant, Box<dyn Error>> {
    let mut entrant: Entrant = strategy.parse()?;
    for Knob { name, value } in knobs {
        // Some parameters take only whole numbers.
        let exact = entrant.with_parameter(name, &format!("{value:.3}"));
        entrant = exact.or_else(|_| entrant.with_parameter(name, &format!("{value:.0}")))?;
    }
    Ok(entrant)
}

/// `knobs`, each moved `distance` in its own direction.
fn moved(knobs: &[Knob], directions: &[f64], distance: f64) -> Vec<Knob> {
    let move_one = |(knob, direction): (&Knob, &f64)| Knob {
        value: knob.value * (direction * distance).exp(),
        ..*knob
    };
    knobs.iter().zip(directions).map(move_one).collect()
}

/// How much more often `a` wins than `b`, in the same seats and on the same dice.
fn lead(a: &Entrant, b: &Entrant, current: &Entrant, step: u64) -> Result<f64, Box<dyn Error>> {
    let rules = if step.is_multiple_of(2) { Ruleset::uk() } else { Ruleset::usa() };
    let opponent = |name: &str| if name == "self" { Ok(current.clone()) } else { name.parse() };
    let mut total = 0.0;
    for field in FIELDS {
        let opponents = field.split(',').map(opponent).collect::<Result<Vec<_>, _>>()?;
        let batch = Batch::new(&rules, opponents).games(GAMES_PER_FIELD).seed(FIRST_SEED + step);
        total += batch.compare(a.clone(), b.clone()).run()?.difference().estimate();
    }
    Ok(total / FIELDS.len() as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let strategy = arguments.next().unwrap_or_else(|| "expert".into());
    let steps: u64 = arguments.next().map_or(Ok(200), |steps| steps.parse())?;

    let (mut knobs, mut rng) = (knobs(&strategy), Rng::new(FIRST_SEED));
    for step in 0..steps {
        let directions: Vec<f64> = knobs.iter().map(|_| [-1.0, 1.0][rng.below(2)]).collect();
        let version = |distance: f64| entrant(&strategy, &moved(&knobs, &directions, distance));
        let lead = lead(&version(NUDGE)?, &version(-NUDGE)?, &version(0.0)?, step)?;
        // Smaller steps towards the end let the noise settle.
        let rate = LEARNING_RATE * (1.2 - step as f64 / steps as f64);
        knobs = moved(&knobs, &directions, lead * rate);
        if (step + 1).is_multiple_of(20) || step + 1 == steps {
            println!(
                "step {}: {}",
                step + 1,
                entrant(&strategy, &knobs)?.spec().unwrap_or_default()
            );
        }
    }
    Ok(())
}
