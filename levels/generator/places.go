package generator

import "image"

var allPlaces = []*place{
	farmPlace, squarePlace, sidingPlace, ruinPlace, millPlace, chapelPlace, depotPlace,
	orchardPlace, quarryPlace, lookoutPlace, manorPlace, lodgePlace, bridgePlace, islandPlace, crossroadsPlace,
}

// Each place has its flag in the middle, and about as much cover on the west as on the east, so that it is fair by itself.
// A road meets it at each end of its middle row. The legend is in place.go.
var (
	farmPlace = &place{names: []string{"Farm", "Barn", "Dairy"}, rows: [placeHeight]string{
		`    ##O###O##  T `,
		`    #y_____c#d   `,
		` T  D_______D    `,
		`    ##O___O##    `,
		`  ll,,::c::,,,ff `,
		`  l ,::::::y:, f `,
		`=====:::::::=====`,
		` f ,:y:::::::,l  `,
		` ff ,,::::::,ll  `,
		`    ,#O#D#O#  y  `,
		`  y  D_____D     `,
		`     #c____O  T  `,
		`     ###O###     `,
	}}

	squarePlace = &place{names: []string{"Square", "Market", "Town Hall"}, landmark: "fountain", landmarkAt: image.Pt(8, 3), rows: [placeHeight]string{
		` ##O#D#   #D#O## `,
		` O____O+++O____# `,
		` #___c#+++#____O `,
		` ##D#O#+++#O#D## `,
		`  ++++++++++c++  `,
		` ++ll++++++++l++ `,
		`+++l+++++++++l+++`,
		` ++l++++++++ll++ `,
		`  +++cc++++++++  `,
		` T +++++++++++ T `,
		`   #O#D#O#D#O#   `,
		`   D____#____D   `,
		`   ###O###O###   `,
	}}

	sidingPlace = &place{names: []string{"Siding", "Halt", "Goods Yard"}, rows: [placeHeight]string{
		` ::::::::::::::: `,
		`!!RRRR!!!!!RRRR!!`,
		` ::::::::::::::: `,
		`  :cc++++++++d:  `,
		`  ++++ss+++c++++ `,
		` +++s++++++++s++ `,
		`++++s++++++++s+++`,
		` +++++c++ss+++++ `,
		`  :d++++++++cc:  `,
		`   :##O#D#O##:   `,
		`   :D_______D:   `,
		`    #c_____c#    `,
		`    ###O#O###    `,
	}}

	ruinPlace = &place{names: []string{"Ruin", "Priory", "Old Keep"}, rows: [placeHeight]string{
		`  t        T     `,
		`   #O#%  %#O#  T `,
		`   #+++::::+#    `,
		`   %+:::%::+O    `,
		`    ::::::::%    `,
		`  % :l::::::l:   `,
		`=====l::::::l====`,
		`   ::::::::::: % `,
		`   %::::c::::    `,
		`   O+::::::+%    `,
		` T #++%::+++#    `,
		`   ##O%  %O##  t `,
		`       T         `,
	}}

	millPlace = &place{names: []string{"Mill", "Granary"}, landmark: "windmill", landmarkAt: image.Pt(8, 1), rows: [placeHeight]string{
		` """"  ooo  T    `,
		`"""""  ooo  #O## `,
		`""""f  ooo  D__O `,
		` ffff ::::: #c_# `,
		`    c::::::c##D# `,
		`  l ::::::::: l  `,
		`==l=::::::::==l==`,
		`  l ::::::::: l  `,
		` #D##y::::cc     `,
		` #__O ::::  ffff `,
		` O__D   y  f"""""`,
		` ##O#       """""`,
		`    T       """" `,
	}}

	chapelPlace = &place{names: []string{"Chapel", "Churchyard"}, landmark: "belfry", landmarkAt: image.Pt(8, 0), rows: [placeHeight]string{
		`  T   +ooo+   T  `,
		`  ###O#ooo#O###  `,
		`  O___________O  `,
		`  ##O#D#_#D#O##  `,
		` l   +++++++   l `,
		` ll o+++++++o ll `,
		`====+++++++++====`,
		` ll  +++++++  ll `,
		` l o  +++++  o l `,
		` l   o +++ o   l `,
		` l T   +++   T l `,
		` lllll +++ lllll `,
		`        +        `,
	}}

	depotPlace = &place{names: []string{"Depot", "Fuel Dump", "Workshop"}, landmark: "watertower", landmarkAt: image.Pt(8, 10), rows: [placeHeight]string{
		`  ###O###O###O## `,
		`  #cc______c___# `,
		`  D____________D `,
		`  ##O##____##O## `,
		` :::::::::::::d: `,
		`::cc::s:::::WW:::`,
		`::::::s:::s::::::`,
		`:::WW:::::s::cc::`,
		` ::::::::::::::: `,
		` f:dd::ooo::::cf `,
		` f:d:::ooo::dd:f `,
		` f:::::ooo:::::f `,
		` fffff:::::fffff `,
	}}

	orchardPlace = &place{names: []string{"Orchard", "Cider House"}, rows: [placeHeight]string{
		` hhhhh    hhhhhh `,
		` h             h `,
		` h T  T  T  T  h `,
		`                 `,
		`   T  ll c  T    `,
		`  l ,,,,,,,,  l  `,
		`==l=,,,,,,,,,=l==`,
		`     ,,,,,,,     `,
		`   T  y  ll  T   `,
		`      #D#O#      `,
		` h T  O___O  T h `,
		` h    #O#D#    h `,
		` hhhh       hhhh `,
	}}

	quarryPlace = &place{names: []string{"Quarry", "Gravel Pit", "Kiln"}, rows: [placeHeight]string{
		`    ooo   oooo   `,
		`  oooo:::::ooooo `,
		` ooo::::%::::oo  `,
		`  o:::cc:::::::  `,
		`  ::::::::::%::  `,
		` :::o%:::::::o:: `,
		`:::::::::::::::::`,
		` :::o:::::::%o:: `,
		`  ::%::::WW::::  `,
		`   :::::::::::o  `,
		`  oo::#D#O#::ooo `,
		`  ooo:O__c#:oooo `,
		`   oo #####  o   `,
	}}

	lookoutPlace = &place{names: []string{"Lookout", "Redoubt", "Signal Post"}, landmark: "watchtower", landmarkAt: image.Pt(8, 1), rows: [placeHeight]string{
		`   T   ooo       `,
		`      :ooo:    T `,
		`    ss:ooo:ss    `,
		`   ss:::::::ss   `,
		`   s::c::::::s   `,
		` o  :::::::::    `,
		`====s:::::::s====`,
		`    :::::::::  o `,
		`   s::::::cc:s   `,
		`   ss:::::::ss   `,
		` T  ss:#D#:ss    `,
		`      :O_O:   t  `,
		`       ###       `,
	}}

	manorPlace = &place{names: []string{"Manor", "School", "Inn"}, landmark: "fountain", landmarkAt: image.Pt(8, 10), rows: [placeHeight]string{
		`  ##O##O#O##O##  `,
		`  O___#___#___O  `,
		`  D___D___D___D  `,
		`  ##O###D###O##  `,
		`    :::+++:::    `,
		` hh:ll+++++ll:hh `,
		`====:+++++++:====`,
		` hh:::+++++:::hh `,
		`   :ll:+++:ll:   `,
		`  T :::+++::: T  `,
		`    ///+++///    `,
		` hh ///+++/// hh `,
		` hhhh   +   hhhh `,
	}}

	lodgePlace = &place{names: []string{"Lodge", "Sawmill", "Clearing"}, rows: [placeHeight]string{
		` T  T    T   T   `,
		`      ##O##O#   T`,
		`T  t  D_____D t  `,
		`   cc #c__#O#    `,
		` T  ,,##D##,, T  `,
		`   ff,,,,,,,,c   `,
		`====,,,,,,,,,====`,
		`   c,,,,,,,,ff   `,
		` T  t,,cc,,,  T  `,
		`      ,,,,,t     `,
		`T  t  fffff    t `,
		`    T       T   T`,
		`  T     T        `,
	}}

	crossroadsPlace = &place{names: []string{"Crossroads"}, rows: [placeHeight]string{
		`                 `,
		`          T      `,
		`     ,,    l%l   `,
		`  dd l,,  ,,,l   `,
		`    l%,   ,,,    `,
		` WW       ff ff  `,
		`======     ======`,
		`  ff ff       WW `,
		`    ,,,   ,%l    `,
		`   l,,,  ,,l cc  `,
		`   l%l    ,,     `,
		`      T          `,
		`                 `,
	}}

	bridgePlace = &place{names: []string{"Bridge", "Toll Bridge"}, rows: [placeHeight]string{
		`                 `,
		`#O#D#            `,
		`O___O        T   `,
		`#O#D#       ss   `,
		` +++ss      +s++ `,
		`++++sBBcBBBB+++++`,
		`=++++BBBBBBB++++=`,
		`+++++BBBBcBBs++++`,
		` ++s+      ss+++ `,
		`   ss       #D#O#`,
		`   T        O___O`,
		`            #D#O#`,
		`                 `,
	}}

	islandPlace = &place{names: []string{"Island", "Ferry"}, landmark: "fountain", landmarkAt: image.Pt(8, 3), rows: [placeHeight]string{
		`   ,~~~~~~~~~,   `,
		` ,---,,...,,~~~, `,
		`,~--,.cc++ll,~~~,`,
		`~~~,.++++++l.,~~~`,
		`~~~,+s++++++++~~~`,
		`BBBB+s++++++++BBB`,
		`BBBB+++++++++BBBB`,
		`BBB++++++++s+BBBB`,
		`~~~++++++++s+,~~~`,
		`~~~,.l++++++.,~~~`,
		`,~~~,ll++cc.,--~,`,
		` ,~~~,,...,,---, `,
		`   ,~~~~~~~~~,   `,
	}}
)
