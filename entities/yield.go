package entities

import (
	"context"
	"runtime"
	"time"
)

// In a browser, slow work runs in the first part of every slice of the clock.
const (
	yieldSlice = 12 * time.Millisecond
	yieldShare = 5 * time.Millisecond
)

// Yield is for slow work to call about every millisecond. It returns the
// context's error and, in a browser, makes room for frames. A browser has one
// thread and draws only while every goroutine sleeps, so they all rest at the
// same moments of the clock.
func Yield(ctx context.Context) error {
	if runtime.GOOS == "js" {
		if phase := time.Duration(time.Now().UnixNano()) % yieldSlice; phase > yieldShare {
			time.Sleep(yieldSlice - phase)
		}
	}
	return ctx.Err()
}
