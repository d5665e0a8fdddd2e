//! Literal draws, which never change.

use seed_stream::Seed;

#[test]
fn words_run_on_across_blocks() {
    let mut stream = Seed::from_u64(7).stream("floor", 10);
    let words = [(); 18].map(|()| stream.next_u32());
    assert_eq!(
        [words[0], words[15], words[16], words[17]],
        [4291710354, 1227594623, 196336797, 2206844154]
    );
}

#[test]
fn ranges_and_bytes_have_their_values() {
    let mut stream = Seed::from_u64(7).stream("범", u64::MAX);
    assert_eq!(
        [6, 1000, 3 << 30, 3 << 30, 3 << 30].map(|bound| stream.below(bound)),
        [5, 132, 957201633, 491558230, 128475953]
    );
    assert_eq!((stream.between(-5, 5), stream.next_u64()), (1, 12270094755422388501));
    let mut bytes = [0; 5];
    stream.fill(&mut bytes);
    assert_eq!(bytes, [158, 214, 247, 162, 167]);
}

#[test]
fn a_shuffle_has_its_order() {
    let mut deck = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Seed::from_u64(0).stream("deck", 0).shuffle(&mut deck);
    assert_eq!(deck, [0, 4, 2, 5, 3, 9, 6, 1, 8, 7]);
}
