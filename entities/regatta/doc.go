// Package regatta is the referee of the QGL regatta and of its sea battle. It
// knows no file, no process and no captain: whoever commands a ship sees only
// messages, and answers with a command.
//
// One tick is one round, and it waits for every ship that is still sailing.
//
// A cockpit is sent [State.InitGame] once and [State.NextRound] each round;
// both marshal to the official JSON. [ParseReply] reads its answer. A seat's
// command is either [Orders], with the round's actions, or [Retire], which puts
// the ship out with a reason, so a replay needs no cockpit.
//
// [Muster] is the crew planner: it turns an [Intent] into legal actions and the
// [Drive] that they give. [Sailing.Round] predicts where a drive leads, by the
// referee's own movement routine.
//
// A scene draws [State.Course], [State.Vessels] and [State.Shots]. Each vessel's
// [Log] holds its last round, with every action and why any was ignored, and
// [State.Path] gives that round's substeps.
package regatta
