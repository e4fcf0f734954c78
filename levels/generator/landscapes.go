package generator

import (
	"slices"
	"strings"

	"wilco/levels"
)

// A landscape is a kind of country. Wherever it lists choices, one that is listed twice is twice as likely.
type landscape struct {
	about string
	// endings, lands, walls and weathers are choices with spaces between them. An ending is that of the map's name.
	endings, lands, walls, weathers string
	// features are what may cross the map.
	features []feature
	// borders are what its fields may have round them.
	borders []levels.Prop
	// places are at least five, which is what an assault needs.
	places []*place
	// large pieces are placed first, and small ones in the room that is left.
	large, small []*piece
	// stray is what stands about by itself. The first also stands round the edge.
	stray []levels.Prop
	// sea lies along one edge, and a yard of gravel under all but the edges.
	sea, yard bool
}

type feature uint8

const (
	noFeature feature = iota
	riverFeature
	railFeature
)

var landscapes = []*landscape{
	{
		about:   "A river valley: hold the bridges, or wade a ford and come from behind.",
		endings: "ford bridge wade mere brook", lands: "meadow meadow autumn", walls: "brick stone", weathers: "clear clear rain mist",
		features: []feature{riverFeature},
		borders:  []levels.Prop{levels.Hedge, levels.Hedge, levels.Fence},
		places:   []*place{millPlace, farmPlace, chapelPlace, orchardPlace, manorPlace, squarePlace},
		large:    []*piece{cropPiece, cropPiece, ploughPiece, orchardPiece, housePiece, housePiece, housePiece},
		small:    []*piece{housePiece, housePiece, wallPiece, wallPiece, hedgePiece, copsePiece},
		stray:    []levels.Prop{levels.Tree, levels.Tree, levels.Tree, levels.Tree, levels.Stump},
	},
	{
		about:   "Farm country: hedges cut the sight short, and a squad can lie hidden in the crops.",
		endings: "field stead acre ley croft", lands: "autumn autumn meadow", walls: "timber", weathers: "clear clear leaves",
		features: []feature{noFeature, noFeature, noFeature, riverFeature},
		borders:  []levels.Prop{levels.Hedge, levels.Hedge, levels.Hedge, levels.Fence},
		places:   []*place{farmPlace, millPlace, orchardPlace, ruinPlace, manorPlace},
		large:    []*piece{cropPiece, cropPiece, cropPiece, ploughPiece, ploughPiece},
		small:    []*piece{paddockPiece, paddockPiece, housePiece, hedgePiece, pondPiece, wallPiece},
		stray:    []levels.Prop{levels.Tree, levels.Tree, levels.Tree, levels.Tree, levels.Haystack},
	},
	{
		about:   "A works and its railway: long lanes between the wagons, and fuel that should not be shot at.",
		endings: "works forge pit gate delph", lands: "cinder", walls: "iron iron concrete", weathers: "clear clear rain",
		features: []feature{railFeature}, yard: true,
		borders: []levels.Prop{levels.Fence},
		places:  []*place{sidingPlace, depotPlace, quarryPlace, lookoutPlace, squarePlace},
		large:   []*piece{shedPiece, shedPiece, shedPiece, sidingPiece, housePiece, dumpPiece},
		small:   []*piece{dumpPiece, dumpPiece, sidingPiece, housePiece, postPiece, wallPiece, pondPiece},
		stray:   []levels.Prop{levels.Tree, levels.Tree, levels.Tree, levels.Rubble, levels.Scorch},
	},
	{
		about:   "High moor: long sight, stone walls, and little else to hide behind.",
		endings: "moor fell heath tor scar", lands: "heath heath snow", walls: "stone concrete", weathers: "clear clear mist",
		features: []feature{noFeature, noFeature, riverFeature},
		borders:  []levels.Prop{levels.LowWall},
		places:   []*place{ruinPlace, lookoutPlace, quarryPlace, chapelPlace, farmPlace},
		large:    []*piece{ploughPiece, cropPiece, cropPiece, paddockPiece, pondPiece, ruinPiece, housePiece, woodPiece},
		small:    []*piece{cragPiece, wallPiece, wallPiece, ruinPiece, postPiece, paddockPiece},
		stray:    []levels.Prop{levels.Tree, levels.Rock, levels.Rock, levels.Stump},
	},
	{
		about:   "A low coast: the sea guards one flank, and the reeds hide whoever keeps still.",
		endings: "haven sands wick ness mouth", lands: "shore", walls: "concrete timber", weathers: "clear clear mist rain",
		features: []feature{noFeature, riverFeature}, sea: true,
		borders: []levels.Prop{levels.Fence, levels.LowWall},
		places:  []*place{lookoutPlace, depotPlace, ruinPlace, squarePlace, millPlace},
		large:   []*piece{reedPiece, cropPiece, cropPiece, ploughPiece, shedPiece, housePiece, housePiece},
		small:   []*piece{housePiece, postPiece, cragPiece, wallPiece, reedPiece},
		stray:   []levels.Prop{levels.Tree, levels.Rock, levels.Stump},
	},
	{
		about:   "Forest: the roads are quick and watched, and the way through the trees is neither.",
		endings: "wood holt shaw hurst den", lands: "snow snow autumn meadow", walls: "timber stone", weathers: "clear clear mist",
		features: []feature{noFeature, noFeature, riverFeature, railFeature},
		borders:  []levels.Prop{levels.Fence, levels.LowWall},
		places:   []*place{lodgePlace, ruinPlace, chapelPlace, lookoutPlace, quarryPlace, manorPlace},
		large:    []*piece{woodPiece, woodPiece, woodPiece, ploughPiece, housePiece, pondPiece},
		small:    []*piece{copsePiece, copsePiece, housePiece, cragPiece, wallPiece, paddockPiece},
		stray:    []levels.Prop{levels.Tree, levels.Tree, levels.Tree, levels.Stump},
	},
	{
		about:   "A small town: the fight goes from house to house, and a walker must keep to the streets.",
		endings: "bury ton minster chester ham", lands: "meadow meadow autumn snow", walls: "brick brick stone", weathers: "clear clear rain",
		features: []feature{noFeature, riverFeature, riverFeature, railFeature},
		borders:  []levels.Prop{levels.LowWall, levels.Hedge, levels.Fence},
		places:   []*place{squarePlace, chapelPlace, manorPlace, sidingPlace, depotPlace},
		large:    []*piece{housePiece, housePiece, housePiece, cropPiece, ploughPiece, orchardPiece, shedPiece},
		small:    []*piece{housePiece, housePiece, ruinPiece, paddockPiece, wallPiece, hedgePiece},
		stray:    []levels.Prop{levels.Tree},
	},
}

