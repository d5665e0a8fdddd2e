//! Literal bytes and the text that they hold. These also run on wasm32.

use saved_text::decode;

#[test]
fn each_encoding_gives_the_same_text() {
    let saved: [&[u8]; 6] = [
        b"a\xeb\xb2\x94\xf0\x9f\x90\xaf\n",
        b"\xef\xbb\xbfa\xeb\xb2\x94\xf0\x9f\x90\xaf\r\n",
        b"\xff\xfea\0\x94\xbc\x3d\xd8\x2f\xdc\r\0",
        b"a\0\x94\xbc\x3d\xd8\x2f\xdc\r\0\r\0\n\0",
        b"\xfe\xff\0a\xbc\x94\xd8\x3d\xdc\x2f\0\n",
        b"\0a\xbc\x94\xd8\x3d\xdc\x2f\0\r\0\n",
    ];
    for bytes in saved {
        assert_eq!(decode(bytes).unwrap(), "a범🐯\n", "{bytes:x?}");
    }
}
