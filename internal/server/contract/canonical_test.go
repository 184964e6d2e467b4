package contract_test

import (
	"encoding/json"
	"testing"

	"github.com/puzzled/puzzled/internal/server/contract"
	"github.com/puzzled/puzzled/internal/testkit"
)

func FuzzCanonicalIsWhatMarshalGives(f *testing.F) {
	f.Add(`{"moves": [{"to": "cell", "card": "6S", "index": 0}, {}], "b": [], "a": [null, true, false]}`)
	f.Add(`[1, 2.0, 0, -0, -3, 0.5, 2147483648, 9007199254740993, 1e21, 1e-7]`)
	f.Add(`{"<": ">", "&": "\"", "\\": "\n", "é": "\u2028", "\u007f": "\ud800", "": " ~"}`)
	f.Fuzz(func(t *testing.T, text string) {
		var value any
		if json.Unmarshal([]byte(text), &value) == nil {
			testkit.Same(t, text, string(contract.Canonical(value)), string(testkit.Must(json.Marshal(value))(t)))
		}
	})
}
