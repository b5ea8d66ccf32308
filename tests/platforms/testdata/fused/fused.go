// Package fused has the fault that the scan of assembly looks for.
package fused

func MultiplyAdd(a, b, c float64) float64 { return a*b + c }
