// Package drones holds the rules of the drone war: four teams of drones, each
// drone run by a behaviour tree, and the bots that command them. It knows
// nothing of files or windows.
//
// A tick has two phases. First every drone and orb reads the last tick and
// writes only itself, on as many cores as there are. Then hits, deaths and
// births are settled. So neither the order of the drones nor the number of
// cores favours anyone. Drones are kept in the order of their grid cells, which
// puts neighbours side by side in memory.
package drones
