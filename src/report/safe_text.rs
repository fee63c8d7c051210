//! Makes users' text safe to show: no secrets, and nothing that a terminal would obey.

const SECRET_WORDS: [&str; 8] =
    ["token", "secret", "passw", "api_key", "api-key", "apikey", "credential", "access_key"];

/// For messages, labels and names.
pub fn shown(text: &str) -> String {
    let is_harmless = |c: char| {
        let reorders_text = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        c == '\n' || !(c.is_control() || reorders_text)
    };
    let visible = |c| match c {
        '\t' => ' ',
        c if is_harmless(c) => c,
        _ => char::REPLACEMENT_CHARACTER,
    };
    let mut bytes = text.as_bytes().to_vec();
    mask_url_secrets(text, &mut bytes);
    String::from_utf8_lossy(&bytes).chars().map(visible).collect()
}

/// For a line of a file. Every byte keeps its offset, so spans still fit.
pub fn source_line(line: &str) -> String {
    let mut bytes = line.as_bytes().to_vec();
    mask_url_secrets(line, &mut bytes);
    mask_named_secrets(line, &mut bytes);
    let masked = String::from_utf8_lossy(&bytes);
    let blank = |c: char| "?".repeat(c.len_utf8());
    masked.chars().map(|c| if c.is_control() && c != '\t' { blank(c) } else { c.into() }).collect()
}

/// The user and password of a URL, and its query.
fn mask_url_secrets(text: &str, bytes: &mut [u8]) {
    for (at, scheme_end) in text.match_indices("://") {
        let start = at + scheme_end.len();
        let ends_url = |c: char| c.is_whitespace() || "\"'`".contains(c);
        let url = text[start..].split(ends_url).next().unwrap_or_default();
        let authority = url.split('/').next().unwrap_or_default();
        if let Some(end) = authority.rfind('@') {
            bytes[start..start + end].fill(b'*');
        }
        if let Some(query) = url.find('?') {
            bytes[start + query + 1..start + url.len()].fill(b'*');
        }
    }
}

/// The value after a name or an option that sounds like a secret.
fn mask_named_secrets(line: &str, bytes: &mut [u8]) {
    let lower = line.to_ascii_lowercase();
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let is_glue = |c: char| "=:, \t\"'".contains(c);
    for (at, _) in SECRET_WORDS.iter().flat_map(|word| lower.match_indices(word)) {
        let after_name = lower[at..].trim_start_matches(is_name);
        let value = after_name.trim_start_matches(is_glue);
        let name =
            &lower[lower[..at].trim_end_matches(is_name).len()..lower.len() - after_name.len()];
        let glue = &after_name[..after_name.len() - value.len()];
        let assigns = name.starts_with("--") || (glue.contains(['=', ':']) && !glue.contains("=="));
        if assigns && !name.contains("tokeniz") && !name.ends_with("tokens") {
            let length = match glue.chars().last() {
                Some(quote @ ('"' | '\'')) => value.find(quote),
                _ => value.find(char::is_whitespace),
            };
            let start = line.len() - value.len();
            bytes[start..start + length.unwrap_or(value.len())].fill(b'*');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_masked_in_place() {
        for (line, masked) in [
            ("-i https://me:pé@host/simple?k=1 x", "-i https://******@host/simple?*** x"),
            ("ENV HF_TOKEN=abc CUDA_HOME=/x", "ENV HF_TOKEN=*** CUDA_HOME=/x"),
            (r#"["--api-key", "a b", "-tp", "2"]"#, r#"["--api-key", "***", "-tp", "2"]"#),
            ("{DB_PASSWORD: abc , A: 1}", "{DB_PASSWORD: *** , A: 1}"),
            (
                "pip install tiktoken==0.5 tokenizers torch",
                "pip install tiktoken==0.5 tokenizers torch",
            ),
        ] {
            assert_eq!(source_line(line), masked);
        }
    }

    #[test]
    fn terminal_escapes_are_neutralised() {
        assert_eq!(shown("a\x1b[2Jb"), "a\u{FFFD}[2Jb");
        assert_eq!(source_line("a\x1b\u{9b}b"), "a???b");
    }
}
