trait Copy {} trait Send {} trait Sync {} trait Sized {} trait Unpin {}
