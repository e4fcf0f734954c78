package commander

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A writtenOrder is one item of an answer, as the program wrote it.
type writtenOrder struct {
	Units  []float64 `json:"units"`
	Kind   string    `json:"kind"`
	X      *float64  `json:"x"`
	Y      *float64  `json:"y"`
	Target *float64  `json:"target"`
	Facing *float64  `json:"facing"`
	Stance string    `json:"stance"`
	Queued bool      `json:"queued"`
	Role   string    `json:"role"`
	Call   string    `json:"call"`
}

// A request is an order that makes sense, though it may yet be refused.
type request struct {
	sim.Order
	units  []int
	target *int
}

const byteOrderMark = "\ufeff"

// trimLine removes a byte order mark, and the white space at either end.
func trimLine(line []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark)))
}

// parseAnswer reads a line. JSON's null is a list of no orders.
func parseAnswer(line []byte) ([]request, error) {
	var written []writtenOrder
	var wrongType *json.UnmarshalTypeError
	if err := json.Unmarshal(trimLine(line), &written); errors.As(err, &wrongType) && wrongType.Field != "" {
		return nil, fmt.Errorf("%q cannot be this %.30s", wrongType.Field, wrongType.Value)
	} else if err != nil {
		return nil, errors.New("an answer is a JSON list of orders on one line, and anything else belongs on standard error")
	}
	requests := make([]request, len(written))
	for i, w := range written {
		var err error
		if requests[i], err = w.request(); err != nil {
			return nil, fmt.Errorf("order %d: %w", i+1, err)
		}
	}
	return requests, nil
}

func (w writtenOrder) request() (r request, err error) {
	r = request{Order: sim.Order{Target: sim.NoUnit, Queued: w.Queued}}
	for _, number := range w.Units {
		id, err := wholeID("units", number)
		if err != nil {
			return r, err
		}
		r.units = append(r.units, id)
	}
	if r.Kind, err = named("kind", w.Kind, sim.OrderMove, sim.OrderKinds-1); err != nil {
		return r, err
	}
	if w.Units == nil && r.Kind != sim.OrderCall {
		return r, errors.New(`it needs "units", a list of ids`)
	}
	switch r.Kind {
	case sim.OrderStop, sim.OrderRetreat:
		return r, nil
	case sim.OrderStance:
		r.Stance, err = named("stance", w.Stance, sim.Stand, sim.Prone)
		return r, err
	case sim.OrderRole:
		r.Role, err = named("role", w.Role, sim.Rifleman, sim.RoleCount-1)
		return r, err
	case sim.OrderCall:
		if r.Call, err = named("call", w.Call, sim.Barrage, sim.CallCount-1); err != nil {
			return r, err
		}
	case sim.OrderAttack, sim.OrderSpecial:
		if w.Target != nil {
			r.target = new(0)
			if *r.target, err = wholeID("target", *w.Target); err != nil {
				return r, err
			}
		}
	}
	if w.X != nil && w.Y != nil {
		r.Point = fixedpoint.Vec{X: scalar(*w.X), Y: scalar(*w.Y)}
	} else if r.target == nil {
		return r, fmt.Errorf(`%v needs "x" and "y"`, r.Kind)
	}
	if w.Facing != nil {
		r.Faced, r.Facing = true, fixedpoint.Degrees(int(math.Round(math.Mod(*w.Facing, fullTurn))))
	}
	return r, nil
}

// wholeID reads a unit's id. JSON has one kind of number, so 3.0 is 3.
func wholeID(field string, number float64) (int, error) {
	if number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, fmt.Errorf("%q has %v, which is not a unit's id", field, number)
	}
	return int(number), nil
}

func scalar(tiles float64) fixedpoint.Scalar {
	return fixedpoint.Scalar(min(max(tiles, 0), levels.MaxSide) * float64(fixedpoint.One))
}

// named returns the value between first and last that has a name.
func named[T interface {
	~uint8
	fmt.Stringer
}](field, name string, first, last T) (T, error) {
	var names []string
	for value := first; value <= last; value++ {
		if strings.EqualFold(value.String(), name) {
			return value, nil
		}
		names = append(names, value.String())
	}
	return first, fmt.Errorf("the %s %.20q is not one of %s", field, name, strings.Join(names, ", "))
}
