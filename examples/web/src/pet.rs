//! The virtual pet.
