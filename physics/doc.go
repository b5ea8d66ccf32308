// Package physics holds the maths that rules are made of: vectors, angles,
// random numbers, the fixed timestep and collision. It knows no game.
//
// Everything here gives the same bits on every platform. Go may fuse a*b+c
// into one instruction with a different rounding, so every product that feeds
// a sum is wrapped in float64(), which forbids that. Rules must do the same.
package physics
