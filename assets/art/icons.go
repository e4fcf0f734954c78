package art

import "math"

// Icons are white, and fit a square of 24 points.
var icons = func() map[string]subject {
	all := map[string]subject{}
	for name, forms := range iconShapes() {
		all["icon-"+name] = subject{w: 28, h: 28, variants: 1, paint: func(s *sheet, _ int) { s.flat(white, union(forms...)) }}
	}
	return all
}()

// path is a line through points, given as x and y in turn.
func path(radius float64, xy ...float64) shape {
	var parts []shape
	for i := 2; i < len(xy); i += 2 {
		parts = append(parts, rod(xy[i-2], xy[i-1], xy[i], xy[i+1], radius))
	}
	return union(parts...)
}

func spokes(count int, form shape) shape {
	var parts []shape
	for i := range count {
		parts = append(parts, form.placed(0, 0, 2*math.Pi*float64(i)/float64(count)))
	}
	return union(parts...)
}

func iconShapes() map[string][]shape {
	bullet := func(x float64) shape { return union(box(x, 3.5, 5, 12, 0.5), taper(x, -3, x, -9, 2.5, 0.8)) }
	shell := func(x, y float64) shape {
		return union(taper(x, y-2, x, y+7, 2.8, 0.7), polygon(x-3.4, y-9, x+3.4, y-9, x, y-2))
	}
	arrow := union(rod(-9, 0, 3, 0, 2), polygon(1, -7.5, 11, 0, 1, 7.5))
	shield := polygon(-8, -8, 0, -10.5, 8, -8, 7.5, 3, 0, 10.5, -7.5, 3)
	sights := []shape{disc(0, 0, 7.5).edge(2.4), spokes(4, rod(5, 0, 11, 0, 1.2)), disc(0, 0, 1.8)}
	waves := union(disc(0, 0, 6).edge(2), disc(0, 0, 10.5).edge(2))
	missile := union(taper(1, 0, 11, 0, 4.6, 1), rod(-8, 0, 0, 0, 2), polygon(-12, -5.5, -4, 0, -12, 5.5)).placed(0, 0, -math.Pi/4)
	return map[string][]shape{
		"rifleman":  {path(2.3, -8.5, 0, 0, -7.5, 8.5, 0), path(2.3, -8.5, 8, 0, 0.5, 8.5, 8)},
		"gunner":    {bullet(-7.5), bullet(0), bullet(7.5)},
		"sniper":    sights,
		"rocketeer": {missile},
		"medic":     {cross(10, 3.5)},
		"walker":    {box(-1, -5.5, 15, 9, 2.5), rod(4, -6, 11, -6, 1.4), path(1.7, -4, -2, -8, 4, -6, 10, -3, 10), path(1.7, 2, -2, 1, 4, 5, 10, 8, 10)},

		"move":    {arrow},
		"attack":  sights,
		"grenade": {oval(0, 3, 7, 8).without(union(box(0, 1, 20, 1, 0), box(0, 5.5, 20, 1, 0), box(0, 4, 1, 16, 0))), box(0, -7, 5, 5, 1), path(1, 2, -9, 7, -8, 10, -1)},
		"deploy":  {disc(0, 9, 19).within(polygon(0, 9, -13, -9, 0, -14, 13, -9)).without(disc(0, 9, 13).edge(1.6)).without(disc(0, 9, 7).edge(1.6))},
		"smoke":   {disc(-6, 3, 5), disc(0, -3, 6.5), disc(6.5, 3, 5), box(0, 5, 13, 6, 0)},
		"cannon":  {spokes(8, taper(0, 0, 11, 0, 4, 0.4)).without(disc(0, 0, 2.5))},
		"barrage": {shell(-8, -3), shell(0, 1), shell(8, -3), rod(-10, 11, 10, 11, 1)},
		"flare":   {spokes(8, rod(6, 0, 9, 0, 1.1)).placed(0, -2, 0), disc(0, -2, 3.6), rod(0, 7, 0, 12, 0.8)},
		"call":    {rod(0, 0, 0, 11, 1.4), disc(0, -3, 2.6), waves.placed(0, -3, 0).within(union(polygon(0, -3, -14, -13, -14, 7), polygon(0, -3, 14, -13, 14, 7)))},
		"stand":   {disc(0, -8.5, 2.8), rod(0, -3, 0, 3, 2.6), path(1.5, -3.5, 11, -1, 3, 1, 3, 3.5, 11), rod(0, -3, 9, -4, 1.2)},
		"crouch":  {disc(0, -4.5, 2.8), rod(-1, 0.5, -3, 5, 2.6), path(1.5, -8, 10.5, -2, 10.5, -3, 5, 4, 5, 4, 10.5), rod(0, 0.5, 10, -0.5, 1.2)},
		"prone":   {disc(4, 2.5, 2.8), rod(1, 7, -4, 8, 2.5), rod(-4, 8.5, -11, 9, 1.5), rod(3, 8, 11.5, 5.5, 1.2)},
		"face":    {disc(0, 8, 13).within(disc(0, -8, 13)).edge(2), disc(0, 0, 3)},
		"stop":    {box(0, 0, 16, 16, 2.5)},
		"retreat": {polygon(-11, -3.5, -3, -10.5, -3, 3.5), disc(2, 3, 6.5).edge(3.4).within(box(8, 3, 12, 24, 0)), rod(-4, -3.5, 2, -3.5, 1.7), rod(-5, 9.5, 2, 9.5, 1.7)},
		"queue":   {path(1.2, -8, 7, -2, -5, 8, 2), disc(-8, 7, 3), disc(-2, -5, 3), disc(8, 2, 3)},
		"all":     {spokes(5, disc(0, -7.5, 3.4))},
		"ping":    {taper(0, -4, 0, 10, 7, 0.6).without(disc(0, -4, 3))},
		"chat":    {box(0, -2, 21, 15, 4).without(union(disc(-5, -2, 1.5), disc(0, -2, 1.5), disc(5, -2, 1.5))), polygon(-6, 4, 1, 4, -7, 11)},

		"shield":        {shield},
		"half-shield":   {shield.edge(1.8), shield.within(box(0, 8, 24, 16, 0))},
		"broken-shield": {shield.within(polygon(-12, -12, 1, -12, -3, -3, 2, 2, -2, 12, -12, 12)).placed(-2.4, 0, -0.16), shield.without(polygon(-12, -12, 1, -12, -3, -3, 2, 2, -2, 12, -12, 12)).placed(2.4, 0.5, 0.16)},
		"bullet":        {bullet(0).placed(1, 0, math.Pi/2)},
		"flag":          {rod(-7, -10, -7, 11, 1.3), polygon(-6, -10, 10, -8, 5, -4, 10, 1, -6, 1)},
		"warning":       {polygon(0, -9, 10, 8, -10, 8).grown(1.5).without(union(rod(0, -3.5, 0, 2, 1.4), disc(0, 6, 1.5)))},
		"pinned":        {path(2, -8, -9, 0, -2, 8, -9), path(2, -8, -1, 0, 6, 8, -1), rod(-9, 10.5, 9, 10.5, 1.3)},
		"unknown":       {disc(0, -4, 5).edge(3).without(box(-5, 1, 9, 10, 0)), rod(0, 1, 0, 4, 1.5), disc(0, 9.5, 2)},
		"star":          {spokes(5, polygon(0, -11.5, 3.6, -2, -3.6, -2)), disc(0, 0, 4)},
		"radio":         {waves.within(union(polygon(0, 0, -14, -12, -14, 12), polygon(0, 0, 14, -12, 14, 12))), disc(0, 0, 2.6)},
		"person":        {disc(0, -5, 5), box(0, 8, 19, 13, 6).within(box(0, 0, 24, 21, 0))},
		"bot":           {box(0, 2, 19, 15, 3.5).without(union(disc(-4, 0.5, 2.2), disc(4, 0.5, 2.2), box(0, 6, 8, 1.3, 0))), rod(0, -5, 0, -9, 1), disc(0, -9.5, 2)},
		"book":          {polygon(-11, -8, -1, -6, -1, 9, -11, 7), polygon(11, -8, 1, -6, 1, 9, 11, 7)},
		"mesh":          {spokes(5, union(disc(0, -9, 2.8), rod(0, -9, 5.3, 7.3, 0.7)))},
		"gear":          {union(disc(0, 0, 8), spokes(8, box(8, 0, 6, 4, 1))).without(disc(0, 0, 3.6))},
		"lock":          {box(0, 4, 17, 13, 2).without(rod(0, 3, 0, 6, 1.4)), rod(0, -5, 0, 0, 5).edge(2.4).within(box(0, -8, 20, 12, 0))},
		"menu":          {rod(-8, -7, 8, -7, 1.5), rod(-8, 0, 8, 0, 1.5), rod(-8, 7, 8, 7, 1.5)},
		"play":          {polygon(-6, -9, 9, 0, -6, 9)},
		"pause":         {box(-4.5, 0, 5, 18, 1), box(4.5, 0, 5, 18, 1)},
		"check":         {path(2, -8, 1, -2.5, 7, 8.5, -7)},
		"close":         {rod(-7, -7, 7, 7, 1.8), rod(-7, 7, 7, -7, 1.8)},
		"left":          {path(2, 3.5, -8, -4.5, 0, 3.5, 8)},
		"right":         {path(2, -3.5, -8, 4.5, 0, -3.5, 8)},
		"save":          {rod(0, -10, 0, 0, 1.8), polygon(-6.5, -2, 6.5, -2, 0, 5.5), path(1.3, -9, 5, -9, 10, 9, 10, 9, 5)},
		"copy":          {box(2.5, 2.5, 13, 15, 2).edge(2.2), path(1.1, -8.5, 5, -8.5, -9.5, 4, -9.5)},
		"share":         {disc(-6.5, 0, 3.6), disc(6.5, -7, 3.6), disc(6.5, 7, 3.6), path(1.1, 6.5, -7, -6.5, 0, 6.5, 7)},
		"bin":           {box(0, 3.5, 14, 15, 2).without(union(rod(-2.5, 0, -2.5, 7, 1), rod(2.5, 0, 2.5, 7, 1))), rod(-8.5, -7, 8.5, -7, 1.3), box(0, -9, 6, 3, 1)},
		"camera":        {box(-3, 0, 15, 13, 2.5), polygon(4, 0, 11, -6, 11, 6)},
	}
}
