// Package network tests rooms, clients and servers together. Most tests run a
// real server and real clients over pipes on a simulated clock; the rest run
// processes on loopback.
package network
