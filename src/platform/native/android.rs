//! Android. The work is done by the methods of `android/MainActivity.kt`, called through JNI.

use std::path::PathBuf;

use futures_channel::oneshot;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::{JNIEnv, JavaVM};

use super::renderer::tao::event::{Event, WindowEvent};
use super::renderer::tao::platform::android::prelude::ndk::looper::ForeignLooper;
use super::renderer::tao::window::Window;
use super::renderer::{Config, DesktopService};
use super::shell::script;
use crate::platform::{Cue, Saved, Shared};
use crate::state::Theme;

const SCRIPTS: [&str; 4] = [
    include_str!("../../../android/arrival.js"),
    include_str!("../../../android/share.js"),
    include_str!("../../../android/system-bars.js"),
    include_str!("../../../android/text-size.js"),
];

pub fn configure(config: Config, _replaced: Option<&Window>) -> Config {
    config
        .with_custom_head(SCRIPTS.map(script).concat())
        .with_custom_event_handler(|event, _| repeat_lost_wake_up(event))
}

/// tao reads Dioxus's events only when its looper reports a wake-up, and a looper that has news of
/// the activity at the same moment reports only that. The app would then stay frozen.
fn repeat_lost_wake_up<T>(event: &Event<T>) {
    if let Event::Resumed
    | Event::Suspended
    | Event::WindowEvent { event: WindowEvent::Focused(_), .. } = event
        && let Some(looper) = ForeignLooper::for_thread()
    {
        looper.wake();
    }
}

/// The activity hears of a lost renderer by itself.
pub fn attend(_: &DesktopService, _on_lost: fn()) {}

/// tao has one window to a process, so a lost page takes a new process. Returns true.
pub fn restart() -> bool {
    with_activity(|env, activity| env.call_method(activity, "restart", "()V", &[])?.v());
    true
}

/// `system-bars.js` sees to it.
pub fn show_theme(_: Theme) {}

pub fn data_folder() -> Option<PathBuf> {
    with_activity(|env, activity| {
        let path = env.call_method(activity, "dataFolder", "()Ljava/lang/String;", &[])?.l()?;
        Ok(String::from(env.get_string(&JString::from(path))?).into())
    })
}

pub fn can_vibrate() -> bool {
    with_activity(|env, activity| env.call_method(activity, "canVibrate", "()Z", &[])?.z())
        .unwrap_or(false)
}

pub fn vibrate(cue: Cue) {
    with_activity(|env, activity| {
        match cue {
            Cue::Drop | Cue::Draw => env.call_method(activity, "vibrateDrop", "()V", &[]),
            Cue::Full | Cue::Hurry | Cue::Loss => {
                env.call_method(activity, "vibrateFull", "()V", &[])
            }
            Cue::Win | Cue::Solved => env.call_method(activity, "vibrateWin", "()V", &[]),
        }?
        .v()
    });
}

pub fn keep_awake(awake: bool) {
    with_activity(|env, activity| {
        env.call_method(activity, "keepAwake", "(Z)V", &[awake.into()])?.v()
    });
}

/// Before Android 15 the sheet does not tell its Copy from Back, so no outcome is sent.
pub fn open_share_sheet(text: &str) -> Option<oneshot::Receiver<Shared>> {
    with_activity(|env, activity| {
        let text = env.new_string(text)?;
        env.call_method(activity, "share", "(Ljava/lang/String;)V", &[(&text).into()])?.v()
    })?;
    Some(oneshot::channel().1)
}

pub fn save_file(name: &str, json: String) -> Saved {
    let opened = with_activity(|env, activity| {
        let (name, bytes) = (env.new_string(name)?, env.byte_array_from_slice(json.as_bytes())?);
        let arguments = [(&name).into(), (&bytes).into()];
        env.call_method(activity, "shareBackup", "(Ljava/lang/String;[B)V", &arguments)?.v()
    });
    opened.map_or(Saved::NotOffered, |()| Saved::Offered)
}

fn with_activity<T>(call: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T>) -> Option<T> {
    // Set before `main` runs. The activity ends the process before tao would clear it.
    let context = ndk_context::android_context();
    // SAFETY: tao stored the pointer to the process's Java VM, which is never unloaded.
    let vm = unsafe { JavaVM::from_raw(context.vm().cast()) }.ok()?;
    // SAFETY: this is a global reference that wry holds for as long as it serves the web view.
    // A `JObject` does not delete its reference when dropped.
    let activity = unsafe { JObject::from_raw(context.context().cast()) };
    let mut env = vm.attach_current_thread().ok()?;
    // This thread never returns to Java, so only a frame frees its local references.
    let result = env.with_local_frame(8, |env| call(env, &activity));
    if result.is_err() {
        // Logs the exception, which would abort the next JNI call if it were left pending.
        env.exception_describe().ok();
        env.exception_clear().ok();
    }
    result.ok()
}
