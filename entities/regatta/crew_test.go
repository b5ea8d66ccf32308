package regatta

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
)

func TestEachIgnoredActionHasItsCause(t *testing.T) {
	beyond := math.Nextafter(math.Pi/4, 1)
	for name, test := range map[string]struct {
		actions []Action
		want    []Cause
	}{
		"unknown sailor":     {do(Row, crew), []Cause{NoSuchSailor}},
		"five cells":         {[]Action{walk(0, 3, 2)}, []Cause{Done}},
		"six cells":          {[]Action{walk(0, 3, 3)}, []Cause{TooFar}},
		"overflowing move":   {[]Action{walk(0, math.MinInt32, math.MinInt32)}, []Cause{TooFar}},
		"overboard":          {[]Action{walk(0, 0, -1), walk(0, 1, 0)}, []Cause{OffDeck, Done}},
		"second move":        {[]Action{walk(0, 1, 0), walk(0, 1, 0)}, []Cause{Done, AlreadyMoved}},
		"second action":      {do(Row, portBow, portBow), []Cause{Done, SailorBusy}},
		"wrong post":         {append(do(Row, lookout), do(KeepWatch, lookout)...), []Cause{NotAtPost, Done}},
		"lowered sail":       {do(LowerSail, foresail), []Cause{AlreadyLowered}},
		"full rudder":        {[]Action{angled(Steer, helmsman, -math.Pi/4)}, []Cause{Done}},
		"too much rudder":    {[]Action{angled(Steer, helmsman, beyond)}, []Cause{AngleTooWide}},
		"rudder of NaN":      {[]Action{angled(Steer, helmsman, math.NaN())}, []Cause{AngleTooWide}},
		"widest aim":         {[]Action{angled(Aim, portGunner, math.Pi/4)}, []Cause{Done}},
		"too wide an aim":    {[]Action{angled(Aim, portGunner, -beyond)}, []Cause{AngleTooWide}},
		"empty cannon":       {do(Fire, portGunner), []Cause{NotLoaded}},
		"loaded twice":       {append(do(Reload, portGunner, portHand), walk(portHand, -1, 0)), []Cause{Done, Done, AlreadyLoaded}},
		"loaded and fired":   {[]Action{{Type: Fire, Sailor: portHand}, {Type: Reload, Sailor: portGunner}, walk(portHand, -1, 0)}, []Cause{Done, Done, JustLoaded}},
		"raised and lowered": {[]Action{{Type: LowerSail, Sailor: lookout}, {Type: RaiseSail, Sailor: foresail}, walk(lookout, 1, 0)}, []Cause{Done, Done, PostTaken}},
	} {
		t.Run(name, func(t *testing.T) {
			s := launch(testCourse())
			var reported []Cause
			for _, event := range play(s, test.actions) {
				reported = append(reported, Cause(event.Value))
			}
			assert.Equal(t, test.want, causes(s))
			assert.ElementsMatch(t, slices.DeleteFunc(test.want, func(c Cause) bool { return c == Done }), reported)
		})
	}
}

func TestActionsRunInTheOrderOfTheRules(t *testing.T) {
	s := launch(testCourse())
	var backwards []Action
	for kind := range Fire + 1 {
		backwards = append(backwards, Action{Type: Fire - kind})
	}
	play(s, backwards)
	var order []string
	for _, ruling := range s.Vessels[0].Last.Rulings {
		order = append(order, ruling.Type.String())
	}
	assert.Equal(t, []string{"MOVING", "OAR", "LIFT_SAIL", "LOWER_SAIL", "TURN", "USE_WATCH", "AIM", "RELOAD", "FIRE"}, order)
}

func TestLowestIDGetsAContestedOar(t *testing.T) {
	s := launch(testCourse())
	events := play(s, append(do(Row, lookout, portBow), walk(lookout, 0, -1)))
	require.Len(t, events, 1)
	assert.Equal(t, "Ship 1: OAR by sailor 1 ignored: another sailor has used that post", Describe(events[0]))
}

func TestLenientForgivesSecondMovesAndRaisingARaisedSail(t *testing.T) {
	for lenient, want := range map[string][]Cause{entities.Off: {Done, AlreadyMoved, AlreadyRaised}, entities.On: {Done, Done, Done}} {
		s := Start(testCourse(), entities.Setup{Players: entities.Players(entities.Program), Options: map[string]string{Lenient: lenient}}, nil)
		play(s, do(RaiseSail, foresail))
		play(s, append(do(RaiseSail, foresail), walk(0, 1, 0), walk(0, 1, 0)))
		assert.Equal(t, want, causes(s), lenient)
	}
}

func TestCrewSizeIsDrawnBetweenItsBoundsAndFitsOnDeck(t *testing.T) {
	c, sizes := testCourse(Position{}, Position{X: 50}), map[int]bool{}
	c.MinCrew, c.MaxCrew = 12, 14
	for seed := range uint64(40) {
		s := Start(c, entities.Setup{Players: make([]entities.Player, 2), Seed: seed}, nil)
		first, second := s.Vessels[0].Sailors, s.Vessels[1].Sailors
		sizes[len(first)] = true
		assert.Equal(t, len(first), second[0].ID)
		assert.True(t, c.Ship.Deck.Holds(first[len(first)-1].Cell))
	}
	assert.Equal(t, map[int]bool{12: true, 13: true, 14: true}, sizes)
}
