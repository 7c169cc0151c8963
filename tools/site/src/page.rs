//! Writes `index.html`, which draws the app's frame and reports a failed start with no other file.

use anyhow::{Context, Result};

use crate::files::{Files, digest, take_text};

const STYLE: &str = r#"<link rel="stylesheet" href="./"#;
const MODULE: &str = r#"<script type="module" src="./"#;
const CLASSIC: &str = r#"<script src="./"#;

/// The page with its styles and first script inside it, and the policy that allows just those.
/// The other scripts become one file among `files`.
pub fn compose(index: &str, files: &mut Files) -> Result<(String, String)> {
    let (index, styles) = gather(index, files, STYLE, "<!-- styles -->")?;
    let (index, startup) = gather(&index, files, CLASSIC, "<!-- startup -->")?;
    let (index, scripts) =
        gather(&index, files, MODULE, &format!(r#"{MODULE}page.js"></script>"#))?;
    // The scripts import nothing, so a block keeps their names apart as well as a module does.
    let blocks: String =
        scripts.iter().map(|script| format!("{{\n{}}}\n", compact(script))).collect();
    files.insert("page.js".into(), blocks.into());

    let (styles, startup) = (compact(&styles.concat()), compact(&startup.concat()));
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; script-src-elem 'self' '{}'; \
         style-src 'self' '{}'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
         form-action 'none'",
        digest(startup.as_bytes()),
        digest(styles.as_bytes()),
    );
    let page = index
        .replace("<!-- translations -->", &failure_translations(files))
        .replace("<!-- styles -->", &format!("<style>{styles}</style>"))
        .replace("<!-- startup -->", &format!("<script>{startup}</script>"));
    Ok((page, policy))
}

/// Takes the files that the lines of `index` starting with `tag` name, and leaves one `stand_in`.
fn gather(
    index: &str,
    files: &mut Files,
    tag: &str,
    stand_in: &str,
) -> Result<(String, Vec<String>)> {
    let (mut lines, mut parts) = (String::new(), Vec::new());
    for line in index.split_inclusive('\n') {
        let Some(rest) = line.trim_start().strip_prefix(tag) else {
            lines += line;
            continue;
        };
        if parts.is_empty() {
            lines.extend([stand_in, "\n"]);
        }
        let (path, _) = rest.split_once('"').with_context(|| format!("no path in {line}"))?;
        parts.push(take_text(files, path)?);
    }
    Ok((lines, parts))
}

/// Without indentation, empty lines and the comments that have lines to themselves.
pub fn compact(source: &str) -> String {
    let (mut kept, mut in_comment) = (String::new(), false);
    for mut line in source.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            (in_comment, line) = (after.is_none(), after.unwrap_or_default());
        }
        if !line.is_empty() && !line.starts_with("//") {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// The message of a failed start, in each language that has it. `index.html` has the English.
fn failure_translations(files: &Files) -> String {
    let translation = |(path, bytes): (&String, &Vec<u8>)| {
        let code =
            path.strip_prefix("locales/")?.strip_suffix(".ftl").filter(|&code| code != "en")?;
        let catalogue = std::str::from_utf8(bytes).ok()?;
        let message = |id| {
            let text =
                catalogue.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
            Some(text?.replace('&', "&amp;").replace('<', "&lt;"))
        };
        Some(format!(
            r#"<div lang="{code}" dir="auto"><p class="failed">{}</p><p class="too-old">{}</p><button class="button primary">{}</button></div>"#,
            message("startup-failed")?,
            message("startup-too-old")?,
            message("retry")?,
        ))
    };
    files.iter().filter_map(translation).collect()
}

#[test]
fn compacting_keeps_all_code_and_drops_whole_line_comments() {
    let source =
        "/* one\n   two */\n  a { --dark: ; }\n\n// why\n/** @type {T} */ let b = 1; // c\n";
    assert_eq!(compact(source), "a { --dark: ; }\n let b = 1; // c\n");
}

#[test]
fn a_translation_is_put_in_the_page_as_text() {
    let catalogue = "retry-later = No\nretry = A<B\nstartup-failed = F\nstartup-too-old = O\n";
    let files = Files::from([("locales/de.ftl".into(), catalogue.into())]);
    let html = failure_translations(&files);
    assert!(html.starts_with(r#"<div lang="de""#) && html.contains(">A&lt;B</button>"), "{html}");
}

#[test]
fn the_page_needs_no_file_to_draw_itself() -> Result<()> {
    let index = format!("{STYLE}a.css\">\n{CLASSIC}b.js\"></script>\n{MODULE}c.js\"></script>\n");
    let mut files = Files::from(["a.css", "b.js", "c.js"].map(|path| (path.into(), path.into())));
    let (page, policy) = compose(&index, &mut files)?;
    assert!(page.starts_with("<style>a.css\n</style>\n<script>b.js\n</script>\n"), "{page}");
    assert!(policy.contains(&digest(b"a.css\n")) && policy.contains(&digest(b"b.js\n")));
    assert!(files.keys().eq(["page.js"]));
    Ok(())
}
