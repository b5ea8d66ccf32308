// Package battleship holds the rules and bots of three-layer battleship.
//
// A Battle is secret: each seat is shown only a view of it. Whatever reasons
// about the enemy, be it a bot or an overlay, starts from a Chart, which holds
// nothing but the answers that one side got. The package knows nothing of
// files, sockets or windows.
package battleship
