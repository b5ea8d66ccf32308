// Package formats tests that every file a release has ever stored still opens.
// The samples in testdata are never changed or removed once they are released.
// After raising a format's version or a game's rules, add the new ones with
//
//	go test ./tests/formats -add
package formats
