//! Lays out a release. All but three files go in a folder named after their hash, so that no
//! cache can ever mix two releases.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{Files, digest, read_folder, take_text};
use crate::pack::pack;
use crate::page;
use crate::split::split;
use crate::words::first_words;

const WASM: &str = "app_bg.wasm";
const WORKER_START: &str = "const RELEASE = ";

/// `built` is cargo's output folder, with the page's wasm and the worker's.
pub fn assemble(built: &Path, site: &Path) -> Result<()> {
    let mut files = read_folder(Path::new("assets"))?;
    files.retain(|path, _| !path.ends_with(".d.ts"));
    let worker = take_text(&mut files, "web/service-worker.js")?;
    let manifest = take_text(&mut files, "manifest.webmanifest")?;
    let (index, policy) = page::compose(&fs::read_to_string("index.html")?, &mut files)?;
    let first_part = tempfile::Builder::new().suffix(".wasm").tempfile()?;
    let fetch = take_text(&mut files, "web/fetch-code.js")?;
    let mut app = split(&built.join("four-in-a-row.wasm"), first_part.path(), &fetch)?;
    app.extend(bind(first_part.path())?);
    let words = first_words(&take_text(&mut files, "locales/en.ftl")?, &app[WASM])?;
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

    let digests: BTreeMap<_, _> = files.iter().map(|(path, bytes)| (path, digest(bytes))).collect();
    let release = json!({ "folder": folder, "files": digests });
    files
        .insert("service-worker.js".into(), format!("{WORKER_START}{release};\n\n{worker}").into());

    let release_tags = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="release" content="{folder}">"#
    );
    let words = words.replace('&', "&amp;").replace('"', "&quot;");
    let app_tags = format!(r#"{app_tags}<meta name="first-words" content="{words}">"#);
    let index = index.replace("<!-- release -->", &release_tags).replace("<!-- app -->", &app_tags);
    files.insert("index.html".into(), index.replace("\"./", &format!("\"{folder}/")).into());
    write_site(site, &files)
}

/// The wasm with the JavaScript that starts it, in a page or in a worker.
fn bind(wasm: &Path) -> Result<Files> {
    let scratch = tempfile::Builder::new().prefix("bound").tempdir()?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("app").web(true)?.typescript(false);
    bindgen
        .omit_default_module_path(false)
        // The screens are linked through the table of functions.
        .keep_lld_exports(true);
    bindgen.generate(scratch.path())?;
    let mut files = read_folder(scratch.path())?;
    let mut glue = take_text(&mut files, "app.js")?;
    files.retain(|path, _| glue.contains(path));
    for (path, bytes) in &mut files {
        *bytes = match path.as_str() {
            WASM => pack(bytes, &mut glue)?,
            _ => page::compact(str::from_utf8(bytes)?).into(),
        };
    }
    files.insert("app.js".into(), (page::compact(&glue) + START).into());
    Ok(files)
}

/// A rejected promise would not raise the `error` event that the page listens for.
const START: &str = "\n__wbg_init().catch((error) => reportError(error));\n";

/// Naming every file that the start needs fetches them side by side, not one after another.
fn load_tag(path: &str) -> String {
    match path {
        "app.js" => format!(r#"<script type="module" src="./{path}"></script>"#),
        WASM => format!(r#"<link rel="preload" as="fetch" crossorigin href="./{path}">"#),
        _ if path.ends_with(".js") => format!(r#"<link rel="modulepreload" href="./{path}">"#),
        _ => String::new(),
    }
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
