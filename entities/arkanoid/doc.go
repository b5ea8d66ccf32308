// Package arkanoid holds the rules and bots of two-colour Arkanoid: a ball
// takes the colour of the paddle that it touches, and harms only blocks of that
// colour. It knows nothing of files, windows or networks.
package arkanoid
