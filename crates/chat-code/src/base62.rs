//! Bytes to letters and digits in fixed blocks, since whole-number conversion is quadratic.

use alloc::vec::Vec;

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// 62⁴³ is only just above 2²⁵⁶, so these blocks waste 0.01%.
const BLOCK_BYTES: usize = 32;
const BLOCK_DIGITS: usize = 43;

/// The most digits whose value fits a limb.
const DIGITS_A_LIMB: usize = 5;

/// A block as a number, the least significant limb first.
type Limbs = [u32; BLOCK_BYTES / 4];

/// The character for a value below 62.
pub(crate) fn digit(value: u8) -> u8 {
    ALPHABET[usize::from(value)]
}

/// The value of an ASCII letter or digit.
pub(crate) fn value(digit: u8) -> u8 {
    match digit {
        b'a'.. => digit - b'a' + 36,
        b'A'.. => digit - b'A' + 10,
        _ => digit - b'0',
    }
}

fn digits_for(bytes: usize) -> usize {
    (bytes * BLOCK_DIGITS).div_ceil(BLOCK_BYTES)
}

pub(crate) fn encode(bytes: &[u8]) -> Vec<u8> {
    let mut digits = Vec::with_capacity(bytes.len().div_ceil(BLOCK_BYTES) * BLOCK_DIGITS);
    for block in bytes.chunks(BLOCK_BYTES) {
        let mut limbs = Limbs::default();
        for (place, &byte) in block.iter().rev().enumerate() {
            limbs[place / 4] |= u32::from(byte) << (place % 4 * 8);
        }
        let start = digits.len();
        digits.resize(start + digits_for(block.len()), 0);
        for group in digits[start..].rchunks_mut(DIGITS_A_LIMB) {
            let mut rest = take_lowest_digits(&mut limbs);
            for place in group.iter_mut().rev() {
                *place = digit((rest % 62) as u8);
                rest /= 62;
            }
        }
    }
    digits
}

/// `None` for digits that [`encode`] never writes.
pub(crate) fn decode(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(digits.len().div_ceil(BLOCK_DIGITS) * BLOCK_BYTES);
    for block in digits.chunks(BLOCK_DIGITS) {
        let mut limbs = Limbs::default();
        for group in block.chunks(DIGITS_A_LIMB) {
            append_digits(&mut limbs, group)?;
        }
        let count = block.len() * BLOCK_BYTES / BLOCK_DIGITS;
        let byte = |place: usize| (limbs[place / 4] >> (place % 4 * 8)) as u8;
        if digits_for(count) != block.len() || (count..BLOCK_BYTES).any(|place| byte(place) != 0) {
            return None;
        }
        bytes.extend((0..count).rev().map(byte));
    }
    Some(bytes)
}

fn take_lowest_digits(limbs: &mut Limbs) -> u32 {
    const DIVISOR: u64 = 62u64.pow(DIGITS_A_LIMB as u32);
    let mut rest = 0;
    for limb in limbs.iter_mut().rev() {
        let wide = rest << 32 | u64::from(*limb);
        (*limb, rest) = ((wide / DIVISOR) as u32, wide % DIVISOR);
    }
    rest as u32
}

fn append_digits(limbs: &mut Limbs, digits: &[u8]) -> Option<()> {
    let scale = 62u64.pow(digits.len() as u32);
    let mut carry = digits.iter().fold(0, |sum, &digit| sum * 62 + u64::from(value(digit)));
    for limb in limbs {
        let wide = u64::from(*limb) * scale + carry;
        (*limb, carry) = (wide as u32, wide >> 32);
    }
    (carry == 0).then_some(())
}
