//! A Korean and English profanity filter that leaves innocent names alone.

#![no_std]
