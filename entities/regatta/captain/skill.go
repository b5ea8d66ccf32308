package captain

import "quintet/entities"

// skill is what sets the strengths apart.
type skill struct {
	// width and depth bound the search: the lines kept, and the rounds looked ahead.
	width, depth int
	// effort is the share of the oars that it will have manned.
	effort float64
	// sails says whether it uses them.
	sails bool
	// aimSlip is how far off, in radians, it may lay a broadside.
	aimSlip float64
	// caution weighs the enemy's broadside against its own.
	caution float64
	// cunning says whether it asks itself what the enemy would like to do.
	cunning bool
}

func skillOf(strength entities.Who) skill {
	switch strength {
	case entities.Easy:
		return skill{width: 3, depth: 3, effort: 0.65, aimSlip: 0.22}
	case entities.Medium:
		return skill{width: 5, depth: 4, effort: 0.8, sails: true, aimSlip: 0.1, caution: 0.3}
	}
	return skill{width: 14, depth: 8, effort: 1, sails: true, caution: 0.7, cunning: true}
}
