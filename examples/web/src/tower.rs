//! The endless tower.
