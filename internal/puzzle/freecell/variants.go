package freecell

import "slices"

// A variant is a named choice of rules, and of how the cards are dealt.
type variant struct {
	name, title string
	rules       rules
	dealtCells  []int  // the cells that the deal's last cards go to
	firstRow    []Card // cards that are taken out of the deck and dealt first
	differences string // from classic, for the player
}

// twosAndAces is 2C 2S 2H 2D AC AS AH AD.
var twosAndAces = []Card{4, 7, 6, 5, 0, 3, 2, 1}

var variants = []variant{
	{
		name: "classic", title: "FreeCell",
		rules: rules{columnCount: 8, cellCount: 4},
	},
	{
		name: "relaxed", title: "Relaxed FreeCell",
		rules:       rules{columnCount: 8, cellCount: 4, anyRun: true},
		differences: "A sorted run of any length moves as one, however little room there is.",
	},
	{
		name: "forecell", title: "ForeCell",
		rules: rules{columnCount: 8, cellCount: 4, kingsOnly: true}, dealtCells: []int{0, 1, 2, 3},
		differences: "All four cells start with a card in them, and an empty column takes only a king.",
	},
	{
		name: "bakers-game", title: "Baker's Game",
		rules:       rules{columnCount: 8, cellCount: 4, bySuit: true},
		differences: "Columns are built down by suit.",
	},
	{
		name: "bakers-game-kings", title: "Baker's Game, kings only",
		rules:       rules{columnCount: 8, cellCount: 4, bySuit: true, kingsOnly: true},
		differences: "Columns are built down by suit, and an empty column takes only a king.",
	},
	{
		name: "eight-off", title: "Eight Off",
		rules: rules{columnCount: 8, cellCount: 8, bySuit: true, kingsOnly: true}, dealtCells: []int{0, 2, 4, 6},
		differences: "There are eight cells, and four start with a card in them. " +
			"Columns are built down by suit, and an empty column takes only a king.",
	},
	{
		name: "seahaven", title: "Seahaven Towers",
		rules: rules{columnCount: 10, cellCount: 4, bySuit: true, kingsOnly: true}, dealtCells: []int{1, 2},
		differences: "There are ten columns, and two cells start with a card in them. " +
			"Columns are built down by suit, and an empty column takes only a king.",
	},
	{
		name: "relaxed-seahaven", title: "Relaxed Seahaven Towers",
		rules: rules{columnCount: 10, cellCount: 4, bySuit: true, kingsOnly: true, anyRun: true}, dealtCells: []int{1, 2},
		differences: "There are ten columns, and two cells start with a card in them. " +
			"Columns are built down by suit, an empty column takes only a king, and a sorted run of any length moves as one.",
	},
	{
		name: "challenge", title: "Challenge FreeCell",
		rules: rules{columnCount: 8, cellCount: 4}, firstRow: twosAndAces,
		differences: "The aces and twos are dealt first, so each lies under a whole column.",
	},
	{
		name: "super-challenge", title: "Super Challenge FreeCell",
		rules: rules{columnCount: 8, cellCount: 4, kingsOnly: true}, firstRow: twosAndAces,
		differences: "The aces and twos are dealt first, so each lies under a whole column. An empty column takes only a king.",
	},
}

var classic = &variants[0]

// Variants lists the names of the variants, classic first.
func Variants() []string {
	names := make([]string, len(variants))
	for i, v := range variants {
		names[i] = v.name
	}
	return names
}

// variantNamed returns nil if no variant has the name.
func variantNamed(name string) *variant {
	i := slices.IndexFunc(variants, func(v variant) bool { return v.name == name })
	if i < 0 {
		return nil
	}
	return &variants[i]
}

// hasPlainDeal reports whether the deal suits any number of columns and cells.
func (v *variant) hasPlainDeal() bool { return v.dealtCells == nil && v.firstRow == nil }
