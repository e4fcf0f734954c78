package hud

import (
	"strconv"
	"strings"

	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/ui"
)

const groupWidth, groupHeight, groupGap = 58, 32, 3

// groups draws a button for each control group, and one that makes a group of the selection, in a row that stands
// on a point. It returns the top of the row. Until several units are selected there is none, and it takes no room.
func groups(u *ui.UI, c *field.Commander, corner canvas.Point) (top float64) {
	row := canvas.Rect{X: corner.X, Y: corner.Y - groupHeight - groupGap, W: u.Bounds().W, H: groupHeight}
	top = corner.Y
	next := func() canvas.Rect {
		top = row.Y
		return row.CutLeft(groupWidth+groupGap).Pad(groupGap/2.0, 0)
	}
	for i, key := range field.GroupKeys {
		var numbers []string
		for _, id := range c.Group(i) {
			numbers = append(numbers, strconv.Itoa(id.Slot()+1))
		}
		if numbers == nil {
			continue
		}
		button := ui.Button{
			ID: phrase.New("groups.group", "number", i+1), Label: strings.Join(numbers, "·"), Tight: true, On: c.IsGroupSelected(i),
			Hint: words.Text("groups.how", "key", input.KeyLabel(key)),
		}
		if !u.Button(next(), button) {
			continue
		}
		if u.In.Left.LongPress {
			c.ForgetGroup(i)
		} else {
			c.SelectGroup(i)
		}
	}
	if i, ok := c.FreeGroup(); ok && u.Button(next(), ui.Button{ID: "groups.make", Tight: true}) {
		c.StoreGroup(i)
	}
	return top
}
