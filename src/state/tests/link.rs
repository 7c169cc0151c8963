use super::*;

/// One person's device, with one game by link on it.
#[derive(Clone)]
struct Device(State, u32);

impl Device {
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
fn exchange(moves: &str) -> ([Device; 2], Vec<String>) {
    let mut devices = [Device::inviting(Colour::Black), Device::new()];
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
    let mut stranger = Device::new();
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
    let (mut white, mut black) = (Device::inviting(Colour::White), Device::new());
    assert_eq!(black.open(&white.drop('4').send()), Reception::News);
    assert_eq!(white.open(&black.drop('3').send()), Reception::News);
    assert_eq!(white.game().round.moves.to_string(), "3");
}

#[test]
fn a_link_that_differs_from_the_game_here_changes_nothing() {
    let ([mut black, mut white], _) = exchange("445");
    let (mut twin, mut impostor) = (white.clone(), Device::new());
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
    links.extend([white.act(LinkAction::Resign).send(), Device::inviting(Colour::White).send()]);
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
    };
    assert_eq!(letter.to_string(), "1dm4etc-4453w-h6l");
}

#[test]
fn a_backup_never_rewinds_a_game_and_brings_a_deleted_one_back_only_on_request() {
    let ([mut black, _], _) = exchange("44");
    let backup = std::rc::Rc::new(black.drop('1').0.clone());
    black.act(LinkAction::Undo).drop('5').send();
    black.0.act(Action::Import(backup.clone(), Precedence::Backup));
    assert_eq!(black.game().round.moves.to_string(), "445");
    black.act(LinkAction::Remove);
    for (precedence, games) in [(Precedence::Device, 0), (Precedence::Backup, 1)] {
        black.0.act(Action::Import(backup.clone(), precedence));
        assert_eq!(black.0.links.len(), games);
    }
}
