use map_model::Rect;

/// An outline to draw where the tool would act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cursor {
    /// The cells that bound it.
    pub area: Rect,
    /// Its shape within them.
    pub outline: Outline,
    /// Whether it is a mirror image, to be drawn dotted.
    pub mirrored: bool,
}

/// The shape of a [`Cursor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// The circle that fits its area.
    Round,
    /// The area itself.
    Square,
}
