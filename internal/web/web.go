// Package web holds what the server gives to browsers: the board elements, and the
// playground, which is a page around them. See docs/playground.md.
package web

import (
	"embed"
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"sync"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/message/languages"
	"github.com/puzzled/puzzled/internal/picture"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

var (
	//go:embed index.html assets
	files embed.FS
	// bundle is built from api/js and committed, so that building the server needs no Node.
	//go:embed embed.js
	bundle string
)

// Files holds index.html, to be served at /, and assets/**, at /assets/**.
var Files fs.FS = files

// Embed returns the script to serve at /embed.js.
var Embed = sync.OnceValue(func() []byte { return []byte(BuiltIn() + bundle) })

// notForBoards matches the keys of the messages that no board shows.
var notForBoards = regexp.MustCompile(`\.(preset|parameter|mistake|advice|picture|rules)\b`)

// BuiltIn returns the line of JavaScript that gives the elements their cards and sentences.
// They are the server's own, so the bundle holds no copy of them.
func BuiltIn() string {
	cards := map[string]string{}
	for card := range freecell.Card(freecell.DeckSize) {
		cards[card.String()] = string(picture.Card(card, message.English()))
	}
	messages := map[string]map[string]message.Tree{}
	for _, catalog := range languages.All().Catalogs {
		trees := catalog.Trees()
		maps.DeleteFunc(trees, func(key string, _ message.Tree) bool { return notForBoards.MatchString(key) })
		messages[catalog.Language] = trees
	}
	data, _ := json.Marshal(map[string]any{"cards": cards, "messages": messages}) // cannot fail for these types
	return "const BUILT_IN = " + string(data) + ";\n"
}
