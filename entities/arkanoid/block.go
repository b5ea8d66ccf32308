package arkanoid

// Kind says how a block behaves.
type Kind uint8

// The kinds from Plain to Turncoat have a colour, and must be broken to clear a stage.
const (
	Empty    Kind = iota
	Plain         // loses a life to each hit of its colour
	Hidden        // invisible until it is hit
	Healing       // regains a life every few seconds
	Bomb          // destroys its neighbours
	Sprout        // grows new blocks around it when it breaks
	Turncoat      // changes colour with each life that it loses
	Stone         // broken only by an energy ball
	Rubble        // a Stone that scatters balls
	Steel         // indestructible
	Special       // any ball breaks it, for three more
)

// IsTarget reports whether a block of this kind must be broken to clear a stage.
func (k Kind) IsTarget() bool { return k >= Plain && k <= Turncoat }

// IsWall reports whether a block of this kind is only in the way.
func (k Kind) IsWall() bool { return k >= Stone && k <= Steel }

// Block is what stands in a cell now.
type Block struct {
	Kind   Kind
	Colour Colour
	Extra  Extra // dropped when it breaks
	Fuse   uint8 // ticks until a blast breaks it; 0 for none
	Lives  int16
	Full   int16 // the lives that it began with
	Timer  int16 // ticks until it heals or, if it is gone, grows back
}

// LivesLeft returns the lives of all the blocks of each colour.
func (s *State) LivesLeft() (lives [2]int) {
	for i := range s.Blocks {
		if block := &s.Blocks[i]; block.Kind.IsTarget() {
			lives[block.Colour] += int(block.Lives)
		}
	}
	return lives
}

// Harms reports whether a ball of one colour takes lives from blocks of another.
func (s *State) Harms(ball, block Colour) bool {
	paddle := &s.Paddles[ball]
	return ball == block || paddle.Has(Prism) || paddle.Has(Energy) && !s.Versus
}

func (s *State) newBlock(cell Cell) Block {
	block := Block{Kind: cell.Kind, Colour: Neither, Extra: cell.Extra}
	if cell.Kind.IsTarget() {
		block.Colour, block.Full = cell.Colour, int16(int(cell.Lives)*s.stage.Strength)
		block.Lives = block.Full
	}
	if cell.Kind == Turncoat && s.Versus {
		block.Kind = Plain // It would upset the equal totals.
	}
	if cell.Extra.Traits().coop && s.Versus {
		block.Extra = Claim
	}
	return block
}

func (s *State) burnFuses() {
	// Blocks break in a pass of their own, so that a blast spreads evenly in all directions.
	var due [MaxCells]int16
	burnt := due[:0]
	for id := range s.Blocks {
		if block := &s.Blocks[id]; block.Fuse > 0 {
			if block.Fuse--; block.Fuse == 0 {
				burnt = append(burnt, int16(id))
			}
		}
	}
	for _, id := range burnt {
		s.damage(int(id), s.Blocks[id].Colour, allLives)
	}
}

func (s *State) healBlocks() {
	for id := range s.Blocks {
		block := &s.Blocks[id]
		if block.Kind != Healing || block.Lives >= block.Full {
			continue
		}
		if block.Timer--; block.Timer <= 0 {
			block.Lives++
			block.Timer = healPeriod
			s.emitBlock(BlockHealed, id)
		}
	}
}
