trait Default { fn default() -> Self; }
