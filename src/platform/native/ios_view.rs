//! The class that tao derives its view from.
//!
//! tao's `layoutSubviews` and `drawRect:` panic if the view has no window. UIKit does lay out such a
//! view, on rotation and under a share sheet, and a replaced window's view has none either. Both
//! calls come by way of the layer, so they are stopped there.

use std::ffi::c_void;

use objc2::runtime::AnyObject;
use objc2::{ClassType, MainThreadOnly, define_class, msg_send};
use objc2_ui_kit::UIView;

/// `CGContext`, which is only passed on.
#[repr(C)]
struct Context([u8; 0]);

// SAFETY: this is how Objective-C encodes a `CGContextRef`.
unsafe impl objc2::RefEncode for Context {
    const ENCODING_REF: objc2::Encoding =
        objc2::Encoding::Pointer(&objc2::Encoding::Struct("CGContext", &[]));
}

define_class!(
    // SAFETY: UIView may be subclassed, and this class has neither fields nor `Drop`.
    #[unsafe(super(UIView))]
    #[thread_kind = MainThreadOnly]
    #[name = "FourInARowView"]
    struct View;

    // SAFETY: each method has the signature of the one that it overrides.
    impl View {
        #[unsafe(method(layoutSublayersOfLayer:))]
        fn lay_out(&self, layer: &AnyObject) {
            if self.window().is_some() {
                // SAFETY: UIView has this method, and gets the argument that was meant for it.
                unsafe { msg_send![super(self), layoutSublayersOfLayer: layer] }
            }
        }

        #[unsafe(method(drawLayer:inContext:))]
        fn draw(&self, layer: &AnyObject, context: *mut Context) {
            if self.window().is_some() {
                // SAFETY: as above.
                unsafe { msg_send![super(self), drawLayer: layer, inContext: context] }
            }
        }

        #[unsafe(method(didMoveToWindow))]
        fn catch_up(&self) {
            // SAFETY: UIView has this method.
            let () = unsafe { msg_send![super(self), didMoveToWindow] };
            self.setNeedsLayout();
        }
    }
);

pub fn class() -> *const c_void {
    std::ptr::from_ref(View::class()).cast()
}
