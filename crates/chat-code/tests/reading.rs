//! What reading forgives, and what it refuses.

use chat_code::{CodeError, Format};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FORMAT: Format = Format::new('M', 2);

fn read(text: &str) -> Result<Vec<u8>, CodeError> {
    FORMAT.decode(text, usize::MAX).map(|decoded| decoded.payload().to_vec())
}

/// Payloads whose codes have lengths of one, two and three digits.
fn samples() -> impl Iterator<Item = (Vec<u8>, String)> {
    [0, 16, 90, 720].into_iter().map(|length| {
        let payload: Vec<u8> = (0..length).map(|n: u32| (n * n / 7) as u8).collect();
        let code = FORMAT.encode(&payload);
        (payload, code)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_come_back(payload in prop::collection::vec(prop_oneof![Just(0), Just(255), any::<u8>()], 0..100)) {
        let code = FORMAT.encode(&payload);
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(read(&code), Ok(payload));
    }
}

#[test]
fn whatever_chat_puts_inside_a_code_is_forgiven() {
    let (payload, code) = samples().nth(2).unwrap();
    for noise in [" ", "\r\n", "\n> > ", "\u{200b}", "\u{ad}", "\u{a0}", "`\n`", "%0A", "=\n"] {
        for place in 0..=code.len() {
            let pasted = format!("{}{noise}{}", &code[..place], &code[place..]);
            assert_eq!(read(&pasted).as_ref(), Ok(&payload), "{pasted:?}");
        }
    }
}

#[test]
fn whatever_stands_around_a_code_is_forgiven() {
    let (payload, code) = samples().nth(2).unwrap();
    let other = Format::new('L', 1).encode(b"ladder");
    for pasted in [
        format!("“{code}”"),
        format!("```text\n{code}\n```"),
        format!("<https://example.com/MdMaps/?lang=ko#{code}>"),
        format!("https://example.com/?code={code}&from=chat"),
        format!("https://example.com/out?to=https%3A%2F%2Fexample.org%2F%23{code}"),
        format!("[my map](https://example.com/#{code})."),
        format!("새 맵 **{code}** have fun"),
        format!("{other} {code} enjoy"),
    ] {
        assert_eq!(read(&pasted).as_ref(), Ok(&payload), "{pasted}");
    }
}

#[test]
fn every_cut_is_cut_short() {
    for (_, code) in samples() {
        for length in 1..code.len() {
            let Err(CodeError::CutShort { missing }) = read(&code[..length]) else {
                panic!("{length}")
            };
            assert!(missing == Some((code.len() - length) as u64) || length < 12);
        }
    }
}

#[test]
fn every_changed_character_is_mistyped() {
    for (_, code) in samples().take(3) {
        for place in 0..code.len() {
            for other in ('0'..='z').filter(char::is_ascii_alphanumeric) {
                let changed = format!("{}{other}{}", &code[..place], &code[place + 1..]);
                assert!(changed == code || read(&changed) == Err(CodeError::Mistyped), "{changed}");
            }
        }
    }
}

#[test]
fn every_dropped_or_added_character_is_refused() {
    for (_, code) in samples().skip(1) {
        for place in 0..code.len() {
            let dropped = read(&format!("{}{}", &code[..place], &code[place + 1..]));
            let added = read(&format!("{}x{}", &code[..=place], &code[place + 1..]));
            assert!(dropped.is_err() && added.is_err());
            if place >= 12 {
                assert_eq!(dropped, Err(CodeError::CutShort { missing: Some(1) }));
                assert_eq!(added, Err(CodeError::Mistyped));
            }
        }
    }
}

#[test]
fn other_text_is_not_a_code() {
    for text in ["", "hello", "Mdina is a town", "https://example.com/README.md"] {
        assert_eq!(read(text), Err(CodeError::NotACode), "{text}");
    }
}

#[test]
fn kind_and_version_are_judged_only_on_a_whole_code() {
    let newer = Format::new('M', 3).encode(b"abc");
    assert_eq!(read(&newer), Err(CodeError::Newer { version: 3, newest: 2 }));
    assert!(matches!(read(&newer[..12]), Err(CodeError::CutShort { .. })));
    assert_eq!(FORMAT.decode(&Format::new('M', 1).encode(b""), 99).unwrap().version(), 1);
    let ladder = read(&Format::new('L', 9).encode(b"abc")).unwrap_err();
    assert_eq!(ladder.to_string(), "this is a ladder code, not a map code");
}

#[test]
fn text_at_the_limit_is_read_and_one_byte_more_is_not() {
    let code = FORMAT.encode(b"abc");
    assert!(FORMAT.decode(&code, code.len()).is_ok());
    assert_eq!(FORMAT.decode(&code, 14), Err(CodeError::TooLarge { length: 15, limit: 14 }));
}
