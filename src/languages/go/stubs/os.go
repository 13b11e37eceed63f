package os
type File struct {}
func Create(name string) (*File, error)
func CreateTemp(folder, pattern string) (*File, error)
func Open(name string) (*File, error)
func OpenFile(name string, flags, mode any) (*File, error)
