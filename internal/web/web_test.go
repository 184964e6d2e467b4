package web_test

import (
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/message/languages"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/web"
)

// The page is played in a browser by `npm test`. This is the part of that which
// needs no Node: the binary holds every file that the page asks for, and no other.
func TestFilesAreThoseThatThePageNames(t *testing.T) {
	reference := regexp.MustCompile(`['"](/assets/[\w/.-]+)|(?m:^import .* from '([^']+)')`)
	named := map[string]bool{"index.html": true}
	for queue := []string{"index.html"}; len(queue) > 0; queue = queue[1:] {
		content, err := fs.ReadFile(web.Files, queue[0])
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range reference.FindAllStringSubmatch(string(content), -1) {
			name := strings.TrimPrefix(match[1], "/")
			if name == "" {
				name = path.Join(path.Dir(queue[0]), match[2])
			}
			if name != "embed.js" && !named[name] {
				named[name] = true
				queue = append(queue, name)
			}
		}
	}

	err := fs.WalkDir(web.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !named[name] {
			t.Errorf("%s is embedded, but nothing names it", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// The bundle reads its cards and sentences from a constant, which must come before it.
func TestTheEmbeddedScriptHasTheCardsAndEnglish(t *testing.T) {
	first, bundle, _ := strings.Cut(string(web.Embed()), ";\n")
	var builtIn struct {
		Cards   map[string]string
		English struct{ Messages map[string]any }
	}
	if err := json.Unmarshal([]byte(strings.TrimPrefix(first, "const BUILT_IN = ")), &builtIn); err != nil {
		t.Fatal(err)
	}
	testkit.Same(t, "the cards", len(builtIn.Cards), 52)
	testkit.Same[any](t, "a label", builtIn.English.Messages["board.undo.name"], []any{"Undo"})
	testkit.Same(t, "whether the bundle uses them", strings.Contains(bundle, "BUILT_IN"), true)
}

func TestEachOtherLanguageIsAFileThatTheScriptImports(t *testing.T) {
	script := string(web.Embed())
	for _, catalog := range languages.All().Catalogs[1:] {
		t.Run(catalog.Language, func(t *testing.T) {
			name := "assets/languages/" + catalog.Language + ".js"
			module, err := fs.ReadFile(web.Files, name)
			if err != nil {
				t.Fatal(err)
			}
			sentence, notice := catalog.Messages["board.stuck"], catalog.Messages["notice.set-aside"]
			testkit.Same(t, "whether the script imports the file", strings.Contains(script, `import("./`+name), true)
			testkit.Same(t, "whether the file has a sentence", strings.Contains(string(module), sentence), true)
			testkit.Same(t, "whether the script has it", strings.Contains(script, sentence), false)
			testkit.Same(t, "whether the script has a notice", strings.Contains(script, notice), false)
			testkit.Same(t, "whether the file has it", strings.Contains(string(module), notice), true)
		})
	}
}
