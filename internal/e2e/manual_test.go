//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// A page's console blocks make one shell session. Lines that begin with "$ ",
// and indented ones after them, are typed; the others must be what is printed.
func TestTheManualsExamplesAreTrue(t *testing.T) {
	t.Parallel()
	server, _ := start(t, "--database-url="+pgtest.URL(t))
	checked := apitest.Proxy(server.Addr(), t.Errorf)
	defer checked.Close()

	for _, page := range []string{"README.md", "docs/curl.md"} {
		text, err := os.ReadFile("../../" + page)
		testkit.Check(t, err)
		var script, want string
		for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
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
		shell.Dir = t.TempDir()
		got, err := shell.CombinedOutput()
		if diff := cmp.Diff(want, string(got)); err != nil || diff != "" || want == "" {
			t.Errorf("%s, which needs bash, curl and jq: %v (-shown +printed):\n%s", page, err, diff)
		}
	}
}
