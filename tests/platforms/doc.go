// Package platforms tests that every game gives the same bits on every platform.
package platforms
