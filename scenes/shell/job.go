package shell

import "context"

// Job is a question being answered beside the frames. A nil Job has no answer.
type Job[T any] struct {
	cancel context.CancelFunc
	done   chan struct{}
	value  T
	err    error
}

// StartJob begins work, whose context ends with ctx or at Stop.
func StartJob[T any](ctx context.Context, work func(ctx context.Context) (T, error)) *Job[T] {
	ctx, cancel := context.WithCancel(ctx)
	j := &Job[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(j.done)
		defer cancel()
		j.value, j.err = work(ctx)
	}()
	return j
}

func (j *Job[T]) ended() bool {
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

// Answer never waits.
func (j *Job[T]) Answer() (value T, ok bool) {
	if j.ended() && j.err == nil {
		return j.value, true
	}
	return value, false
}

// Failure returns why there will be no answer, or nil.
func (j *Job[T]) Failure() error {
	if j.ended() {
		return j.err
	}
	return nil
}

// Stop asks the work to end, and does not wait for it.
func (j *Job[T]) Stop() {
	if j != nil {
		j.cancel()
	}
}
