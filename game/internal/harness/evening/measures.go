package evening

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"wilco/game/internal/harness/scenario"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
)

// An expectation is "expect rooms = 1" of the evening, or "expect seat 2 = 4" of machine 2.

var eveningMeasures = map[string]func(*run) int{
	"matches": func(r *run) int { return len(r.begun) },
	"running": func(r *run) int { return len(r.running()) },
	"rooms": func(r *run) int {
		if r.server != nil && r.isServing() {
			rooms, _ := r.server.process.hall.Size()
			return rooms
		}
		return len(slices.DeleteFunc(r.running(), func(p *process) bool { return !p.party.State().Hosting }))
	},
}

var machineMeasures = map[string]func(screen) int{
	"connected": func(s screen) int { return oneIf(s.Connected) },
	"lobby":     func(s screen) int { return oneIf(s.Stage == party.InLobby) },
	"host":      func(s screen) int { return s.process.run.machineOf(s.Lobby.Host).number },
	"organiser": func(s screen) int { return s.process.run.machineOf(s.Lobby.Organiser()).number },
	"present": func(s screen) int {
		return len(slices.DeleteFunc(slices.Clone(s.Lobby.Members), func(m lobby.Member) bool { return m.Away }))
	},
	"played": func(s screen) int { return s.Lobby.Played },
	"scored": func(s screen) int { // These are the matches that the standings give its name.
		if i := slices.IndexFunc(s.Lobby.Scores, func(score lobby.Score) bool { return score.Name == s.Self.Name }); i >= 0 {
			return s.Lobby.Scores[i].Played
		}
		return 0
	},
	"tables":   func(s screen) int { return len(s.Lobby.Tables) },
	"table":    func(s screen) int { return s.Self.Table + 1 },
	"followed": func(s screen) int { return len(s.process.followed) },
	"results": func(s screen) (results int) { // These are the matches that the standings give all the names.
		for _, score := range s.Lobby.Scores {
			results += score.Played
		}
		return results
	},
	"seat":   func(s screen) int { return s.Self.Seat + 1 }, // 0 means none.
	"called": func(s screen) int { return oneIf(s.Self.Called) },
	"place": func(s screen) int {
		place, _ := s.Lobby.Wait(s.Self.ID)
		return place
	},
	"playing":  ofGame(func(g *game) int { return oneIf(g.peer.Status().Playing) }),
	"watching": ofGame(func(g *game) int { return oneIf(!g.peer.Status().Playing) }),
	"players":  ofGame(func(g *game) int { return len(g.peer.Players()) }),
	"frame":    ofGame(func(g *game) int { return int(g.peer.Status().Confirmed) }),
	"world":    ofGame(func(g *game) int { return int(g.peer.World().Frame()) }),
	"paused":   ofGame(func(g *game) int { return oneIf(g.peer.Pause().Left > 0) }),
	"stall_ms": ofGame(func(g *game) int { return int(g.peer.Status().Stall.Milliseconds()) }),
	"crossed":  ofGame(func(g *game) int { return int(g.peer.Status().Self.Incarnation % lobby.IncarnationStep) }),
	"welcomed": ofGame((*game).welcomed),
	"awaited":  ofGame(func(g *game) int { return len(g.peer.Awaited()) }),
}

// welcomed returns the machine last said to have taken a seat, since this was last asked; or 0.
func (g *game) welcomed() (number int) {
	for _, message := range g.peer.TakeMessages(nil) {
		if message.Kind == match.SeatTaken {
			number, _ = strconv.Atoi(strings.TrimPrefix(message.Name, "M")) // Any other name is no machine's.
		}
	}
	return number
}

// ofGame measures 0 on a screen that shows no match.
func ofGame(measure func(*game) int) func(screen) int {
	return func(s screen) int {
		if s.game == nil {
			return 0
		}
		return measure(s.game)
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func checkExpectation(s step) error {
	if len(s.words) == 2 && scenario.IsRelation(s.words[1]) {
		ofEvening := eveningMeasures[s.words[0]] != nil && len(s.numbers) == 1
		ofMachine := machineMeasures[s.words[0]] != nil && len(s.numbers) == 2
		if ofEvening || ofMachine {
			return nil
		}
	}
	return errors.New("expect needs a known measure, perhaps a machine, one of < = >, and a number")
}

func (r *run) expect(s step) {
	var got int
	if len(s.numbers) == 1 {
		got = eveningMeasures[s.words[0]](r)
	} else if p := r.machine(s.numbers[0]).process; p != nil && p.hall == nil {
		got = machineMeasures[s.words[0]](p.screen())
	} else {
		r.failf("%q: that machine is not running", s.line)
	}
	want := s.numbers[len(s.numbers)-1]
	if !scenario.Holds(got, s.words[1], want) {
		r.failf("%q, but it was %d", s.line, got)
	}
}