// beginnings are those of the maps' names.
const beginnings = `Aln Arden Ash Bar Bel Birk Bran Bray Cal Carn Cold Crane Dal Dor Dun Eld Esk Fal Fern Gar Glen Grey Hal Harn
	Hazel Hol Ing Kel Kings Lang Lark Lin Mar Mel Mor Nether Oak Orm Otter Pen Raven Rook Sal Sedge Stan Tal Thorn Ull Var Wen Wil Wolf Yar`

func pickWord(d dice, words string) string { return pick(d, strings.Fields(words)...) }

func (l *landscape) name(d dice) string { return pickWord(d, beginnings) + pickWord(d, l.endings) }

// narrowed returns the landscape with one kind of large piece that is far more common than the rest, which is last, and one kind of border. So each map has an idea of its own.
func (l landscape) narrowed(d dice) *landscape {
	if slices.Contains(l.large, housePiece) {
		l.large = slices.Concat(l.large, []*piece{wingedPiece})
	}
	l.large = slices.Concat(l.large, slices.Repeat([]*piece{pick(d, l.large...)}, len(l.large)))
	l.borders = []levels.Prop{pick(d, l.borders...)}
	return &l
}

// scenery is never that of night, which would change the rules.
func (l *landscape) scenery(d dice) levels.Scenery {
	s := levels.Scenery{
		Land: pickWord(d, l.lands), Walls: pickWord(d, l.walls), Weather: pickWord(d, l.weathers),
		Light: pickWord(d, "day day day overcast dawn dusk"),
	}
	if s.Land == "snow" {
		s.Weather = pickWord(d, "clear snow")
	}
	return s
}
