use map_model::Size;

/// Brings a pointer that is far off any map nearer, which bounds the length of a line to it.
pub(crate) fn tamed(at: [i32; 2]) -> [i32; 2] {
    let far = 2 * i32::from(Size::MAX_SIDE);
    at.map(|place| place.clamp(-far, far))
}

/// The places after `from` up to `to`, each sharing a side with the one before. So even the
/// thinnest line can be walked along, and cannot be walked through.
pub(crate) fn steps(from: [i32; 2], to: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    let lengths = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
    (0..lengths[0] + lengths[1]).scan([0, 0], move |done, _| {
        let is_down_due = (2 * done[0] + 1) * lengths[1] > (2 * done[1] + 1) * lengths[0];
        done[usize::from(is_down_due)] += 1;
        Some([0, 1].map(|axis| from[axis] + done[axis] * (to[axis] - from[axis]).signum()))
    })
}
