package race

import "context"

// job is a question being answered beside the frames. A nil job has no answer.
type job[T any] struct {
	cancel context.CancelFunc
	done   chan struct{}
	value  T
	err    error
}

func startJob[T any](work func(ctx context.Context) (T, error)) *job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(j.done)
		defer cancel()
		j.value, j.err = work(ctx)
	}()
	return j
}

func (j *job[T]) ended() bool {
	if j == nil {
		return false
	}
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// answer never waits.
func (j *job[T]) answer() (value T, ok bool) {
	if j.ended() && j.err == nil {
		return j.value, true
	}
	return value, false
}

// failure returns why there will be no answer, or nil.
func (j *job[T]) failure() error {
	if j.ended() {
		return j.err
	}
	return nil
}

func (j *job[T]) stop() {
	if j != nil {
		j.cancel()
	}
}
