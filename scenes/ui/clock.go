package ui

import "fmt"

// Clock returns seconds as "2:05". Less than none is "0:00".
func Clock(seconds int) string {
	seconds = max(seconds, 0)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
