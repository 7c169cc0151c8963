//! Lays out a release. All but three files go in a folder named after their hash, so that no
//! cache can ever mix two releases.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                      object-src 'none'; base-uri 'none'; form-action 'none'";

const WORKER_START: &str = "const RELEASE = ";

type Files = BTreeMap<String, Vec<u8>>;

/// `built` is cargo's output folder, with the page's wasm and the worker's.
pub fn assemble(built: &Path, site: &Path) -> Result<()> {
    let mut files = read_folder(Path::new("assets"))?;
    files.retain(|path, _| !path.ends_with(".d.ts"));
    let mut take = |path: &str| -> Result<String> {
        Ok(String::from_utf8(
            files.remove(path).with_context(|| format!("assets/{path} is missing"))?,
        )?)
    };
    let (worker, manifest) = (take("web/service-worker.js")?, take("manifest.webmanifest")?);
    let index = fs::read_to_string("index.html")?;
    let index =
        join(&index, &mut files, r#"<link rel="stylesheet" href="./"#, "page.css", ["", ""])?;
    // The scripts import nothing, so a block keeps their names apart as well as a module does.
    let index =
        join(&index, &mut files, r#"<script type="module" src="./"#, "page.js", ["{\n", "}\n"])?;
    let app = bind(&built.join("four-in-a-row.wasm"))?;
    let app_tags: String = app.keys().map(|path| load_tag(path)).collect();
    files.extend(app);
    let thinker = bind(&built.join("examples/worker.wasm"))?;
    files.extend(thinker.into_iter().map(|(path, bytes)| (format!("worker/{path}"), bytes)));

    let mut hash = Sha256::new().chain_update(&index).chain_update(&worker).chain_update(&manifest);
    for (path, bytes) in &files {
        hash.update(path);
        hash.update(bytes);
    }
    let folder = format!("app-{:.12x}", hash.finalize());
    let mut files: Files =
        files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect();
    files.insert(
        "manifest.webmanifest".into(),
        manifest.replace("./icons/", &format!("{folder}/icons/")).into(),
    );

    let digests: BTreeMap<_, _> =
        files.iter().map(|(path, bytes)| (path, integrity(bytes))).collect();
    let release = json!({ "folder": folder, "files": digests });
    files
        .insert("service-worker.js".into(), format!("{WORKER_START}{release};\n\n{worker}").into());

    let release_tags = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}"><meta name="release" content="{folder}">"#
    );
    let index = index.replace("<!-- release -->", &release_tags).replace("<!-- app -->", &app_tags);
    files.insert("index.html".into(), index.replace("\"./", &format!("\"{folder}/")).into());
    write_site(site, &files)
}

/// Joins the files that the lines of `index` starting with `tag` name, and leaves one such line.
fn join(
    index: &str,
    files: &mut Files,
    tag: &str,
    name: &str,
    [open, close]: [&str; 2],
) -> Result<String> {
    let (mut lines, mut joined) = (String::new(), Vec::new());
    for line in index.split_inclusive('\n') {
        let Some((path, _)) =
            line.trim_start().strip_prefix(tag).and_then(|rest| rest.split_once('"'))
        else {
            lines += line;
            continue;
        };
        if joined.is_empty() {
            lines += &line.replace(path, name);
        }
        let part = files.remove(path).with_context(|| format!("assets/{path} is missing"))?;
        joined.extend([open.as_bytes(), &part, close.as_bytes()].concat());
    }
    files.insert(name.into(), joined);
    Ok(lines)
}

/// The wasm with the JavaScript that starts it, in a page or in a worker.
fn bind(wasm: &Path) -> Result<Files> {
    let scratch = tempfile::Builder::new().prefix("bound").tempdir()?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("app").web(true)?.typescript(false);
    bindgen
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true);
    bindgen.generate(scratch.path())?;
    let mut files = read_folder(scratch.path())?;
    let glue = String::from_utf8(files.remove("app.js").context("wasm-bindgen wrote no app.js")?)?;
    files.retain(|path, _| glue.contains(path));
    files.insert("app.js".into(), (glue + START).into());
    Ok(files)
}

/// A rejected promise would not reach the page as the worker's `error` event, hence `reportError`.
const START: &str = r#"
__wbg_init().catch((error) => {
    globalThis.document?.querySelector("[hidden].startup-failure")?.removeAttribute("hidden");
    reportError(error);
});
"#;

/// Naming every file in the page fetches them side by side, not one after another.
fn load_tag(path: &str) -> String {
    match path {
        "app.js" => format!(r#"<script type="module" src="./{path}"></script>"#),
        "app_bg.wasm" => format!(r#"<link rel="preload" as="fetch" crossorigin href="./{path}">"#),
        _ => format!(r#"<link rel="modulepreload" href="./{path}">"#),
    }
}

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_visible) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Replaces an earlier release, and leaves whatever else is in the folder, such as `.git`.
fn write_site(site: &Path, files: &Files) -> Result<()> {
    let worker = fs::read_to_string(site.join("service-worker.js")).unwrap_or_default();
    let is_ours = worker.starts_with(WORKER_START);
    let taken = files.keys().find(|path| !is_ours && site.join(path).exists());
    ensure!(taken.is_none(), "{} holds another site; not replacing it", site.display());
    for entry in site.read_dir().into_iter().flatten() {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let name = name.to_string_lossy();
        if is_ours && name.starts_with("app-") && worker.contains(&format!("\"{name}\"")) {
            fs::remove_dir_all(path)?;
        }
    }
    // In reverse, so that the service worker marks the folder as ours from the start.
    for (path, bytes) in files.iter().rev() {
        let path = site.join(path);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

#[test]
fn a_release_replaces_only_the_one_before_it() -> Result<()> {
    let release = |folder: &str| {
        let worker = format!(r#"{WORKER_START}{{"folder":"{folder}"}}"#);
        Files::from([
            ("service-worker.js".into(), worker.into()),
            (format!("{folder}/app.js"), Vec::new()),
        ])
    };
    let site = tempfile::tempdir()?;
    fs::create_dir(site.path().join("app-notes"))?;
    fs::write(site.path().join("app-notes/thesis.txt"), "")?;
    for folder in ["app-1", "app-2"] {
        write_site(site.path(), &release(folder))?;
    }
    assert!(read_folder(site.path())?.keys().eq([
        "app-2/app.js",
        "app-notes/thesis.txt",
        "service-worker.js"
    ]));

    fs::write(site.path().join("service-worker.js"), "another site's")?;
    assert!(write_site(site.path(), &release("app-3")).is_err());
    Ok(())
}
