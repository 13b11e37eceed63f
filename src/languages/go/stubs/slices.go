package slices
import "iter"
func All[E any](slice []E) iter.Seq2[int, E]
func Backward[E any](slice []E) iter.Seq2[int, E]
func Values[E any](slice []E) iter.Seq[E]
func Chunk[S any](slice S, size int) iter.Seq[S]
func Collect[E any](sequence iter.Seq[E]) []E
func Sorted[E any](sequence iter.Seq[E]) []E
func SortedFunc[E any](sequence iter.Seq[E], order any) []E
func MaxFunc[E any](slice []E, order any) E
func MinFunc[E any](slice []E, order any) E
func Concat[S any](slices ...S) S
func Clip[S any](slice S, rest ...any) S
func Clone[S any](slice S, rest ...any) S
func Compact[S any](slice S, rest ...any) S
func CompactFunc[S any](slice S, rest ...any) S
func Delete[S any](slice S, rest ...any) S
func DeleteFunc[S any](slice S, rest ...any) S
func Grow[S any](slice S, rest ...any) S
func Insert[S any](slice S, rest ...any) S
func Replace[S any](slice S, rest ...any) S
