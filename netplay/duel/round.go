package duel

import (
	"context"
	"errors"
	"fmt"
	"time"

	"quintet/entities/battleship"
	"quintet/entities/codec"
	"quintet/netplay/replay"
)

// lastWordPatience is the longest wait for a peer to say that its fleet went
// down with ours. Some never close the connection.
const lastWordPatience = 5 * time.Second

// greet exchanges names: the client's first, whoever has the first shot.
func (d *Duel) greet(ctx context.Context) error {
	ours := message{nameKind, []byte(d.config.Player.Name)}
	if !d.config.Host {
		if err := d.link.send(ctx, ours); err != nil {
			return err
		}
	}
	theirs, err := d.expect(ctx, nameKind)
	if err != nil {
		return err
	}
	d.mutex.Lock()
	d.match.Setup.Players[d.them].Name = displayName(string(theirs.body))
	d.recorder = replay.NewRecorder(d.match)
	d.mutex.Unlock()
	if d.config.Host {
		return d.link.send(ctx, ours)
	}
	return nil
}

func (d *Duel) deploy(ctx context.Context) error {
	order, heard, err := d.decide(ctx)
	if heard != nil && heard.kind == shotKind && d.them == 0 {
		d.earlyShot = heard
		order, heard, err = d.decide(ctx)
	}
	switch {
	case err != nil:
		return err
	case heard != nil:
		return d.outOfPlace(*heard, "before the first shot was due")
	}
	d.step(ctx, order.Input(d.us), battleship.Order{Verb: battleship.Ready}.Input(d.them))
	return nil
}

// attack is our half of a round: our shot and their answer.
func (d *Duel) attack(ctx context.Context) error {
	chart := d.battle.Chart(d.us)
	if open := chart.Open(); open.Count() == 0 && d.battle.Round > 0 {
		_, sunk := d.battle.Sides[d.us].Score()
		return fmt.Errorf("%w: every column is empty, yet only %d of its %d vessels were sunk; check --zero-based and --result-by-kind",
			ErrImpossible, sunk, battleship.FleetSize)
	}
	order, heard, err := d.decide(ctx)
	switch {
	case err != nil:
		return err
	case heard != nil && d.concedes(*heard):
		return d.concede(ctx)
	case heard != nil:
		return d.outOfPlace(*heard, "when it was our turn")
	}
	d.step(ctx, order.Input(d.us))
	if err := d.link.send(ctx, d.config.Dialect.shot(order.Column)); err != nil {
		return err
	}
	reply, err := d.expect(ctx, answerKind)
	if err != nil {
		return err
	}
	if reply.kind == goneKind {
		return d.concede(ctx)
	}
	answer, err := d.config.Dialect.readAnswer(reply, order.Column, chart)
	if err == nil {
		d.step(ctx, battleship.Order{Verb: battleship.Reply, Answer: answer}.Input(d.them))
	}
	return err
}

// defend is their half of a round: their shot and our answer.
func (d *Duel) defend(ctx context.Context) error {
	shot, err := d.expect(ctx, shotKind)
	if err != nil {
		return err
	}
	if shot.kind == goneKind {
		return d.concede(ctx)
	}
	column, err := d.config.Dialect.readShot(shot)
	if err != nil {
		return err
	}
	d.step(ctx, battleship.Order{Verb: battleship.Fire, Column: column}.Input(d.them))
	theirs := d.battle.Sides[d.them].Shots
	return d.link.send(ctx, d.config.Dialect.answer(theirs[len(theirs)-1], &d.battle.Sides[d.us].Sea.Fleet))
}

// part ends the game. If our fleet is gone it says so where the answers have
// not, and hears the other side out, whose fleet may have gone in the same round.
func (d *Duel) part(ctx context.Context) error {
	_, announced := d.battle.Sides[d.them].Score()
	unannounced := d.battle.Sides[d.us].Beaten && announced < battleship.FleetSize
	if unannounced {
		_ = d.link.send(ctx, message{kind: goneKind}) // Our fleet is gone whether or not they hear of it.
	}
	if !unannounced && d.battle.Phase == battleship.Over {
		return nil
	}
	lastWord, err := d.link.receive(ctx, min(d.config.Timeout, lastWordPatience))
	if d.battle.Phase == battleship.Closing {
		if err == nil && lastWord.kind == goneKind {
			return d.concede(ctx)
		}
		d.step(ctx, battleship.Order{Verb: battleship.Stand}.Input(d.them))
	}
	return nil
}

// concedes reports whether a message ends the game: it may only between rounds.
func (d *Duel) concedes(m message) bool {
	return m.kind == goneKind && d.battle.Turn == 0 && d.battle.Round > 0
}

func (d *Duel) concede(ctx context.Context) error {
	d.step(ctx, battleship.Order{Verb: battleship.Concede}.Input(d.them))
	return nil
}

// decide returns our next order, or a message that came before the person gave one.
func (d *Duel) decide(ctx context.Context) (order battleship.Order, heard *message, err error) {
	if d.bot != nil {
		d.bot.Look(d.battle)
		err = codec.Load(d.bot.Think(ctx).Command, &order)
		return order, nil, err
	}
	select {
	case order = <-d.orders:
		return order, nil, nil
	case next := <-d.link.inbox:
		return order, &next.message, next.err
	case <-ctx.Done():
		return order, nil, ctx.Err()
	}
}

// expect returns the next message if it is of the wanted kind, or concedes the game.
func (d *Duel) expect(ctx context.Context, wanted kind) (message, error) {
	if early := d.earlyShot; early != nil {
		d.earlyShot = nil
		return *early, nil
	}
	m, err := d.link.receive(ctx, d.config.Timeout)
	switch {
	case errors.Is(err, ErrSilent):
		return m, fmt.Errorf("%w: %s did not come within %s; %s", err, wanted, d.config.Timeout, d.silenceAdvice(wanted))
	case err == nil && m.kind != wanted && !d.concedes(m):
		return m, d.outOfPlace(m, fmt.Sprintf("when %s was due", wanted))
	}
	return m, err
}

func (d *Duel) silenceAdvice(wanted kind) string {
	switch {
	case wanted == shotKind && d.battle.Round == 0 && d.them == 0:
		return "if it is waiting for ours, " + toggle("--host-first", d.config.Dialect.HostFirst) + ", or else a longer --timeout"
	case wanted == answerKind:
		return "it may have lost our shot, so try a longer --pause or --timeout"
	case wanted == nameKind && !isASCII(d.config.Player.Name):
		return "try a --name without accents, or a longer --timeout"
	}
	return "try a longer --timeout"
}

func (d *Duel) outOfPlace(m message, when string) error {
	err := fmt.Errorf("%w: it sent %s %s", ErrProtocol, m.kind, when)
	if m.kind == shotKind && d.recorder != nil && d.battle.Round == 0 && d.battle.Turn == 0 {
		return fmt.Errorf("%w; if it should fire first, %s", err, toggle("--host-first", d.config.Dialect.HostFirst))
	}
	return err
}

func isASCII(text string) bool { return len([]rune(text)) == len(text) }
