//! The files in `android/` and `ios/` replace dx's templates, so nothing fills in their names and
//! versions. These tests hold them to `Cargo.toml`, `Dioxus.toml`, the styles and the Rust code.

use std::collections::BTreeSet;
use std::fs;

use plist::Dictionary;
use serde_json::Value;

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn dioxus(table: &str, key: &str) -> toml::Value {
    read("Dioxus.toml").parse::<toml::Table>().unwrap()[table][key].clone()
}

fn dioxus_text(table: &str, key: &str) -> String {
    dioxus(table, key).as_str().unwrap().into()
}

/// Each stretch of `text` that follows `start` and runs up to `end`.
fn all_between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

fn between(text: &str, start: &str, end: &str) -> String {
    all_between(text, start, end).next().unwrap_or_else(|| panic!("no `{start}`")).into()
}

fn app_name() -> String {
    between(&read("assets/locales/en.ftl"), "app-name = ", "\n")
}

/// Light, then dark.
fn page_colours() -> [String; 2] {
    let page = between(&read("assets/styles/theme.css"), "--page:", ";");
    ["--light, ", "--dark, "].map(|theme| between(&page, theme, ")"))
}

mod android {
    use super::*;

    fn manifest() -> String {
        read(&dioxus_text("application", "android_manifest"))
    }

    fn activity() -> String {
        read(&dioxus_text("application", "android_main_activity"))
    }

    #[test]
    fn r8_keeps_the_methods_that_rust_calls() {
        assert!(activity().contains("@Keep\nclass MainActivity"));
    }

