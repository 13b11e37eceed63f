struct String; trait ToString {} impl Deref for String { type Target = str; }
impl String { fn new() -> Self; fn from(text: str) -> Self; fn clone(self) -> Self; fn as_str(self) -> str; }
