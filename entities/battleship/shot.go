package battleship

import "quintet/entities/codec"

// Result is where a missile stopped. The first four are the bytes of the TCP protocol.
type Result uint8

// Shielded occurs only in Arsenal mode.
const (
	Water Result = iota
	HitSurface
	HitShallow
	HitDeep
	Shielded
)

// HitIn returns the result of a hit in a layer.
func HitIn(layer Layer) Result { return HitSurface + Result(layer) }

// Layer returns the layer that was hit, if one was.
func (r Result) Layer() (Layer, bool) { return Layer(r - HitSurface), r >= HitSurface && r <= HitDeep }

// Answer is all that a shooter is told.
type Answer struct {
	Result Result
	Sunk   bool
}

func (a Answer) String() string {
	layer, hit := a.Result.Layer()
	switch {
	case hit && a.Sunk:
		return layer.String() + ", sunk"
	case hit:
		return layer.String()
	case a.Result == Shielded:
		return "shielded"
	}
	return "water"
}

// Transfer makes an Answer a codec.Value.
func (a *Answer) Transfer(c *codec.Codec) {
	codec.Range(c, &a.Result, Water, Shielded)
	codec.Bool(c, &a.Sunk)
	_, hit := a.Result.Layer()
	c.Require(hit || !a.Sunk, "sunk without a hit")
}

// Shot is one missile and its answer.
type Shot struct {
	Column Column
	Answer
}

// Transfer makes a Shot a codec.Value.
func (s *Shot) Transfer(c *codec.Codec) {
	s.Column.Transfer(c)
	s.Answer.Transfer(c)
}
