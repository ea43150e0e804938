//! Other people's text, made safe to show in a terminal.

const LONGEST_LINE: usize = 160;
/// A sanitizer explains itself in its first lines, and a traceback in its last.
const LINES_AT_EACH_END: usize = 4;

/// `text` with its control and invisible characters spelt out, as in `\n` and `\u{1b}`.
pub fn escape(text: &str) -> String {
    let spell = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}

/// The start of `text`, escaped, on one line.
pub fn excerpt(text: &str) -> String {
    let start: String = text.trim_end().chars().take(LONGEST_LINE + 1).collect();
    let mut shown = escape(&start);
    if let Some((end, _)) = shown.char_indices().nth(LONGEST_LINE) {
        shown.replace_range(end.., "...");
    }
    shown
}

/// An [`excerpt`] of each of the first and last lines of `text`.
pub fn excerpt_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.retain(|line| !line.trim().is_empty());
    if lines.len() > 2 * LINES_AT_EACH_END + 1 {
        lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, ["..."]);
    }
    lines.into_iter().map(excerpt).collect()
}

/// `text` as one word of a shell command, which can be pasted without running anything in it.
pub fn shell_word(text: &str) -> String {
    let is_plain = |character: char| {
        character.is_alphanumeric()
            || "+,-./:=@_".contains(character)
            || std::path::is_separator(character)
    };
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else {
        format!("'{}'", escape(text).replace('\'', r"'\''"))
    }
}
