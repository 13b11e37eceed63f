package cmp
func Or[T any](values ...T) T
