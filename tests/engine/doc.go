// Package engine tests that every game keeps the contract of package entities.
// A game joins these tests by being in the catalogue.
package engine
