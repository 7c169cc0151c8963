//! Puts tao's window in a scene. An app built with Xcode 27 or later does not launch without one,
//! and tao has none before 0.35.
//!
//! tao makes the window and Dioxus the web view in `didFinishLaunching`. The scene connects next.

use std::cell::RefCell;

use objc2::rc::Retained;
use objc2::runtime::NSObjectProtocol;
use objc2::{ClassType, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSSet, ns_string};
use objc2_ui_kit::{
    UIColor, UICoordinateSpace, UIOpenURLContext, UIResponder, UIScene, UISceneConnectionOptions,
    UISceneDelegate, UISceneSession, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior,
    UIWindow, UIWindowScene, UIWindowSceneDelegate,
};

use crate::platform::arrival;
use crate::platform::native::renderer::tao::platform::ios::WindowExtIOS;
use crate::platform::native::renderer::tao::window::Window;

thread_local! {
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
}

define_class!(
    // SAFETY: UIResponder may be subclassed, and this class has neither fields nor `Drop`.
    #[unsafe(super(UIResponder))]
    #[thread_kind = MainThreadOnly]
    #[name = "FourInARowSceneDelegate"]
    struct SceneDelegate;

    // SAFETY: NSObject provides every required method.
    unsafe impl NSObjectProtocol for SceneDelegate {}

    // SAFETY: each method has the signature that the protocol declares.
    unsafe impl UISceneDelegate for SceneDelegate {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn connect(&self, scene: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            if let (Some(window), Some(scene)) = (window(), scene.downcast_ref()) {
                show(&window, scene);
            }
            // SAFETY: this property is a set of those. The crate's own method would panic on nil.
            let links: Option<Retained<NSSet<UIOpenURLContext>>> =
                unsafe { msg_send![options, URLContexts] };
            links.as_deref().and_then(take_link);
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open(&self, _: &UIScene, links: &NSSet<UIOpenURLContext>) {
            take_link(links);
        }
    }

    // SAFETY: the protocol has no required method.
    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

/// UIKit looks the class up by the name in `Info.plist`, so it must exist before launch.
pub fn register_delegate() {
    SceneDelegate::class();
}

/// Makes `window` the app's window, in the scene of the one that it replaces.
pub fn adopt(window: &Window) {
    // SAFETY: tao returns its UIWindow, which is alive while `window` is.
    let Some(new) = (unsafe { Retained::<UIWindow>::retain(window.ui_window().cast()) }) else {
        return;
    };
    let Some(old) = WINDOW.replace(Some(new.clone())).filter(|old| *old != new) else { return };
    if let Some(scene) = old.windowScene() {
        new.setOverrideUserInterfaceStyle(old.overrideUserInterfaceStyle());
        show(&new, &scene);
    }
    old.setHidden(true);
    old.setWindowScene(None);
}

/// `None` off the main thread.
pub fn window() -> Option<Retained<UIWindow>> {
    WINDOW.with_borrow(Clone::clone)
}

fn take_link(links: &NSSet<UIOpenURLContext>) -> Option<()> {
    arrival::deliver(links.anyObject()?.URL().absoluteString()?.to_string());
    Some(())
}

fn show(window: &UIWindow, scene: &UIWindowScene) {
    style_web_view(window);
    window.setWindowScene(Some(scene));
    #[expect(deprecated, reason = "its replacement needs iOS 26")]
    window.setFrame(scene.coordinateSpace().bounds());
    window.setBackgroundColor(UIColor::colorNamed(ns_string!("Page")).as_deref());
    window.makeKeyAndVisible();
}

fn style_web_view(window: &UIWindow) -> Option<()> {
    let web_view = window.rootViewController()?.view()?.subviews().firstObject()?;
    // The launch screen's colour then shows until the page is drawn, in place of white.
    web_view.setOpaque(false);
    // The styles keep clear of the notch and the home bar. UIKit would inset them a second time.
    let scroller =
        web_view.subviews().iter().find_map(|view| view.downcast::<UIScrollView>().ok())?;
    scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    Some(())
}
