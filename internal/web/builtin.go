package web

// The cards and sentences of the elements are the server's own, so the bundle holds no
// copy of them, and a new language needs no new bundle. This file writes them as JavaScript.

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/message/languages"
	"github.com/puzzled/puzzled/internal/picture"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

// BuiltIn returns the lines that go before the elements' script. They hold the cards, the
// English sentences, and a function for each other language that imports its file.
func BuiltIn() string {
	cards := map[string]string{}
	for card := range freecell.Card(freecell.DeckSize) {
		cards[card.String()] = string(picture.Card(card, message.English()))
	}
	var loaders []string
	for _, catalog := range translations() {
		loaders = append(loaders, fmt.Sprintf("%q: () => import(%q)", catalog.Language, "./"+pathOf(catalog)))
	}
	builtIn := map[string]any{"cards": cards, "english": wordsOf(message.English())}
	return fmt.Sprintf("const BUILT_IN = %s;\nconst LANGUAGES = {%s};\n", asJSON(builtIn), strings.Join(loaders, ", "))
}

// LanguageFiles returns a module for each language but English, by its path from the elements' script.
var LanguageFiles = sync.OnceValue(func() fs.FS {
	modules := fstest.MapFS{} // the standard library's only file system in memory
	for _, catalog := range translations() {
		modules[pathOf(catalog)] = &fstest.MapFile{Data: fmt.Appendf(nil, "export default %s;\n", asJSON(wordsOf(catalog)))}
	}
	return modules
})

// translations returns every catalog but English, which is the first.
func translations() []*message.Catalog { return languages.All().Catalogs[1:] }

func pathOf(catalog *message.Catalog) string { return "assets/languages/" + catalog.Language + ".js" }

// notForBoards matches the keys of the messages that no board shows.
var notForBoards = regexp.MustCompile(`\.(preset|parameter|mistake|advice|picture|rules)\b`)

// wordsOf returns what api/js/src/board/built-in.ts calls Words.
func wordsOf(catalog *message.Catalog) map[string]any {
	trees := catalog.Trees()
	maps.DeleteFunc(trees, func(key string, _ message.Tree) bool { return notForBoards.MatchString(key) })
	return map[string]any{"language": catalog.Language, "messages": trees}
}

func asJSON(value any) []byte {
	data, _ := json.Marshal(value) // cannot fail for the types in this file
	return data
}
