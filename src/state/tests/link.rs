use super::*;

/// One person's device, with one game by link on it.
#[derive(Clone)]
struct Phone(State, u32);

impl Phone {
    fn inviting(colour: Colour) -> Self {
        let mut state = State::new(OCCASION);
        assert_eq!(
            state.act(Action::Invite(colour, name("Bo"))),
            Some(Effect::LinkBegun(OCCASION.seed))
        );
        Self(state, OCCASION.seed)
    }

    fn new() -> Self {
        Self(State::new(OCCASION), 0)
    }

    fn game(&self) -> &LinkGame {
        self.0.link(self.1).unwrap()
    }

    fn act(&mut self, action: LinkAction) -> &mut Self {
        if let Some(Effect::LinkBegun(number)) = self.0.act(Action::InLink(self.1, action)) {
            self.1 = number;
        }
        self
    }

    fn drop(&mut self, digit: char) -> &mut Self {
        self.act(LinkAction::Drop(Column::from_digit(digit).unwrap()))
    }

    fn send(&mut self) -> String {
        self.act(LinkAction::Send).game().letter().to_string()
    }

    /// Unless the link is news, it must change nothing.
    fn open(&mut self, link: &str) -> Reception {
        let (letter, before) = (link.parse::<Letter>().unwrap(), self.0.clone());
        self.1 = letter.number;
        let Some(Effect::Received(reception)) = self.0.act(Action::Receive(letter)) else {
            panic!()
        };
        assert_eq!(self.0 == before, reception != Reception::News);
        reception
    }
}

/// Black's device and White's after these moves, and every link that was sent.
fn exchange(moves: &str) -> ([Phone; 2], Vec<String>) {
    let mut devices = [Phone::inviting(Colour::Black), Phone::new()];
    let links = moves.chars().enumerate().map(|(index, digit)| {
        let link = devices[index % 2].drop(digit).send();
        assert_eq!(devices[1 - index % 2].open(&link), Reception::News);
        link
    });
    let links = links.collect();
    (devices, links)
}

#[test]
fn a_whole_game_joins_each_library_once_and_leaves_play_alone() {
    for moves in [WON, LOST, DRAWN] {
        let (mut devices, links) = exchange(moves);
        for (device, disc) in devices.iter_mut().zip(Disc::ALL) {
            assert!(links.iter().all(|link| device.open(link) == Reception::Old));
            assert_eq!(
                (listed(&device.0), device.game().round.first_seat),
                (vec![moves.into()], disc)
            );
            assert_eq!(device.0.round, State::new(OCCASION).round);
        }
    }
}

#[test]
fn a_move_can_be_changed_until_it_is_sent_and_never_made_for_the_friend() {
    let ([mut black, _], _) = exchange("44");
    black.drop('1').act(LinkAction::Undo).act(LinkAction::Undo).drop('5').drop('3');
    let link = black.send();
    assert_eq!(black.open(&link), Reception::Old);
    black.act(LinkAction::Undo).drop('7');
    assert_eq!(black.game().round.moves.to_string(), "445");
}

#[test]
fn a_winning_move_counts_only_once_it_is_sent() {
    let ([mut black, _], _) = exchange("121212");
    assert!(listed(&black.drop('1').0).is_empty());
    black.send();
    assert_eq!(listed(&black.0), [WON]);
}

#[test]
fn a_link_opens_on_a_device_that_has_missed_the_game_or_part_of_it() {
    let (_, links) = exchange("44536");
    let mut stranger = Phone::new();
    for link in [&links[0], &links[4]] {
        assert_eq!(stranger.open(link), Reception::News);
        assert!(
            stranger.game().round.awaits_person()
                && stranger.game().round.first_seat == Disc::White
        );
    }
}

