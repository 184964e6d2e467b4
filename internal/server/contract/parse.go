package contract

import (
	"bytes"
	"encoding/json"
	"errors"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/puzzled/puzzled/internal/refusal"
)

// parse reads a body as JSON. An empty one means {}.
func parse(body []byte) (any, error) {
	if len(body) > 0 && body[0] >= 0xEF { // perhaps a byte-order mark, as Windows saves files
		if decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), body); err == nil {
			body = decoded
		}
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return map[string]any{}, nil
	}
	var value any
	err := json.Unmarshal(body, &value)
	if err == nil {
		return value, nil
	}
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return nil, refusal.Member("", "The body holds a number that is too large. Integers stay below 2^53.")
	}
	before := body[:syntax.Offset]
	line, column := 1+bytes.Count(before, []byte("\n")), len(before)-1-bytes.LastIndexByte(before, '\n')
	return nil, refusal.Member("", `The body is not JSON: %v at line %d, column %d. Send an object such as {"name": "value"}.`, syntax, line, column).
		With(refusal.Params{"line": line, "column": column})
}
