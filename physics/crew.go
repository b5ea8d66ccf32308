package physics

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Crew shares numbered jobs among the cores. It allocates nothing, and its
// goroutines end before Run returns, so there is nothing to close.
type Crew struct {
	job     func(n int)
	jobs    int64
	taken   atomic.Int64
	helping sync.WaitGroup
	help    func() // made once, because starting a method allocates
	crash   atomic.Pointer[error]
}

// NewCrew returns a crew that does job. Jobs run in any order, so each must
// write only to memory of its own.
func NewCrew(job func(n int)) *Crew {
	crew := &Crew{job: job}
	crew.help = func() {
		defer crew.helping.Done()
		crew.work()
	}
	return crew
}

// Run does jobs 0 to jobs-1. A job's panic resumes here, where the caller can contain it.
func (c *Crew) Run(jobs int) {
	c.jobs = int64(jobs)
	c.taken.Store(0)
	// A few jobs are over before another core has woken.
	const jobsPerCore = 3
	if jobs >= 2*jobsPerCore {
		for range min(runtime.GOMAXPROCS(0), jobs/jobsPerCore) - 1 {
			c.helping.Add(1)
			go c.help()
		}
	}
	c.work()
	c.helping.Wait()
	if crash := c.crash.Swap(nil); crash != nil {
		panic(*crash)
	}
}

func (c *Crew) work() {
	defer func() {
		if cause := recover(); cause != nil {
			crash := fmt.Errorf("%v\n%s", cause, debug.Stack())
			c.crash.Store(&crash)
		}
	}()
	for n := c.taken.Add(1); n <= c.jobs; n = c.taken.Add(1) {
		c.job(int(n - 1))
	}
}
