package bytes
type Buffer struct{}
