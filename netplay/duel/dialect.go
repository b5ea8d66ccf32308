package duel

import (
	"fmt"

	"quintet/entities/battleship"
)

// Dialect is how a peer departs from the published protocol. The zero value is
// the protocol itself.
type Dialect struct {
	// ZeroBased counts coordinates from 0 to 14, and not from 1 to 15.
	ZeroBased bool
	// HostFirst gives the first shot to the side that listens.
	HostFirst bool
	// NoBlast keeps nuclear submarines from exploding.
	NoBlast bool
	// ResultByKind makes the result byte 1 for a surface ship, 2 for a submarine
	// on the surface, and 3 for either lower layer.
	ResultByKind bool
}

// The result bytes of ResultByKind.
const (
	surfacedSubmarine = 2
	submerged         = 3
)

func (d Dialect) origin() int {
	if d.ZeroBased {
		return 0
	}
	return 1
}

func (d Dialect) shot(column battleship.Column) message {
	return message{shotKind, []byte{byte(column.X() + d.origin()), byte(column.Y() + d.origin())}}
}

func (d Dialect) readShot(m message) (battleship.Column, error) {
	x, y := int(m.body[0])-d.origin(), int(m.body[1])-d.origin()
	if min(x, y) >= 0 && max(x, y) < battleship.Size {
		return battleship.ColumnAt(x, y), nil
	}
	advice := ""
	if min(x, y) == -1 || d.ZeroBased && max(x, y) == battleship.Size {
		advice = "; " + toggle("--zero-based", d.ZeroBased)
	}
	return 0, fmt.Errorf("%w: it shot at %d, %d, but coordinates run from %d to %d%s",
		ErrProtocol, m.body[0], m.body[1], d.origin(), d.origin()+battleship.Size-1, advice)
}

// answer returns the message for a shot that fell on our fleet.
func (d Dialect) answer(shot battleship.Shot, fleet *battleship.Fleet) message {
	body := []byte{byte(shot.Result), 0}
	if shot.Sunk {
		body[1] = 1
	}
	if layer, hit := shot.Result.Layer(); hit && d.ResultByKind {
		if i, _ := fleet.Find(layer, shot.Column); layer != battleship.Surface {
			body[0] = submerged
		} else if fleet[i].Kind.Dives() {
			body[0] = surfacedSubmarine
		}
	}
	return message{answerKind, body}
}

// readAnswer checks the answer to our shot at a column against the earlier ones.
func (d Dialect) readAnswer(m message, column battleship.Column, chart *battleship.Chart) (battleship.Answer, error) {
	result, sunk := battleship.Result(m.body[0]), m.body[1]
	if result > battleship.HitDeep || sunk > 1 || result == battleship.Water && sunk == 1 {
		return battleship.Answer{}, fmt.Errorf("%w: its answer %d, %d means nothing", ErrProtocol, m.body[0], sunk)
	}
	if d.ResultByKind {
		// Which lower layer was hit is never told. Taking the higher one leaves the column open.
		shallow := chart.Unknown(battleship.Shallow)
		if result == surfacedSubmarine || result == submerged && shallow.Has(column) {
			result--
		}
	}
	if layer, hit := result.Layer(); hit {
		if unknown := chart.Unknown(layer); !unknown.Has(column) {
			return battleship.Answer{}, fmt.Errorf("%w: it answered %q at %s, where nothing was left in that layer; %s",
				ErrImpossible, layer, column, toggle("--result-by-kind", d.ResultByKind))
		}
	}
	return battleship.Answer{Result: result, Sunk: sunk == 1}, nil
}

// toggle advises the opposite of a flag's present setting.
func toggle(flag string, on bool) string {
	if on {
		return "try without " + flag
	}
	return "try " + flag
}
