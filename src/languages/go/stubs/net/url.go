package url
type URL struct{}
type Values map[string][]string
