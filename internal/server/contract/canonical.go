package contract

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// Canonical writes a checked body, or a part of one, with its members sorted, its
// numbers plain, and no white space. Hashes of it are stored, so it gives just
// what json.Marshal does. It only spares every move that function's reflection.
func Canonical(value any) json.RawMessage { return appendCanonical(make([]byte, 0, 64), value) }

func appendCanonical(text []byte, value any) []byte {
	switch value := value.(type) {
	case map[string]any:
		names := make([]string, 0, 8)
		for name := range value {
			names = append(names, name)
		}
		slices.Sort(names)
		text = append(text, '{')
		for i, name := range names {
			text = appendCanonical(append(appendString(appendComma(text, i), name), ':'), value[name])
		}
		return append(text, '}')
	case []any:
		text = append(text, '[')
		for i, item := range value {
			text = appendCanonical(appendComma(text, i), item)
		}
		return append(text, ']')
	case string:
		return appendString(text, value)
	case float64:
		if n := int32(value); n > 0 && float64(n) == value {
			return strconv.AppendInt(text, int64(n), 10)
		}
	}
	return appendMarshalled(text, value)
}

func appendComma(text []byte, index int) []byte {
	if index > 0 {
		return append(text, ',')
	}
	return text
}

func appendString(text []byte, s string) []byte {
	if strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`"\<>&`, r) }) {
		return appendMarshalled(text, s)
	}
	return append(append(append(text, '"'), s...), '"')
}

func appendMarshalled(text []byte, value any) []byte {
	marshalled, _ := json.Marshal(value) // what came from JSON goes back
	return append(text, marshalled...)
}
