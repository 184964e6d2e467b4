package postgres

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// A literal is a value of a composite type as Postgres reads it from text, such as
// (7,,"a ""word"""), whose second field is NULL. The binary form would hold the
// type's OID, which a restore from a backup changes under a running server.
type literal []byte

// add appends fields. Nil pointers, nil hashes and the zero id are NULL.
func (l *literal) add(fields ...any) {
	for _, field := range fields {
		separator := byte(',')
		if len(*l) == 0 {
			separator = '('
		}
		*l = appendField(append(*l, separator), field)
	}
}

// take returns the literal, and leaves its spare room for the next.
func (l *literal) take() []byte {
	text := append(*l, ')')
	*l = text[len(text):]
	return text
}

func appendField(b []byte, field any) []byte {
	switch v := field.(type) {
	case nil:
		return b
	case *bool:
		return strconv.AppendBool(b, *v)
	case *int:
		return strconv.AppendInt(b, int64(*v), 10)
	case *int64:
		return strconv.AppendInt(b, *v, 10)
	case *time.Time:
		return v.UTC().AppendFormat(b, time.RFC3339Nano)
	case *string:
		return appendQuoted(b, *v)
	case *json.RawMessage:
		return appendQuoted(b, *v)
	case *game.Win, *game.Plan:
		text, _ := json.Marshal(v) // they hold numbers, text, and JSON that was marshalled before
		return appendQuoted(b, text)
	case *uuid:
		if *v == (uuid{}) {
			return b
		}
		return hex.AppendEncode(b, v[:])
	case *[]byte:
		if *v == nil {
			return b
		}
		return hex.AppendEncode(append(b, `\\x`...), *v)
	case **int:
		return appendOptional(b, *v)
	case **int64:
		return appendOptional(b, *v)
	case **time.Time:
		return appendOptional(b, *v)
	case **game.Win:
		return appendOptional(b, *v)
	case **game.Plan:
		return appendOptional(b, *v)
	}
	panic(fmt.Sprintf("postgres: a literal cannot hold a %T", field))
}

func appendOptional[T any](b []byte, v *T) []byte {
	if v == nil {
		return b
	}
	return appendField(b, v)
}

func appendQuoted[T ~string | ~[]byte](b []byte, text T) []byte {
	b = append(b, '"')
	for i := range len(text) {
		if text[i] == '"' || text[i] == '\\' {
			b = append(b, '\\')
		}
		b = append(b, text[i])
	}
	return append(b, '"')
}
