//! The many ways to write a digit, a space or a comma.

use std::ops::Range;

use percent_encoding::percent_decode_str;

/// `text` with ASCII for whatever stands for it, LF for each line's end and nothing invisible.
pub fn plain(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(plain_char).collect()
}

/// A link as it was before redirects, Markdown, JSON or HTML escaped it. A space that is part of
/// it becomes a comma, so that it does not end there.
pub fn unescaped(text: &str) -> String {
    let decode = |text: String| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    let text = plain(&decode(decode(text.replace("%20", ",")))).replace("\\n", "\n");
    let entities = [("&amp;", "&"), ("&#35;", "#"), ("&#x2F;", "/"), ("&#47;", "/")];
    entities.iter().fold(text.replace('\\', ""), |text, (from, to)| text.replace(from, to))
}

fn plain_char(c: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    match c {
        '\u{feff}' | '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        // What makes an emoji or a keycap of the character before it.
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => None,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '、' | '،' => Some(','),
        '؛' => Some(';'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '│' | '┃' | '║' => Some('|'),
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// Spaces, punctuation, arrows and the lines of a frame: whatever may stand between two moves.
pub fn is_punctuation(c: char) -> bool {
    c.is_ascii_whitespace()
        || c.is_ascii_punctuation()
        || matches!(c, '¡' | '¿' | '·' | '؟' | '۔' | '।' | '・' | '➡')
        || matches!(c, '‐'..='⁞' | '←'..='⇿' | '─'..='╿' | '、'..='〃' | '〈'..='〟')
}

/// Whether `c` is of a script whose words may touch a number, as in `棋譜4453です`.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{600}'..='\u{1dff}' | '\u{2e80}'..) && c.is_alphabetic()
}

/// `text` with spaces in place of these spans, so that offsets stay as they are.
pub fn blanked(text: &str, spans: &[Range<usize>]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    spans.iter().for_each(|span| bytes[span.clone()].fill(b' '));
    String::from_utf8(bytes).unwrap_or_default()
}

/// Where `part`, which is a slice of `text`, lies in it.
pub fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
