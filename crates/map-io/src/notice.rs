use std::fmt;

/// Something that one side of a conversion holds and the other cannot. Show these to the user.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Notice {
    /// A JSON key that means nothing here; perhaps a misspelling.
    UnknownKey(String),
    /// A Tiled orientation or a Moving AI type. Every map is a grid of squares.
    GridType(String),
    /// A Tiled image layer, by name.
    ImageLayer(String),
    /// A Tiled custom property, by name.
    Property(String),
    /// A Tiled object that lies off the map, by its description.
    ObjectOffMap(String),
    /// Some Tiled objects have a shape, a picture or a size other than one cell.
    ObjectShapes,
    /// Tile ids, building flags and separate layers.
    TileKinds,
    /// The starts.
    Starts,
    /// The markers.
    Markers,
    /// The game's own bytes.
    GameBytes,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownKey(key) => write!(f, "the unknown key {key:?} is ignored"),
            Self::GridType(name) => write!(f, "the {name:?} grid is read as a grid of squares"),
            Self::ImageLayer(name) => write!(f, "the image layer {name:?} is left out"),
            Self::Property(name) => write!(f, "the property {name:?} is left out"),
            Self::ObjectOffMap(object) => write!(f, "{object} is off the map, and is left out"),
            Self::ObjectShapes => f.write_str(
                "objects keep their kind and cell, and lose their size, shape and picture",
            ),
            Self::TileKinds => f.write_str("tiles and layers are reduced to what can be walked on"),
            Self::Starts => f.write_str("the starts are left out"),
            Self::Markers => f.write_str("the markers are left out"),
            Self::GameBytes => f.write_str("the game's own bytes are left out"),
        }
    }
}
