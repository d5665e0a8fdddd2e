//! Literal codes, which never change.

use chat_code::Format;

#[test]
fn payloads_have_their_codes() {
    const FORMAT: Format = Format::new('Z', 1);
    for (payload, code) in [
        (&b""[..], "MdZ165dC30"),
        (b"hi", "MdZ1bRQA336x7"),
        (&[255; 33], "MdZ1emfFQWEyhjskwdA6OZ1AL1YmHWZWm8LLG7HjnuCA2j5rOw8Xp147"),
    ] {
        assert_eq!(FORMAT.encode(payload), code);
        assert_eq!(FORMAT.decode(code, 99).unwrap().payload(), payload);
    }
}
