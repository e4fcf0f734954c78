package evening

import (
	"cmp"
	"slices"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// drawFriends lets a member choose with whom to stay in a team. It reports whether the page has been closed.
func drawFriends(a *shell.App, d *driver.Driver, s *driver.State) bool {
	u, self := a.UI, s.Self
	room, back := a.Panel(words.Text("friends.friends"), 620, 620)
	room.CutTop(u.Paragraph(words.Text("friends.note"), room, ui.Small) + 4)
	others := slices.DeleteFunc(slices.Clone(s.Lobby.Members), func(m lobby.Member) bool { return m.ID == self.ID || m.Spectator })
	rank := func(m lobby.Member) int { // Those who have asked for this member come first.
		if m.Friends.Has(self.ID) {
			return 0
		}
		return 1
	}
	slices.SortFunc(others, func(a, b lobby.Member) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(lobby.FoldName(a.Name), lobby.FoldName(b.Name)))
	})
	u.List("friends", u.Well(room), len(others), func(i int, row canvas.Rect) {
		m := others[i]
		if u.Row(row, phrase.New("room-panel.person", "name", m.Name)) {
			d.Wish(lobby.Wish{Friends: new(self.Friends.Toggled(m.ID))})
		}
		var note string
		switch {
		case self.StaysWith(m):
			note = words.Text("friends.together")
		case self.Friends.Has(m.ID):
			note = words.Text("friends.asked")
		case m.Friends.Has(self.ID):
			note = words.Text("friends.asks")
		}
		u.Light(row.CutLeft(32).Centre(), ui.Phosphor, self.Friends.Has(m.ID))
		u.Label(note, row.CutRight(row.W/2).Pad(8, 0), ui.Small.Aligned(canvas.Right).In(ui.Lamp))
		u.Label(m.Name, row, ui.Body)
	})
	return back
}
