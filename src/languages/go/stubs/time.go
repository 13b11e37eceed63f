package time
type Duration int64
type Time struct {}
type Timer struct {}
type Ticker struct {}
func (Time) Add(span Duration) Time
func (Time) Sub(earlier Time) Duration
func (Time) UTC() Time
func Now() Time
func Since(start Time) Duration
func AfterFunc(delay Duration, action func()) *Timer
func NewTicker(period Duration) *Ticker
func NewTimer(delay Duration) *Timer
