package arkanoid

// Lengths are in field units, with Y downwards. Times are in ticks, and speeds
// in units a tick.

// The field and its clock.
const (
	Second    = 60
	FieldSize = 700.0
	// FloorY is where a closed floor lies: level with the paddles' underside,
	// so that no ball gets beneath one.
	FloorY = PaddleTop + PaddleHeight
	// LowestBlock is as far down as a stage's grid may reach.
	LowestBlock = 500
)

// Paddles.
const (
	PaddleTop    = 655.0
	PaddleWidth  = 80.0
	PaddleHeight = 15.0
	PaddleSpeed  = 10.0
	widthStep    = 20.0 // what one wider or narrower extra changes
	narrowest    = -2   // in width steps
	widest       = 4
	ghostLinger  = Second / 4 // a ghost paddle stays solid for this long after it stops
)

// Balls. A direction is a unit vector, so its parts are sines.
const (
	widestAim    = 0.88 // sideways part off a paddle's very end: 62° from upright
	leastClimb   = 0.28 // upright part, which rules out paths within 16° of level
	leastDrift   = 0.04 // sideways part, which rules out an endless upright path
	fastFactor   = 1.3
	slowFactor   = 0.65
	nudgeAfter   = 4 * Second // an idle ball's bounces start to vary
	nudgeRadians = 0.2
	recallAfter  = 15 * Second // an idle ball returns to its paddle
	maxContacts  = 24          // of one ball in one tick; the rest of its move is dropped
	weakChance   = 0.4         // that a weak ball does no harm
)

// Pauses.
const (
	StageCountdown = 3 * Second
	ServePause     = 2 * Second
	StickyPause    = 2 * Second
	recallPause    = Second
	ClearedPause   = 2 * Second
)

// Blocks.
const (
	SpecialPeriod = 20 * Second
	specialBalls  = 3
	specialWidth  = 55.0
	specialHeight = 25.0
	specialGap    = 30.0 // kept between the special block and the grid above it
	healPeriod    = 6 * Second
	fuseLength    = 5
	regrowBeat    = Second / 4 // blocks grow back together, to share one pass over the balls
)

// Extras.
const (
	DropWidth    = 44.0
	DropHeight   = 22.0
	DropSpeed    = 2.4
	magnetPull   = 2.5
	ShotSpeed    = 14.0
	shotRadius   = 2.0
	shotPeriod   = Second / 3
	prolongation = 7 * Second
	longestTimer = 60 * Second
)

// Help for a stage in which nothing has been damaged for a while.
const (
	giftPeriod   = 12 * Second
	crumbleAfter = 40 * Second
	concedeAfter = 100 * Second
)

// Scores.
const (
	hitPoints     = 10
	breakPoints   = 50
	specialPoints = 250
	stagePoints   = 2000
	ComboWindow   = 3 * Second
	ComboStep     = 5 // hits for each rise of the multiplier
	maxMultiplier = 8
	MaxLives      = 9
)

// Bounds on a snapshot, all far beyond play.
const (
	maxBalls = 1 << 20
	maxDrops = 1024
	maxShots = 64
	maxCount = 1 << 50 // of points or hits, so that adding to one cannot overflow
)
