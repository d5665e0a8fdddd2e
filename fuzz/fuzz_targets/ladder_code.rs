//! Reading a ladder code never panics, and a draw has exactly one code.

#![no_main]

use chat_code::Format;
use ladder::{Draw, Rung, Seed, Settings, Setup, split_list};
use libfuzzer_sys::{arbitrary, fuzz_target};

const FORMAT: Format = Format::new('L', 1);

#[derive(arbitrary::Arbitrary, Debug)]
enum Input<'a> {
    Text(&'a str),
    /// Framed here, since the fuzzer cannot guess a checksum.
    Payload(&'a [u8]),
    /// A real draw, and a change to one byte of its payload.
    Draw {
        names: &'a str,
        prizes: &'a str,
        rungs: Vec<(u8, u16, u16)>,
        place: usize,
        flip: u8,
    },
}

fn read_payload(payload: &[u8]) -> Option<Draw> {
    let code = FORMAT.encode(payload);
    Draw::from_code(&code).ok().inspect(|draw| assert_eq!(draw.code(), code))
}

fuzz_target!(|input: Input| match input {
    Input::Text(text) => drop(Draw::from_code(text)),
    Input::Payload(payload) => drop(read_payload(payload)),
    Input::Draw { names, prizes, rungs, place, flip } => {
        let rungs = rungs.into_iter().map(|(left, left_y, right_y)| Rung { left, left_y, right_y });
        let mut settings = Settings::new(split_list(names), split_list(prizes));
        settings.rungs = rungs.collect();
        let Ok(setup) = Setup::new(settings) else {
            return;
        };
        let draw = Draw::from_seed(setup, Seed::from_u64(0));
        assert!(!draw.to_svg([0]).contains('\0'));

        let mut payload = FORMAT.decode(&draw.code(), usize::MAX).unwrap().payload().to_vec();
        let place = place % payload.len();
        payload[place] ^= flip;
        assert_eq!(read_payload(&payload), (flip == 0).then_some(draw));
    }
});
