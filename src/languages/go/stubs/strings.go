package strings
type Builder struct{}
