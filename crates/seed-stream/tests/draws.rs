//! Draws are unbiased and total.

use std::collections::BTreeMap;

use seed_stream::Seed;

#[test]
fn a_bound_that_does_not_divide_the_word_has_no_bias() {
    // Without redrawing, multiples of three would come up half the time.
    let mut stream = Seed::from_u64(1).stream("bias", 0);
    let thirds = (0..30_000).filter(|_| stream.below(3 << 30).is_multiple_of(3)).count();
    assert!((9_700..10_300).contains(&thirds), "{thirds}");
}

#[test]
fn every_order_of_a_shuffle_is_as_likely() {
    let mut counts = BTreeMap::new();
    for index in 0..24_000 {
        let mut items = [0, 1, 2, 3];
        Seed::from_u64(2).stream("orders", index).shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| (880..1_120).contains(count)), "{counts:?}");
}

#[test]
fn empty_reversed_and_full_ranges_are_defined() {
    let mut stream = Seed::from_u64(3).stream("edges", 0);
    assert_eq!(stream.below(0), 0);
    assert_eq!(stream.between(5, 5), 5);
    assert_eq!(stream.clone().between(9, -9), stream.clone().between(-9, 9));
    let word = stream.clone().next_u32();
    assert_eq!(stream.between(i32::MIN, i32::MAX), i32::MIN.wrapping_add_unsigned(word));
    assert!(stream.chance(1, 1) && !stream.chance(0, 1));
}
