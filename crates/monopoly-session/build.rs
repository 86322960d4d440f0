//! Makes the type `Message` from the English catalogue: a variant for each message, with a field for
//! each of its variables. A message or a variable that the catalogue lacks then fails to compile.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const CATALOGUE: &str = "locales/en.ftl";
/// The browser fills in these messages itself, so they have no variants.
const FOR_THE_PAGE: &str = "page-";

/// A variable's name fixes its type, and the method of `Commentary` that words it.
const KINDS: &[(&str, &str, &str)] = &[
    ("player other", "PlayerId", "name(_)"),
    ("party", "Party", "party(_)"),
    ("square", "Square", "square(_)"),
    ("deeds", "Deeds", "deeds(_)"),
    ("amount cash least most now later short", "Money", "money(_)"),
    ("give take", "Bundle", "bundle(&_)"),
    ("offer", "Offer", "terms(&_)"),
    ("dice", "Throw", "throw(_)"),
    ("reason", "Reason", "reason(_)"),
    ("refusal", "IllegalAction", "refusal(&_)"),
    ("set", "Set", "set(_)"),
    ("deck", "Deck", "deck(_)"),
    ("card", "(Deck, u8)", "card(_)"),
    ("share", "Percent", "share(_)"),
    ("chance before after", "f64", "chance(_)"),
    ("points gain", "f64", "points(_)"),
    ("luck own others", "f64", "change(_)"),
    ("count", "u64", "count(_)"),
    ("round last", "u32", "round(_)"),
    ("number level", "u32", "number(_)"),
    ("building", "Building", "building_key(_)"),
    ("severity", "Severity", "severity_key(_)"),
    ("list", "Vec<String>", "list(_)"),
    ("text name first path", "String", "text(&_)"),
];

type Catalogue<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let source = std::fs::read_to_string(CATALOGUE)?;
    let parsed = fluent_syntax::parser::parse(source.as_str());
    let entries = parsed.unwrap_or_else(|(_, errors)| panic!("{CATALOGUE}: {errors:?}")).body;
    let catalogue = Catalogue::from_iter(entries.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    }));

    let (mut variants, mut arms) = (String::new(), String::new());
    for (id, pattern) in catalogue.iter().filter(|(id, _)| !id.starts_with(FOR_THE_PAGE)) {
        let name: String =
            id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let (mut fields, mut bound, mut worded) = (String::new(), String::new(), String::new());
        for variable in variables(pattern, &catalogue) {
            let kind = KINDS.iter().find(|(names, ..)| names.split(' ').any(|it| it == variable));
            let (_, kind, call) = kind.unwrap_or_else(|| panic!("{id}: ${variable} has no type"));
            let call = call.replace("_)", &format!("{variable})"));
            fields += &format!("{variable}: {kind}, ");
            bound += &format!("{variable}, ");
            worded += &format!("({variable:?}, words.{call}.into()), ");
        }
        let braced =
            |inside: &str| if inside.is_empty() { "".into() } else { format!("{{ {inside}}}") };
        variants += &format!("{name} {},\n", braced(&fields));
        arms += &format!("Self::{name} {} => words.format({id:?}, [{worded}]),\n", braced(&bound));
    }
    let for_the_page =
        Vec::from_iter(catalogue.keys().filter_map(|id| id.strip_prefix(FOR_THE_PAGE)));
    let code = format!(
        "const FOR_THE_PAGE: &[&str] = &{for_the_page:?};
        /// Something to tell a player. Its words are under the same name in `{CATALOGUE}`.
        #[derive(Clone, Debug)] #[allow(missing_docs)] pub enum Message {{ {variants} }}
        impl Message {{
            #[allow(clippy::too_many_lines)]
            fn worded_by(self, words: &Commentary) -> String {{ match self {{ {arms} }} }}
        }}"
    );
    let folder = std::env::var_os("OUT_DIR").expect("cargo names a folder for the output");
    std::fs::write(Path::new(&folder).join("message.rs"), code)
}

/// The variables of `pattern`, and of the messages that it refers to.
fn variables<'a>(pattern: &Pattern<&'a str>, catalogue: &Catalogue<'a>) -> BTreeSet<&'a str> {
    let of_inline = |inline: &InlineExpression<&'a str>| match inline {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name]),
        InlineExpression::MessageReference { id, .. } => variables(catalogue[id.name], catalogue),
        _ => BTreeSet::new(),
    };
    let of_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => of_inline(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let within = variants.iter().flat_map(|variant| variables(&variant.value, catalogue));
            within.chain(of_inline(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}
