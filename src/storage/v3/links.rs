//! The games by link. What is not part of a game's round stands beside it, under its number.
//! A game is in `unsent_twice` when both a move and a resignation have yet to be sent.

use super::{read_set, round, write_set};
use crate::state::{LinkGame, Name};
use crate::storage::fields::{Fields, parse};

pub fn read(fields: &mut Fields) -> Vec<LinkGame> {
    let [once, twice, guessed] =
        ["unsent", "unsent_twice", "guessed"].map(|name| read_set(fields, name));
    let names = fields.take_entries("own_names", &|key, json| Some((key, parse::<Name>(json)?)));
    let mut links: Vec<LinkGame> = Vec::new();
    for round in fields.take_entries("games", &|_, json| round::read(json)) {
        let key = round.id.1.to_string();
        let name = names.iter().find(|(other, _)| *other == key).map(|(_, name)| name.clone());
        let game = LinkGame {
            round,
            unsent: usize::from(once.contains(&key)) + usize::from(twice.contains(&key)),
            own_name: name.unwrap_or_default(),
            is_seat_guessed: guessed.contains(&key),
        };
        links.insert(links.partition_point(|other| other.number() < game.number()), game);
    }
    links
}

pub fn write(mut fields: Fields, links: &[LinkGame]) -> Fields {
    type Test = fn(&&LinkGame) -> bool;
    let key = |game: &LinkGame| game.number().to_string();
    let sets: [(&str, Test); 3] = [
        ("unsent", |game| game.unsent > 0),
        ("unsent_twice", |game| game.unsent > 1),
        ("guessed", |game| game.is_seat_guessed),
    ];
    for (name, is_in) in sets {
        fields = write_set(fields, name, &mut links.iter().filter(is_in).map(key));
    }
    let named = links.iter().filter(|game| !game.own_name.is_empty());
    fields
        .with_entries("own_names", named.map(|game| (key(game), &game.own_name)))
        .with_entries("games", links.iter().map(|game| (key(game), round::write(&game.round))))
}

#[test]
fn what_stands_beside_a_game_is_read_and_is_written_as_it_was() {
    let game = r#"{"first_seat":"black","moves":"4","opponent":{"link":""},"played":9,"resigned":"black","seed":1,"started":0}"#;
    let text = format!(
        r#"{{"games":{{"1":{game}}},"guessed":{{"1":true}},"own_names":{{"1":"Ada"}},"unsent":{{"1":true}},"unsent_twice":{{"1":true}}}}"#
    );
    let links = read(&mut Fields::parse(&text).unwrap());
    let LinkGame { unsent, own_name, is_seat_guessed, .. } = &links[0];
    assert_eq!((*unsent, own_name.as_str(), *is_seat_guessed), (2, "Ada", true));
    assert_eq!(write(Fields::default(), &links).text(), text);
}