#[test]
fn whoever_chooses_white_sends_an_invitation() {
    let (mut white, mut black) = (Phone::inviting(Colour::White), Phone::new());
    assert_eq!(black.open(&white.drop('4').send()), Reception::News);
    assert_eq!(white.open(&black.drop('3').send()), Reception::News);
    assert_eq!(white.game().round.moves.to_string(), "3");
}

#[test]
fn a_link_that_differs_from_the_game_here_changes_nothing() {
    let ([mut black, mut white], _) = exchange("445");
    let (mut twin, mut impostor) = (white.clone(), Phone::new());
    let link = white.drop('1').send();
    black.open(&link);
    assert_eq!(black.open(&twin.drop('2').send()), Reception::Contradiction);
    impostor.open(&link);
    assert_eq!(black.open(&impostor.drop('7').send()), Reception::NotMadeHere);
}

#[test]
fn a_resignation_travels_even_when_it_crosses_with_a_move() {
    let ([mut black, mut white], _) = exchange("44");
    let (late_move, resignation) = (black.drop('5').send(), white.act(LinkAction::Resign).send());
    assert_eq!(
        (black.open(&resignation), white.open(&late_move)),
        (Reception::News, Reception::Old)
    );
    assert_eq!(black.open(&late_move), Reception::Old);
    for device in [black, white] {
        assert_eq!(listed(&device.0), ["44"]);
        assert_eq!(device.game().round.ending(), Some(Ending::Resignation { winner: Disc::Black }));
    }
}

#[test]
fn two_offers_of_a_rematch_are_one_game_with_the_colours_swapped() {
    let ([mut black, mut white], _) = exchange(WON);
    let mut waiting = black.clone();
    let invitation = black.act(LinkAction::Rematch).send();
    let opening = white.act(LinkAction::Rematch).drop('4').send();
    assert_eq!(white.open(&invitation), Reception::Old);
    for device in [&mut black, &mut waiting] {
        assert_eq!(device.open(&opening), Reception::News);
        let game = device.game();
        assert_eq!(
            (device.0.links.len(), game.round.first_seat, game.friend()),
            (2, Disc::White, name("Bo"))
        );
    }
}

#[test]
fn a_link_is_short_and_survives_a_sentence_but_not_a_cut_or_a_changed_move() {
    let ([_, mut white], mut links) = exchange(&DRAWN[..41]);
    links.extend([white.act(LinkAction::Resign).send(), Phone::inviting(Colour::White).send()]);
    for link in &links {
        let letter: Letter = link.parse().unwrap();
        assert!(link.len() <= 54 && !link.contains("--"));
        for dressed in [
            format!("{link}."),
            format!("{link})。 Yours"),
            format!("{link}?s=1"),
            link.to_uppercase(),
        ] {
            assert_eq!(dressed.parse().as_ref(), Ok(&letter));
        }
        for length in 0..link.len() {
            assert_eq!(
                link[..length].parse::<Letter>(),
                Err(LetterFault::CutShort),
                "{link} cut at {length}"
            );
        }
    }
    assert_eq!(links[2].replace("-547-", "-546-").parse::<Letter>(), Err(LetterFault::Altered));
}

/// Links that are in people's chats have to go on opening.
#[test]
fn the_form_of_a_link_never_changes() {
    let letter = Letter {
        number: 3_000_000_000,
        moves: "4453".parse().unwrap(),
        resigner: Some(Disc::White),
        greeting: None,
    };
    assert_eq!(letter.to_string(), "1dm4etc-4453w-h6l");
}

#[test]
fn a_backup_never_rewinds_a_game_and_brings_a_deleted_one_back_only_on_request() {
    let ([mut black, _], _) = exchange("44");
    let backup = std::rc::Rc::new(black.drop('1').0.clone());
    black.act(LinkAction::Undo).drop('5').send();
    black.0.act(Action::import(backup.clone(), Precedence::Backup));
    assert_eq!(black.game().round.moves.to_string(), "445");
    black.act(LinkAction::Remove);
    for (precedence, games) in [(Precedence::Device, 0), (Precedence::Backup, 1)] {
        black.0.act(Action::import(backup.clone(), precedence));
        assert_eq!(black.0.links.len(), games);
    }
}

