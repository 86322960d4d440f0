//! The names and short names of squares.

use std::sync::LazyLock;

use monopoly_core::{Board, Ruleset, Space, SpaceKind};

use super::fields::{NAME, SHORT_NAME};
use crate::syntax::{Field, Findings, Row};

/// The square of that `kind` in `row`. Without a short name of its own, it takes that of a square
/// with the same name on the `usual` board or a built-in one.
pub(super) fn space(
    findings: &mut Findings<'_>,
    row: &Row,
    kind: SpaceKind,
    usual: &Board,
) -> Space {
    let name = findings.name(&row.field(NAME));
    let mut known = usual.spaces().iter().chain(built_in_spaces());
    let mut space = Space::new(&name, kind);
    if let Some([first, second]) = known.find(|it| it.name() == name).map(Space::short_name) {
        space = space.with_short_name(first, second);
    }
    with_short_name(findings, space, [SHORT_NAME, SHORT_NAME + 1].map(|field| row.field(field)))
}

/// The squares of every classic edition.
pub(super) fn built_in_spaces() -> &'static [Space] {
    static SPACES: LazyLock<Vec<Space>> = LazyLock::new(|| {
        let editions = Ruleset::BUILT_IN.iter().filter_map(|name| Ruleset::named(name));
        editions.filter(|it| !it.is_simple()).flat_map(|it| it.board().spaces().to_vec()).collect()
    });
    &SPACES
}

/// `space` with the short name in those two `lines`, unless both are empty.
pub(super) fn with_short_name(
    findings: &mut Findings<'_>,
    space: Space,
    lines: [Field; 2],
) -> Space {
    let [first, second] = lines.map(|line| short_name(findings, &line));
    if first.is_empty() && second.is_empty() {
        space
    } else {
        space.with_short_name(&first, &second)
    }
}

fn short_name(findings: &mut Findings<'_>, field: &Field) -> String {
    let cut: String = field.text.chars().take(Space::SHORT_NAME_WIDTH).collect();
    if cut != field.text {
        let message = format!("a short name has at most 6 characters, so this is cut to `{cut}`");
        findings.warn(&field.span, message);
    }
    cut.trim_end().into()
}
