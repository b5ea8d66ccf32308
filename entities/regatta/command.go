package regatta

import (
	"strings"
	"unicode"

	"quintet/entities/codec"
)

// command is a seat's answer for one round: its actions, unless it is put out.
type command struct {
	outcome Outcome
	actions []Action
	reason  string
}

// Orders returns the command that carries a round's actions, of which there
// may be none. Those past MaxActions are left off.
func Orders(actions []Action) []byte {
	return codec.Save(nil, &command{actions: actions[:min(len(actions), MaxActions)]})
}

// Retire returns the command that puts a ship out. The outcome is OutOfTime,
// InvalidJSON, ClientError or NoCockpit. A long reason is cut short.
func Retire(outcome Outcome, reason string) []byte {
	return codec.Save(nil, &command{outcome: outcome, reason: oneLine(reason)})
}

func (m *command) Transfer(c *codec.Codec) {
	codec.Range(c, &m.outcome, UnderWay, NoCockpit)
	if m.outcome == UnderWay {
		codec.Slice(c, &m.actions, MaxActions, func(a *Action) { a.transfer(c) })
		return
	}
	c.Require(m.outcome >= OutOfTime, "only the referee gives that outcome")
	codec.String(c, &m.reason, maxReason)
}

func (a *Action) transfer(c *codec.Codec) {
	if c.Loading() {
		*a = Action{}
	}
	codec.Range(c, &a.Type, Move, Fire)
	codec.Int(c, &a.Sailor)
	switch a.Type {
	case Move:
		codec.Int(c, &a.DX)
		codec.Int(c, &a.DY)
	case Steer, Aim:
		angle := storable(a.Angle)
		if codec.Float(c, &angle); c.Loading() {
			a.Angle = angle
		}
	}
}

// oneLine makes a cockpit's words safe to print.
func oneLine(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' })
	text = strings.Join(words, " ")
	return strings.ToValidUTF8(text[:min(len(text), maxReason)], "")
}
