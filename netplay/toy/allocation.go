package toy

import "runtime"

// Allocated returns the bytes that work allocates, for tests of what a hostile input can cost.
func Allocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}
