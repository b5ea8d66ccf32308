package arkanoid

import "quintet/physics"

// layBlocks builds the stage's wall, and lets the seed pick the colours that it leaves open.
func (s *State) layBlocks() {
	s.Blocks = s.Blocks[:0]
	for _, cell := range s.stage.Cells {
		block := Block{}
		if cell.Kind != Empty {
			block = s.newBlock(cell)
		}
		s.Blocks = append(s.Blocks, block)
	}
	s.Blocks = append(s.Blocks, Block{Kind: Special, Colour: Neither})

	var targets []int
	for id, cell := range s.stage.Cells {
		if cell.Kind.IsTarget() {
			targets = append(targets, id)
		}
	}
	physics.Shuffle(&s.rand, targets)
	s.dealColours(targets)
	if s.Versus {
		s.evenTotals(targets)
	}
}

// dealColours gives each open block to the colour with fewer lives so far. The
// blocks of a shade go together, unless they are most of the wall.
func (s *State) dealColours(targets []int) {
	var dealt [3]int // by colour, with the open blocks as Neither
	var shades [Shades + 1][]int
	for _, id := range targets {
		block := &s.Blocks[id]
		dealt[block.Colour] += int(block.Lives)
		if shade := s.stage.Cells[id].Shade; block.Colour == Neither && shade != 0 {
			shades[shade] = append(shades[shade], id)
		}
	}
	deal := func(ids ...int) {
		colour := s.randomColour()
		if dealt[colour] > dealt[colour.Other()] {
			colour = colour.Other()
		}
		for _, id := range ids {
			s.Blocks[id].Colour = colour
			dealt[colour] += int(s.Blocks[id].Lives)
		}
	}
	for _, shade := range shades {
		if 3*len(shade) <= 2*len(targets) {
			deal(shade...)
		}
	}
	for _, id := range targets {
		if s.Blocks[id].Colour == Neither {
			deal(id)
		}
	}
}

// evenTotals gives both colours the same total of lives: first by handing
// blocks over, and then by paring what is left of the difference.
func (s *State) evenTotals(targets []int) {
	left, more := s.LivesLeft(), Red
	if left[Blue] > left[Red] {
		more = Blue
	}
	excess := left[more] - left[more.Other()]
	for _, id := range targets {
		if block := &s.Blocks[id]; block.Colour == more && 2*int(block.Lives) <= excess {
			block.Colour = more.Other()
			excess -= 2 * int(block.Lives)
		}
	}
	for _, id := range targets {
		if block := &s.Blocks[id]; block.Colour == more {
			taken := min(int(block.Lives), excess)
			excess -= taken
			block.Lives -= int16(taken)
			if block.Full = block.Lives; block.Lives == 0 {
				*block = Block{}
			}
		}
	}
}
