package race

// Medal rates a finished run against the optimum.
type Medal uint8

// The medals, worst first.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Limit returns the highest cost that earns the medal: the optimum itself, or
// a fifth or a half more, rounded up.
func (m Medal) Limit(optimum int) int {
	switch m {
	case Gold:
		return optimum
	case Silver:
		return optimum + (optimum+4)/5
	}
	return max(optimum+(optimum+1)/2, Silver.Limit(optimum)+1)
}

// Medal returns what the car has earned. Gold is for drivers who took no hint.
func (c *Car) Medal(optimum int) Medal {
	medal := Gold
	if c.Hinted {
		medal = Silver
	}
	for medal > NoMedal && (c.Status != Finished || c.Cost() > medal.Limit(optimum)) {
		medal--
	}
	return medal
}
