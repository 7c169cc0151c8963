use super::*;
use crate::game::tree::Edit;

fn explore(state: &mut State, subject: &Subject, line: &str) {
    state.act(Action::Explore(subject.clone(), Edit::Add(game(line))));
}

fn save(state: &mut State, subject: Subject, number: u32, title: &str, shown: &str) {
    state.act(Action::NameAnalysis { subject, number, name: name(title), shown: game(shown) });
}

fn kept(state: &State) -> Vec<String> {
    state.analyses.kept.iter().map(|it| format!("{}:{}", it.name.as_str(), it.tree)).collect()
}

fn import(state: &mut State, backup: &State, precedence: Precedence) -> Merged {
    match state.act(Action::import(backup.clone().into(), precedence)) {
        Some(Effect::Imported(merged)) => merged,
        other => panic!("{other:?}"),
    }
}

#[test]
fn no_line_is_dropped_to_make_room_even_after_an_import() {
    let [mut state, mut backup] = [friends(), friends()];
    for moves in 1..=40 {
        let subject = Subject::Game(game(DRAWN).prefix(moves));
        explore(&mut state, &subject, "11");
        explore(&mut backup, &Subject::Game(game(WON_BY_THE_LAST_DISC).prefix(moves + 1)), "22");
    }
    import(&mut state, &backup, Precedence::Device);
    explore(&mut state, &Subject::Game(game("7")), "77");
    assert_eq!(kept(&state).len(), 81);
}

#[test]
fn naming_moves_the_lines_and_keeps_the_place() {
    let (mut state, board) = (friends(), Subject::Game(game("-")));
    explore(&mut state, &board, "4453");
    save(&mut state, board.clone(), 1, "Trap", "44");
    assert_eq!(
        (kept(&state), &state.analyses.kept[0].shown),
        (vec!["Trap:4453".into()], &game("44"))
    );
    assert!(state.analyses.tree(&board).is_empty());
}

#[test]
fn two_analyses_of_one_name_stay_two() {
    let [mut state, mut backup] = [friends(), friends()];
    save(&mut state, Subject::Game(game("44")), 1, "Trap", "44");
    save(&mut backup, Subject::Game(game("12")), 2, "Trap", "12");
    import(&mut state, &backup, Precedence::Device);
    assert_eq!(kept(&state), ["Trap:44", "Trap:12"]);
}

#[test]
fn what_was_renamed_or_deleted_comes_back_only_on_request_but_new_lines_arrive() {
    let mut state = friends();
    for (number, title) in [(1, "Old"), (2, "Gone")] {
        save(&mut state, Subject::Game(game("44")), number, title, "445");
    }
    explore(&mut state, &Subject::Game(game("7")), "76");
    let mut backup = state.clone();
    explore(&mut backup, &Subject::Saved(1), "3");
    state.act(Action::ForgetAnalysis(Subject::Saved(2)));
    state.act(Action::ForgetAnalysis(Subject::Game(game("7"))));
    save(&mut state, Subject::Saved(1), 1, "New", "44");
    state.act(Action::Explore(Subject::Saved(1), Edit::Delete(game("445"))));

    assert!(import(&mut state, &backup, Precedence::Device).left.analyses);
    assert_eq!(kept(&state), ["New:4(3)4"]);
    import(&mut state, &backup, Precedence::Backup);
    assert_eq!(kept(&state), ["New:4(3)45", ":76", "Gone:445"]);
}
