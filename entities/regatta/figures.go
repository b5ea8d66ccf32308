package regatta

import (
	"math"
	"time"
)

// The numbers of the rules. Lengths are in sea units, speeds in units a round
// and angles in radians.
const (
	Substeps   = 100
	OarSpeed   = 165.0 // with every oar manned
	MaxRudder  = math.Pi / 4
	MaxWalk    = 5 // deck cells in one move
	Sight      = 1000.0
	WatchSight = 5000.0

	CannonRange = 500.0
	MaxAim      = math.Pi / 4
	AimError    = math.Pi / 40 // either way

	impactDivisor = 20 // of the square of the relative speed

	// RoundPeriod is how long a round takes to show.
	RoundPeriod = 700 * time.Millisecond
)

// The limits of a course and of a reply.
const (
	MaxCrew     = 200
	MaxFittings = 400
	MaxActions  = 1000 // in one reply
	maxReason   = 300  // bytes
)
