struct Error; impl Error { fn from(); } type Result<T> = std::result::Result<T, Error>;
