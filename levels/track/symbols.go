package track

import "quintet/entities/race/circuit"

// symbols is the one table that reads every dialect: the symbols of each kind
// of cell, with the one that we write first. Checkpoints are the digits 1 to 9.
func symbols() [circuit.Checkpoint]string {
	return [...]string{
		circuit.Wall:        "Xx#OI",
		circuit.Road:        "-.0T",
		circuit.Grass:       "G",
		circuit.Start:       "PpJSs" + carSymbols,
		circuit.Finish:      "FfEg",
		circuit.FinishRight: ">",
		circuit.FinishLeft:  "<",
		circuit.FinishUp:    "^",
		circuit.FinishDown:  "v",
	}
}

const (
	// carSymbols are the starts of the dialect whose road is a space.
	carSymbols = "ab@§"
	// soleCheckpoint stands for the checkpoint of a track that has only one.
	soleCheckpoint = 'C'
)

// alphabet gives the cell for each symbol. All of them are in Latin-1.
type alphabet [256]struct {
	cell  circuit.Cell
	known bool
}

func newAlphabet() *alphabet {
	a := new(alphabet)
	add := func(symbol rune, cell circuit.Cell) { a[symbol].cell, a[symbol].known = cell, true }
	for cell, all := range symbols() {
		for _, symbol := range all {
			add(symbol, circuit.Cell(cell))
		}
	}
	for n := 1; n <= circuit.MaxCheckpoints; n++ {
		add(Symbol(circuit.Numbered(n)), circuit.Numbered(n))
	}
	add(soleCheckpoint, circuit.Checkpoint)
	add(' ', circuit.Road)
	return a
}

func (a *alphabet) cell(symbol rune) (cell circuit.Cell, known bool) {
	if int(symbol) >= len(a) {
		return circuit.Wall, false
	}
	return a[symbol].cell, a[symbol].known
}

// Symbol returns the symbol that Write uses for a cell.
func Symbol(cell circuit.Cell) rune {
	if cell.IsCheckpoint() {
		return '1' + rune(cell-circuit.Checkpoint)
	}
	return rune(symbols()[cell][0])
}
