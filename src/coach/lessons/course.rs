//! The lessons, in the order of the path.

use super::{Demand, Goal, Lesson, LessonStep};

pub const FILMS: [(&str, &str); 1] = [("parity", "446622446622446622")];

pub const LESSONS: [Lesson; 15] = [
    Lesson {
        id: "rules",
        steps: &[
            LessonStep::new("-", Goal::AnyMove, "1234567"),
            LessonStep::new("434245", Goal::WinIn(1), "4"),
            LessonStep::new("334466", Goal::WinIn(1), "5"),
            LessonStep::new("46464", Goal::Survive(1), "4"),
        ],
        playout: None,
    },
    Lesson {
        id: "centre",
        steps: &[
            LessonStep::new("-", Goal::KeepTheWin, "4"),
            LessonStep::new("44", Goal::KeepTheWin, "4"),
        ],
        playout: None,
    },
    Lesson {
        id: "double",
        steps: &[
            LessonStep::new("4455", Goal::WinIn(2), "36").asking(Demand::TwoThreats),
            LessonStep::new("445532", Goal::WinIn(1), "6"),
            LessonStep::new("4653466454556", Goal::WinIn(2), "3").asking(Demand::TwoThreats),
        ],
        playout: None,
    },
    Lesson {
        id: "stacked",
        steps: &[
            LessonStep::new("344234646661", Goal::WinIn(2), "5"),
            LessonStep::new("34423464666155", Goal::WinIn(1), "5"),
            LessonStep::new("157252215515543", Goal::WinIn(2), "3").asking(Demand::StackIn(4)),
        ],
        playout: None,
    },
    Lesson {
        id: "under",
        steps: &[
            LessonStep::new("63442336", Goal::Survive(1), "123467"),
            LessonStep::new("634423365", Goal::WinIn(1), "5"),
            LessonStep::new("235234463", Goal::Survive(1), "134567"),
        ],
        playout: None,
    },
    Lesson {
        id: "open-two",
        steps: &[
            LessonStep::new("445", Goal::Survive(2), "36"),
            LessonStep::new("335", Goal::Survive(2), "246"),
        ],
        playout: None,
    },
    Lesson {
        id: "diagonals",
        steps: &[
            LessonStep::new("2334454557", Goal::WinIn(1), "5"),
            LessonStep::new("65543443131", Goal::Survive(1), "3"),
        ],
        playout: None,
    },
    Lesson {
        id: "forcing",
        steps: &[
            LessonStep::new("73511422244", Goal::Marked, "3"),
            LessonStep::new("7351142224435", Goal::WinIn(2), "3").asking(Demand::TwoThreats),
            LessonStep::new("57274347743444", Goal::WinIn(3), "5"),
        ],
        playout: Some("35157353533542446"),
    },
    Lesson {
        id: "defending",
        steps: &[
            LessonStep::new("5322724642245", Goal::Marked, "6"),
            LessonStep::new("64423344343334556", Goal::Survive(3), "5"),
            LessonStep::new("74244475774141", Goal::Survive(3), "2"),
        ],
        playout: Some("67363565335725361444424775431"),
    },
    Lesson {
        id: "parity",
        steps: &[
            LessonStep::new("544535334344336642622277", Goal::KeepTheWin, "5")
                .asking(Demand::ThreatOnRow(5)),
            LessonStep::new("35143472551332467442223436655257117177", Goal::KeepTheWin, "1"),
            LessonStep::new("5354321432713337644", Goal::KeepTheWin, "5")
                .asking(Demand::ThreatOnRow(4)),
        ],
        playout: None,
    },
    Lesson {
        id: "squeeze",
        steps: &[
            LessonStep::new("2352732333326455444455266664625", Goal::Marked, "1"),
            LessonStep::new("443244654455536233566663522377722", Goal::KeepTheWin, "7"),
            LessonStep::new("435467433345654457353661566177771", Goal::KeepTheWin, "1"),
        ],
        playout: Some("453521235443344554522332172"),
    },
    Lesson {
        id: "following",
        steps: &[
            LessonStep::new("354354434335441223555", Goal::Marked, "1"),
            LessonStep::new("3543544343354412235551111177777", Goal::KeepTheWin, "7"),
            LessonStep::new("44214415415555333436663351172217", Goal::KeepTheWin, "6"),
        ],
        playout: Some("523534544345334455326"),
    },
    Lesson {
        id: "odd-even",
        steps: &[
            LessonStep::new("464446136333447733112222", Goal::Marked, "2"),
            LessonStep::new("44446345433366632253522665", Goal::KeepTheWin, "5")
                .asking(Demand::ThreatOnRow(3)),
            LessonStep::new("66153342444632", Goal::KeepTheWin, "6").asking(Demand::ThreatOnRow(3)),
        ],
        playout: Some("354332444321445335555611777711"),
    },
    Lesson {
        id: "spare",
        steps: &[
            LessonStep::new("3244654331125366657734773451722", Goal::Marked, "4"),
            LessonStep::new("476322124333335224265544145176766", Goal::KeepTheWin, "6"),
            LessonStep::new("5444554542145253332313312166622", Goal::KeepTheWin, "7"),
        ],
        playout: Some("3444445555656766641657713312"),
    },
    Lesson {
        id: "openings",
        steps: &[
            LessonStep::new("4444", Goal::Marked, "4"),
            LessonStep::new("444444", Goal::KeepTheWin, "35"),
            LessonStep::new("43", Goal::KeepTheWin, "67"),
        ],
        playout: Some("33633654"),
    },
];
