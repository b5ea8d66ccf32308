package solver

// AlwaysUseShadows lets small tracks test what only large ones need.
func (s *Solver) AlwaysUseShadows() { s.shadowCells = 0 }
