package driver

import "quintet/scenes/stage"

// faultyView is a game's view with a bug in it.
type faultyView struct {
	stage.View
	tick int
}

func (v faultyView) Update(m stage.Moment) {
	if m.Match.Tick() >= v.tick {
		panic("the fault that the test asked for")
	}
	v.View.Update(m)
}

// withFault makes every match, but for the demos, panic at a tick.
func withFault(games stage.Games, tick int) stage.Games {
	for i, game := range games {
		games[i].NewView = func(env stage.Env) stage.View {
			if env.Demo {
				return game.NewView(env)
			}
			return faultyView{game.NewView(env), tick}
		}
	}
	return games
}
