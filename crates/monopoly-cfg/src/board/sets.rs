//! The names that people give to sets, and fitting a table's groups to the eight colours.

use monopoly_core::Set::{self, *};
use monopoly_core::Sets;
use monopoly_text::{backquoted, is_number, spelling};

use crate::syntax::{Field, Findings};

/// Other names, folded, with the sets that each may mean, likeliest first.
#[rustfmt::skip]
const OTHER_NAMES: [(&[&str], &[Set]); 12] = [
    (&["darkpurple", "braun", "marron", "marrone", "bruin"], &[Brown]),
    (&["cyan", "sky", "skyblue", "paleblue", "lblue", "ltblue", "aqua", "hellblau"], &[LightBlue]),
    (&["magenta", "lightpurple", "fuchsia", "maroon", "rose", "rosa"], &[Pink]),
    (&["naranja", "arancione", "oranje"], &[Orange]),
    (&["rot", "rouge", "rojo", "rosso", "rood"], &[Red]),
    (&["gelb", "jaune", "amarillo", "giallo", "geel"], &[Yellow]),
    (&["darkgreen", "grun", "vert", "verde", "groen"], &[Green]),
    (&["navy", "navyblue", "deepblue", "royalblue", "dblue", "dkblue", "dunkelblau"], &[DarkBlue]),
    (&["blue", "blau", "bleu", "azul", "blu", "blauw"], &[DarkBlue, LightBlue]),
    // The cheapest American streets were purple until 2008, and the pink ones are often called so.
    (&["purple", "violet", "lila"], &[Brown, Pink]),
    (&["station", "railroad", "railroads", "railway", "railways"], &[Stations]),
    (&["utility"], &[Utilities]),
];

/// The sets that `name` may mean, likeliest first.
pub(crate) fn sets_called(name: &str) -> Vec<Set> {
    let folded = spelling::fold_loosely(name);
    let other = OTHER_NAMES.iter().find(|(names, _)| names.contains(&folded.as_str()));
    Set::named(name)
        .into_iter()
        .chain(other.map_or(&[][..], |(_, sets)| sets).iter().copied())
        .collect()
}

/// The streets of a table that share a name for their set.
struct Group<'a> {
    name: &'a Field,
    size: usize,
    /// The colours that its name may mean.
    colours: Vec<Set>,
    /// The edition's set under its first street, if the table is laid over the edition.
    beneath: Option<Set>,
    set: Option<Set>,
}

/// The colour of each street, from its set's name and the edition's set beneath it.
///
/// `streets` are in the order of the board, which settles a name that is ambiguous or unknown.
pub(super) fn colours(
    findings: &mut Findings<'_>,
    streets: &[(Field, Option<Set>)],
) -> Option<Vec<Set>> {
    let is_same = |a: &Field, b: &Field| spelling::fold(&a.text) == spelling::fold(&b.text);
    let mut groups: Vec<Group<'_>> = Vec::new();
    let mut members = Vec::new();
    for (name, beneath) in streets {
        let index =
            groups.iter().position(|group| is_same(group.name, name)).unwrap_or_else(|| {
                let colours =
                    sets_called(&name.text).into_iter().filter(|it| it.is_colour()).collect();
                groups.push(Group { name, size: 0, colours, beneath: *beneath, set: None });
                groups.len() - 1
            });
        groups[index].size += 1;
        members.push(index);
    }
    check(findings, &groups)?;
    assign(&mut groups);
    warn_of_unknown(findings, &groups);
    members.into_iter().map(|index| groups[index].set).collect()
}

fn check(findings: &mut Findings<'_>, groups: &[Group<'_>]) -> Option<()> {
    if let Some(blank) = groups.iter().find(|group| group.name.text.is_empty()) {
        findings.expected("the street's colour set", blank.name);
    } else if groups.len() > Sets::COLOURS.len() {
        let names: Vec<String> = groups.iter().map(|group| backquoted(&group.name.text)).collect();
        let smallest = groups.iter().min_by_key(|group| (group.colours.len(), group.size))?;
        let message = format!("a board has up to 8 colour sets, and this has {}", names.len());
        findings
            .error(&smallest.name.span, message)
            .set_help(format!("they are {}", names.join(", ")));
    } else if let Some(large) = groups.iter().find(|group| group.size > Brown.max_deeds()) {
        let (name, size) = (backquoted(&large.name.text), large.size);
        findings
            .error(&large.name.span, format!("a set has 1 to 4 streets, and {name} has {size}"));
    } else {
        return Some(());
    }
    None
}

/// Gives each group a colour of its own: first those whose names leave no doubt.
fn assign(groups: &mut [Group<'_>]) {
    let mut free = Sets::COLOURS;
    for group in groups.iter_mut() {
        // Another word for a colour says less than the set that it is laid over.
        if let [only] = group.colours[..]
            && (group.beneath.is_none() || Set::named(&group.name.text).is_some())
            && free.contains(only)
        {
            free.remove(only);
            group.set = Some(only);
        }
    }
    let mut previous = None;
    for group in groups {
        if group.set.is_none() {
            let named = group.colours.iter().copied();
            let choices = group.beneath.into_iter().chain(named).chain(free);
            let mut choices = choices.filter(|&set| free.contains(set));
            group.set =
                choices.clone().find(|&set| Some(set) > previous).or_else(|| choices.next());
            group.set.into_iter().for_each(|set| free.remove(set));
        }
        previous = group.set;
    }
}

/// An unknown name may be a slip that has split a set, so the user hears what became of it.
fn warn_of_unknown(findings: &mut Findings<'_>, groups: &[Group<'_>]) {
    let is_code = |text: &str| is_number(text) || text.starts_with('#') || text.len() == 1;
    let renamed = groups.iter().filter(|group| {
        !is_code(&group.name.text) && group.set.is_some_and(|set| !group.colours.contains(&set))
    });
    let says =
        |group: &Group<'_>| Some(format!("{} as {}", backquoted(&group.name.text), group.set?));
    if let Some(first) = renamed.clone().next() {
        let list = renamed.filter_map(says).collect::<Vec<_>>().join(", ");
        findings.warn(&first.name.span, format!("sets go by the eight usual colours: {list}"));
    }
}
