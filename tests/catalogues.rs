//! The Fluent catalogues against each other and against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

type Names = BTreeSet<String>;

/// What a message draws on.
#[derive(Default)]
struct Needs {
    variables: Names,
    messages: Names,
    /// Each selector's variable and named variants.
    choices: Vec<(String, Names)>,
}

struct Catalogue(BTreeMap<String, Needs>);

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { files(path.to_str().unwrap()) } else { vec![path] })
        .collect()
}

fn text_in(folder: &str) -> String {
    files(folder).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.variables.extend([id.name.into()])
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.messages.extend([id.name.into()])
            }
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let named = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name.to_owned()),
                    VariantKey::NumberLiteral { .. } => None,
                });
                self.choices.push((id.name.into(), named.collect()));
                self.variables.insert(id.name.into());
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
            other => panic!("the app has no use for {other:?}"),
        }
    }
}

impl Catalogue {
    fn read(file: &Path) -> Self {
        let source = fs::read_to_string(file).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str());
        let resource = resource
            .unwrap_or_else(|(_, errors)| panic!("{} is malformed: {errors:?}", file.display()));
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let mut needs = Needs::default();
                needs.add_pattern(&message.value.expect("a message has a value"));
                let id = message.id.name;
                assert!(
                    messages.insert(id.to_owned(), needs).is_none(),
                    "{} has {id} twice",
                    file.display()
                );
            }
        }
        Self(messages)
    }

    fn english() -> Self {
        Self::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales/en.ftl"))
    }

    /// Also those of the messages that it refers to.
    fn variables(&self, id: &str) -> Names {
        let needs = self.0.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
        needs
            .messages
            .iter()
            .flat_map(|other| self.variables(other))
            .chain(needs.variables.clone())
            .collect()
    }

    fn is_referred_to(&self, id: &str) -> bool {
        self.0.values().any(|needs| needs.messages.contains(id))
    }
}

/// The variants that a selector must have, where leaving one out would silently give the default.
fn expected_variants(variable: &str, language: &str) -> &'static [&'static str] {
    match (variable, language) {
        ("colour", _) => &["black", "white", "heart", "sun", "leaf", "moon", "bolt", "drop"],
        ("who", _) => &["you", "named"],
        ("line", _) => &["row", "column", "diagonal"],
        ("level", _) => &["easy", "medium", "hard", "perfect"],
        ("theme", _) => {
            &["threes", "double", "stacked", "forcing", "quiet", "waiting", "following"]
        }
        (_, "pl" | "ru") => &["one", "few"],
        (_, "ar") => &["two", "few"],
        _ => &[],
    }
}

#[test]
fn every_translation_has_the_messages_and_variables_of_english() {
    let english = Catalogue::english();
    let mut faults = Vec::new();
    for file in files("assets/locales") {
        let (language, catalogue) =
            (file.file_stem().unwrap().to_str().unwrap(), Catalogue::read(&file));
        let missing: Vec<_> =
            english.0.keys().filter(|id| !catalogue.0.contains_key(*id)).collect();
        if let Some(first) = missing.first() {
            faults.push(format!("{language}: {} missing, such as {first}", missing.len()));
        }
        for (id, needs) in &catalogue.0 {
            if !english.0.contains_key(id) && !catalogue.is_referred_to(id) {
                faults.push(format!("{language}: {id} is unused"));
            } else if english.0.contains_key(id) && catalogue.variables(id) != english.variables(id)
            {
                faults.push(format!("{language}: {id} should use {:?}", english.variables(id)));
            }
            for (variable, named) in &needs.choices {
                let lacks = |variant: &&&str| !named.contains(**variant);
                if let Some(variant) = expected_variants(variable, language)
                    .iter()
                    .find(lacks)
                    .filter(|_| named.len() > 1)
                {
                    faults.push(format!("{language}: {id} lacks [{variant}]"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_english_message_is_used() {
    let (english, code) =
        (Catalogue::english(), ["src/ui", "src/platform", "tools/site/src"].map(text_in).concat());
    // The lessons' own tests check their messages, whose names are put together.
    let is_used = |id: &&String| {
        code.contains(&format!("\"{id}\""))
            || english.is_referred_to(id)
            || id.starts_with("lesson-")
    };
    assert_eq!(english.0.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let (english, code, styles) =
        (Catalogue::english(), text_in("src/ui"), text_in("assets/styles"));
    let is_name = |word: &&str| {
        word.split('-')
            .all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_lowercase()))
    };
    let called =
        code.split("t!(\"").skip(1).filter_map(|rest| rest.split('"').next()).filter(is_name);
    // A name may also wait in a table or a `match`. Any hyphenated word in quotes counts as one.
    let is_markup = |word: &&str| {
        styles.contains(word)
            || ["aria-", "data-", "sheet-"].iter().any(|prefix| word.starts_with(prefix))
    };
    let quoted =
        code.split('"').filter(is_name).filter(|word| word.contains('-') && !is_markup(word));
    assert_eq!(
        called.chain(quoted).filter(|id| !english.0.contains_key(*id)).collect::<Vec<_>>(),
        [""; 0]
    );
}
