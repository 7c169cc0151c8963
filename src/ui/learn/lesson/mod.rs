//! The playable lessons. Their words are the messages `lesson-ID` and `lesson-ID-STEP`, the
//! latter also with `-right` and `-wrong`.

mod list;
mod screen;

pub use self::list::LessonList;
pub use self::screen::LessonScreen;
use crate::ui::words::t;

fn title(id: &str) -> String {
    t!(&format!("lesson-{id}"))
}