#[test]
fn a_dismissed_share_leaves_a_winning_move_unsent_and_out_of_the_library() {
    let ([mut black, mut white], _) = exchange("121212");
    let before = black.drop('1').game().clone();
    let link = black.send();
    black.act(LinkAction::Unsend(before.round.trace(), before.unsent));
    assert!(black.game().can_undo() && listed(&black.0).is_empty());
    assert_eq!(black.send(), link);
    assert_eq!((listed(&black.0), white.open(&link)), (vec![WON.into()], Reception::News));
}

#[test]
fn a_reply_to_a_move_that_counts_as_unsent_is_taken_and_a_late_dismissal_is_not() {
    let ([mut black, mut white], _) = exchange("44");
    let unsent = black.drop('5').game().clone();
    white.open(&unsent.letter().to_string());
    assert_eq!(black.open(&white.drop('3').send()), Reception::News);
    black.act(LinkAction::Unsend(unsent.round.trace(), 1));
    assert_eq!((black.game().unsent, black.game().round.moves.to_string()), (0, "4453".into()));
}

#[test]
fn whatever_crosses_in_the_post_both_devices_list_one_and_the_same_ending() {
    // Black is to move, and may fill the board or win with it. White can only resign.
    for (moves, column) in
        [("44", '5'), ("121212", '1'), (&DRAWN[..40], DRAWN.as_bytes()[40].into())]
    {
        for (drops, resigns) in [(true, false), (false, true), (true, true)] {
            let ([mut black, mut white], _) = exchange(moves);
            let mut from_black = Vec::new();
            from_black.extend(drops.then(|| black.drop(column).send()));
            from_black.extend(resigns.then(|| black.act(LinkAction::Resign).send()));
            black.open(&white.act(LinkAction::Resign).send());
            from_black.iter().for_each(|link| _ = white.open(link));
            let endings = [&black, &white].map(|device| {
                Vec::from_iter(
                    device.0.library.games().map(|round| (round.trace(), round.ending())),
                )
            });
            assert!(endings[0].len() == 1 && endings[0] == endings[1], "{moves}: {endings:?}");
        }
    }
}

#[test]
fn an_unsent_resignation_outlasts_a_reply_and_its_undo_leaves_the_disc() {
    let ([mut black, mut white], _) = exchange("445");
    black.act(LinkAction::Resign).open(&white.drop('3').send());
    assert_eq!(black.game().letter().resigner, Some(Disc::Black));
    black.act(LinkAction::Undo).drop('6').act(LinkAction::Resign).act(LinkAction::Undo);
    assert_eq!((black.game().unsent, black.game().round.moves.to_string()), (1, "44536".into()));
    assert_eq!(black.act(LinkAction::Undo).game().round.moves.to_string(), "4453");
}

#[test]
fn a_name_and_a_disc_go_with_the_first_links_only() {
    let (mut black, mut white) = (Phone::new(), Phone::new());
    black.0.choices.own_emblem = Some(Emblem::Heart);
    white.0.choices.own_emblem = Some(Emblem::Leaf);
    black.0.act(Action::Invite(Colour::Black, Name::default()));
    black.1 = OCCASION.seed;
    let longest = "<b>🙂 ".repeat(8).replace(' ', "é");
    white.open(&black.act(LinkAction::NameSelf(name(&longest))).drop('4').send());
    black.open(&white.act(LinkAction::NameSelf(name("Bo"))).drop('4').send());
    assert_eq!([black.game().friend(), white.game().friend()], [name("Bo"), name(&longest)]);
    for device in [&black, &white] {
        let discs = Disc::ALL.map(|disc| device.game().round.emblem_of(disc));
        assert_eq!(discs, [Some(Emblem::Heart), Some(Emblem::Leaf)]);
    }
    assert!(!black.drop('5').send().contains('.'));
}

