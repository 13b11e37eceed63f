pub use std::{fmt::Debug, hash::Hash};
