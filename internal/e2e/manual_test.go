//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

const readme = "../../README.md"

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// A page's console blocks make one shell session. Lines that begin with "$ ",
// and indented ones after them, are typed; the others must be what is printed.
func TestTheManualsExamplesAreTrue(t *testing.T) {
	t.Parallel()
	testkit.NeedPrograms(t, "bash", "curl", "jq")
	server, _ := start(t, "--database-url="+pgtest.URL(t))
	checked := apitest.Proxy(server.Addr(), t.Errorf)
	defer checked.Close()

	for _, page := range append(testkit.Must(filepath.Glob("../../docs/*.md"))(t), readme) {
		blocks := consoleBlock.FindAllStringSubmatch(string(testkit.Must(os.ReadFile(page))(t)), -1)
		if len(blocks) == 0 && page != readme {
			continue
		}
		var script, want string
		for _, block := range blocks {
			typing := false
			for line := range strings.Lines(block[1]) {
				if typing = strings.HasPrefix(line, "$ ") || typing && strings.HasPrefix(line, "  "); typing {
					script += line[2:]
				} else {
					want += line
				}
			}
		}
		shell := exec.Command("bash", "-euo", "pipefail", "-c", strings.ReplaceAll(script, "http://127.0.0.1:8080", checked.URL))
		shell.Dir, shell.Env = t.TempDir(), append(os.Environ(), "PATH="+filepath.Dir(program)+":"+os.Getenv("PATH"))
		got, err := shell.CombinedOutput()
		if diff := cmp.Diff(want, string(got)); err != nil || diff != "" || want == "" {
			t.Errorf("%s: %v (-shown +printed):\n%s", page, err, diff)
		}
	}
}