#[test]
fn a_greeting_keeps_its_form_and_damage_to_it_costs_only_the_name() {
    let link = "1dm4etc-4-icw.b1416461-r6c";
    let letter: Letter = link.parse().unwrap();
    let greeting = letter.greeting.clone().unwrap();
    assert_eq!((greeting.name, greeting.emblem), (name("Ada"), Some(Emblem::Heart)));
    assert_eq!(letter.to_string(), link);
    for cut in link.find('.').unwrap()..link.len() {
        assert_eq!(link[..cut].parse(), Ok(Letter { greeting: None, ..letter.clone() }));
    }
}

#[test]
fn your_own_link_on_a_second_device_is_mended_by_a_swap_a_reply_or_an_import() {
    let mut black = Phone::inviting(Colour::Black);
    let own = black.act(LinkAction::NameSelf(name("Ada"))).drop('4').send();
    let (mut white, mut second) = (Phone::new(), Phone::new());
    white.open(&own);
    second.open(&own);
    let reply = white.drop('5').send();
    assert_eq!(second.open(&reply), Reception::NotMadeHere);
    for mend in [
        Action::InLink(second.1, LinkAction::SwapSides),
        Action::ReceiveAnyway(reply.parse().unwrap()),
        Action::import(black.0.clone().into(), Precedence::Device),
    ] {
        let mut second = second.clone();
        second.0.act(mend);
        second.open(&reply);
        let game = second.game();
        assert!(game.round.awaits_person() && !game.is_seat_guessed);
        assert_eq!((game.round.moves.to_string(), &game.own_name), ("45".into(), &name("Ada")));
        assert_ne!(game.friend(), name("Ada"));
    }
}

#[test]
fn a_game_carried_to_another_app_keeps_its_side_whoever_moved_last() {
    for moves in ["4", "44"] {
        let ([black, _], _) = exchange(moves);
        let mut app = Phone::new();
        app.open(&black.game().letter_to_self().to_string());
        assert_eq!((app.game().round.first_seat, app.game().friend()), (Disc::Black, name("Bo")));
    }
}

#[test]
fn a_deleted_game_comes_back_only_when_asked_for() {
    let ([mut black, _], links) = exchange("4453");
    assert_eq!(black.act(LinkAction::Remove).open(&links[1]), Reception::Deleted);
    black.0.act(Action::ReceiveAnyway(links[3].parse().unwrap()));
    assert_eq!(black.game().round.moves.to_string(), "4453");
}

#[test]
fn a_rematch_of_an_older_game_follows_the_latest() {
    let ([mut black, _], _) = exchange(WON);
    let first = black.1;
    black.act(LinkAction::Rematch).act(LinkAction::Resign).send();
    black.1 = first;
    let game = black.act(LinkAction::Rematch).game();
    assert!(game.round.awaits_person() && game.round.first_seat == Disc::Black);
    assert_eq!(black.0.links.len(), 3);
}

#[test]
fn a_chat_gives_the_furthest_link_of_each_game_in_any_order_with_its_senders_name() {
    let mut black = Phone::inviting(Colour::Black);
    let greeted = black.act(LinkAction::NameSelf(name("Ada"))).drop('4').send();
    let (_, mut links) = exchange("445");
    links.extend([greeted, "1dm4etc-4453w-h6l".into()]);
    for _ in 0..links.len() {
        links.rotate_left(1);
        let chat: String =
            links.iter().map(|link| format!("Ann: a.org/#/play/{link}. Go on\n")).collect();
        let letters = Letter::all_in(&chat).into_iter().map(|it| it.parse::<Letter>().unwrap());
        let found = letters.map(|it| (it.moves.to_string(), it.greeting.map(|from| from.name)));
        assert_eq!(
            Vec::from_iter(found),
            [("445".into(), Some(name("Ada"))), ("4453".into(), None)]
        );
    }
}
