package battleship

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/physics"
)

func TestViewsDoNotDependOnWhatABlastHit(t *testing.T) {
	exposed := harbour()
	exposed[10] = Vessel{NuclearSubmarine, Shallow, column("E8"), false}
	exposed[11].Corner = column("E12")
	a, b := begun(t, ClassicMode, harbour()), begun(t, ClassicMode, exposed)
	b.seed, b.fortune = 2, 2
	for _, name := range submarineRow() {
		for seat := range entities.Seat(2) {
			order := Order{Verb: Fire, Column: column(name)}
			told, toldToo := give(a, seat, order), give(b, seat, order)
			for _, looker := range []entities.Seat{0, entities.Watcher} {
				require.Equal(t, saved(a.View(looker)), saved(b.View(looker)))
				require.Equal(t, told.AppendSeenBy(nil, looker), toldToo.AppendSeenBy(nil, looker))
			}
		}
	}
	assert.NotEqual(t, a.Sides[1].Sea.Afloat(), b.Sides[1].Sea.Afloat())
}

func TestFleetsAreShownOnlyAtTheEnd(t *testing.T) {
	b := New(setupOf(ArsenalMode, 5), nil)
	bots := [2]entities.Bot{b.NewBot(0, entities.Easy), b.NewBot(1, entities.Easy)}
	for b.Phase != Over {
		view := New(setupOf(ArsenalMode, 0), nil)
		require.NoError(t, codec.Load(saved(b.View(0)), view))
		require.Nil(t, view.Sides[1].Sea)
		require.Zero(t, view.fortune)
		turn(b, bots, nil)
	}
	assert.Equal(t, b.Sides, b.SeenBy(entities.Watcher).Sides)
}

func TestBotShootsAlikeAtFleetsThatAnswerAlike(t *testing.T) {
	moved := harbour()
	moved[17].Corner = column("N15")
	for _, strength := range entities.Strengths() {
		a, b := begun(t, ClassicMode, harbour()), begun(t, ClassicMode, moved)
		botsA := [2]entities.Bot{a.NewBot(0, strength), a.NewBot(1, entities.Easy)}
		botsB := [2]entities.Bot{b.NewBot(0, strength), b.NewBot(1, entities.Easy)}
		for assert.ObjectsAreEqual(a.Sides[0].Shots, b.Sides[0].Shots) {
			turn(a, botsA, nil)
			turn(b, botsB, nil)
		}
		last := len(a.Sides[0].Shots) - 1
		assert.Equal(t, a.Sides[0].Shots[last].Column, b.Sides[0].Shots[last].Column, "the answers part before the shots do")
	}
}

func TestBotsShotsAndFleetDrawOnUnrelatedStreams(t *testing.T) {
	seen := map[physics.Rand]bool{7: true}
	for seat := range entities.Seat(2) {
		for _, use := range []purpose{forFortune, forPlacing, forShooting} {
			seen[stream(7, use, seat)] = true
		}
	}
	assert.Len(t, seen, 7)

	fleetOf := func(b *Battle) Fleet { return b.NewBot(1, entities.Hard).(*bot).fleet() }
	b := New(setupOf(ClassicMode, 7), nil)
	assert.NotEqual(t, fleetOf(b), fleetOf(b.SeenBy(0)), "a view cannot rebuild the bot")
}

func TestLevelsFleetIsNeverGivenToABotThatPlaysAPerson(t *testing.T) {
	level := harbour()
	fleets := func(players ...entities.Who) (placed [2]bool) {
		b := New(entities.Setup{Players: entities.Players(players...)}, &level)
		for seat := range placed {
			placed[seat] = b.NewBot(entities.Seat(seat), entities.Easy).(*bot).fleet() == level
		}
		return placed
	}
	assert.Equal(t, [2]bool{true, false}, fleets(entities.Easy, entities.Easy))
	assert.Equal(t, [2]bool{}, fleets(entities.Easy, entities.Human))
	assert.Equal(t, [2]bool{}, fleets(entities.Human, entities.Human))
}
