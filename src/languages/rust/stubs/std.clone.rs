trait Clone { fn clone(self) -> Self; }
