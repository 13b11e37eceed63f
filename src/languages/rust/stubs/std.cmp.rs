trait PartialEq {} trait Eq {} trait PartialOrd {} trait Ord {}