    #[test]
    fn the_activity_has_the_names_that_dx_and_the_manifest_expect() {
        let activity = activity();
        assert_eq!(between(&activity, "\npackage ", "\n"), "dev.dioxus.main");
        assert!(manifest().contains(r#"android:name="dev.dioxus.main.MainActivity""#));
        assert_eq!(
            between(&activity, "typealias BuildConfig = ", ".BuildConfig"),
            dioxus_text("bundle", "identifier")
        );
    }

    #[test]
    fn the_page_listens_for_the_event_that_back_sends() {
        let event = between(&activity(), "new Event('", "'");
        assert!(read("assets/page/dialogs.js").contains(&format!(r#"addEventListener("{event}""#)));
    }

    #[test]
    fn the_scripts_call_exactly_what_the_activity_offers_them() {
        let activity = activity();
        let object = between(&activity, "addJavascriptInterface(PageCalls(), \"", "\"");
        let scripts = ["arrival", "share", "system-bars", "text-size"];
        let scripts = scripts.map(|name| read(&format!("android/{name}.js"))).concat();
        let start = format!("window.{object}.");
        let called: BTreeSet<_> = all_between(&scripts, &start, "(").collect();
        let offered = all_between(&activity, "@JavascriptInterface\n        fun ", "(").collect();
        assert!(called.contains("tint"), "the calls were not recognised: {called:?}");
        assert_eq!(called, offered);
        for event in all_between(&scripts, "addEventListener(\"", "\"") {
            assert!(event == "app:hello" || activity.contains(&format!("new Event('{event}')")));
        }
    }

    #[test]
    fn a_lost_renderer_calls_a_method_of_the_activity() {
        let method = between(&read(".cargo/config.toml"), "as MainActivity).", "\n");
        assert!(activity().contains(&format!("\n    fun {method} ")));
    }

    #[test]
    fn a_shared_file_is_written_where_the_provider_may_read_it() {
        let activity = activity();
        let authority = between(&read("android/release-manifest.xml"), "${applicationId}", "\"");
        assert!(activity.contains(&format!("\"$packageName{authority}\"")));
        let folder = between(&read("android/res/xml/shared_files.xml"), " path=\"", "/\"");
        assert!(activity.contains(&format!("File(cacheDir, \"{folder}\")")));
    }

    #[test]
    fn the_only_permission_is_for_the_loopback_socket() {
        let manifest = manifest();
        let asked: Vec<_> = all_between(&manifest, "android.permission.", "\"").collect();
        assert_eq!(asked, ["INTERNET"]);
    }

    #[test]
    fn the_activity_outlives_rotation_dark_mode_text_size_and_wallpaper() {
        let handled = between(&manifest(), "android:configChanges=\"", "\"");
        for change in ["orientation", "screenSize", "uiMode", "fontScale", "density", "assetsPaths"]
        {
            assert!(handled.split('|').any(|flag| flag == change), "{change} is missing");
        }
    }

    #[test]
    fn the_library_is_linked_for_the_oldest_android_that_can_install_it() {
        assert_eq!(dioxus("application", "android_min_sdk_version"), dioxus("android", "min_sdk"));
    }

    #[test]
    fn the_name_and_colours_are_the_apps() {
        let resource = |file: &str, name: &str| {
            between(&read(&format!("android/res/{file}.xml")), &format!("\"{name}\">"), "<")
        };
        assert_eq!(resource("values/strings", "app_name"), app_name());
        let page = ["values/colors", "values-night/colors"].map(|file| resource(file, "page"));
        assert_eq!(page, page_colours());
        let ground = between(&read("assets/icons/icon.svg"), "id=\"ground\"", ">");
        assert_eq!(resource("values/colors", "icon_ground"), between(&ground, "fill=\"", "\""));
    }
}

mod ios {
    use super::*;

    fn property_list(path: &str) -> Dictionary {
        plist::Value::from_file(path).unwrap().into_dictionary().unwrap()
    }

    fn info() -> Dictionary {
        property_list(&dioxus_text("application", "ios_info_plist"))
    }

    fn inner<'a>(outer: &'a Dictionary, key: &str) -> &'a Dictionary {
        outer[key].as_dictionary().unwrap()
    }

    fn asset(folder: &str) -> Value {
        serde_json::from_str(&read(&format!("ios/Assets.xcassets/{folder}/Contents.json"))).unwrap()
    }

    #[test]
    fn the_names_and_versions_are_the_packages() {
        let cargo: toml::Table = read("Cargo.toml").parse().unwrap();
        let package = |key: &str| cargo["package"][key].as_str().unwrap().to_owned();
        let info = info();
        for (key, expected) in [
            ("CFBundleDisplayName", app_name()),
            ("CFBundleExecutable", package("default-run")),
            ("CFBundleIdentifier", dioxus_text("bundle", "identifier")),
            ("CFBundleShortVersionString", package("version")),
            ("CFBundleVersion", package("version")),
            ("MinimumOSVersion", dioxus_text("ios", "deployment_target")),
        ] {
            assert_eq!(info[key].as_string(), Some(&*expected), "{key}");
        }
    }

    #[test]
    fn the_scene_delegate_is_the_class_that_rust_defines() {
        let info = info();
        let roles = inner(inner(&info, "UIApplicationSceneManifest"), "UISceneConfigurations");
        let scenes = roles["UIWindowSceneSessionRoleApplication"].as_array().unwrap();
        let named = scenes[0].as_dictionary().unwrap()["UISceneDelegateClassName"].as_string();
        let defined = between(&read("src/platform/native/ios_scene.rs"), "#[name = \"", "\"");
        assert_eq!(named, Some(&*defined));
    }

    #[test]
    fn both_apps_open_the_links_that_the_web_app_makes_for_them() {
        let (info, scheme) =
            (info(), between(&read("src/platform/web/mod.rs"), "APP_ADDRESS: &str = \"", ":"));
        let kind = info["CFBundleURLTypes"].as_array().unwrap()[0].as_dictionary().unwrap();
        assert_eq!(kind["CFBundleURLSchemes"].as_array().unwrap()[0].as_string(), Some(&*scheme));
        assert_eq!(between(&read("android/AndroidManifest.xml"), "scheme=\"", "\""), scheme);
    }

    #[test]
    fn the_launch_screen_has_the_pages_colours() {
        let info = info();
        let name = inner(&info, "UILaunchScreen")["UIColorName"].as_string().unwrap();
        let set = asset(&format!("{name}.colorset"));
        let colours = [0, 1].map(|theme| {
            let parts = &set["colors"][theme]["color"]["components"];
            let digits = ["red", "green", "blue"].map(|part| &parts[part].as_str().unwrap()[2..]);
            format!("#{}", digits.concat().to_lowercase())
        });
        assert_eq!(colours, page_colours());
    }

    #[test]
    fn the_icon_is_1024_pixels_square_and_opaque() {
        const RGB_WITHOUT_ALPHA: u8 = 2;
        let set = asset("AppIcon.appiconset");
        let file = set["images"][0]["filename"].as_str().unwrap();
        let png = fs::read(format!("ios/Assets.xcassets/AppIcon.appiconset/{file}")).unwrap();
        assert_eq!(png[16..24], [1024_u32.to_be_bytes(); 2].concat());
        assert_eq!(png[25], RGB_WITHOUT_ALPHA);
    }

    #[test]
    fn it_may_ask_only_to_save_a_picture_and_collects_nothing() {
        let info = info();
        let permissions =
            Vec::from_iter(info.keys().filter(|key| key.ends_with("UsageDescription")));
        assert_eq!(permissions, ["NSPhotoLibraryAddUsageDescription"]);
        let privacy = property_list("ios/PrivacyInfo.xcprivacy");
        assert_eq!(privacy["NSPrivacyTracking"].as_boolean(), Some(false));
        assert_eq!(privacy["NSPrivacyCollectedDataTypes"].as_array(), Some(&Vec::new()));
    }
}

#[test]
fn words_are_hyphenated_in_safari_16_too() {
    let sheets = fs::read_dir("assets/styles").unwrap().map(|entry| entry.unwrap().path());
    let styles: String = sheets.map(|sheet| fs::read_to_string(sheet).unwrap()).collect();
    assert_eq!(styles.matches("-webkit-hyphens:").count(), styles.matches(" hyphens:").count());
}
