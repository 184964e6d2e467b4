package postgres

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/puzzled/puzzled/internal/game"
)

// This file writes a save's arguments in Postgres's binary form, which both sides
// handle far more quickly than text. pgx could write it only on the connection,
// while a whole batch waits, and only by knowing the OIDs of our types.

// ownType stands for the OID of a type of ours, which a restore from a backup
// changes. Postgres checks the OIDs only of its built-in types.
const ownType = 0

// nullSize is -1 in 32 bits.
const nullSize = math.MaxUint32

func appendUint32s(b []byte, numbers ...uint32) []byte {
	for _, n := range numbers {
		b = binary.BigEndian.AppendUint32(b, n)
	}
	return b
}

// array makes an array of one dimension from items that are in binary form.
func array(itemType uint32, items [][]byte) []byte {
	const dimensions, hasNulls, firstIndex = 1, 0, 1
	size := 20
	for _, item := range items {
		size += 4 + len(item)
	}
	b := appendUint32s(make([]byte, 0, size), dimensions, hasNulls, itemType, uint32(len(items)), firstIndex)
	for _, item := range items {
		b = append(appendUint32s(b, uint32(len(item))), item...)
	}
	return b
}

// A composite is a value of a composite type: the number of its fields, and then
// each one's type, size and bytes.
type composite []byte

// newComposite returns one with no fields, and room for size bytes.
func newComposite(size int) composite { return make(composite, 4, size) }

// add appends fields. Nil pointers, nil hashes and the zero id are NULL.
func (c *composite) add(fields ...any) {
	binary.BigEndian.PutUint32(*c, binary.BigEndian.Uint32(*c)+uint32(len(fields)))
	for _, field := range fields {
		*c = appendField(*c, field)
	}
}

// postgresEpoch is the start of the year 2000, in Unix microseconds.
const postgresEpoch = 946_684_800_000_000

func appendField(b []byte, field any) []byte {
	switch v := field.(type) {
	case *bool:
		if *v {
			return appendBytes(b, pgtype.BoolOID, "\x01")
		}
		return appendBytes(b, pgtype.BoolOID, "\x00")
	case *int:
		if *v != int(int32(*v)) {
			return appendInt64(b, pgtype.Int8OID, int64(*v)) // for Postgres to refuse
		}
		return appendUint32s(b, pgtype.Int4OID, 4, uint32(*v))
	case *int64:
		return appendInt64(b, pgtype.Int8OID, *v)
	case *time.Time:
		return appendInt64(b, pgtype.TimestamptzOID, v.UnixMicro()-postgresEpoch)
	case *string:
		return appendBytes(b, pgtype.TextOID, *v)
	case *json.RawMessage:
		return appendBytes(b, pgtype.JSONOID, *v)
	case *game.Win, *game.Plan:
		text, _ := json.Marshal(v) // they hold numbers, text, and JSON that was marshalled before
		return appendBytes(b, pgtype.JSONOID, text)
	case *uuid:
		if *v == (uuid{}) {
			return appendUint32s(b, pgtype.UUIDOID, nullSize)
		}
		return appendBytes(b, pgtype.UUIDOID, v[:])
	case *[]byte:
		if *v == nil {
			return appendUint32s(b, pgtype.ByteaOID, nullSize)
		}
		return appendBytes(b, pgtype.ByteaOID, *v)
	case **int:
		return appendOptional(b, pgtype.Int4OID, *v)
	case **int64:
		return appendOptional(b, pgtype.Int8OID, *v)
	case **time.Time:
		return appendOptional(b, pgtype.TimestamptzOID, *v)
	case **string:
		return appendOptional(b, pgtype.TextOID, *v)
	case **game.Win:
		return appendOptional(b, pgtype.JSONOID, *v)
	case **game.Plan:
		return appendOptional(b, pgtype.JSONOID, *v)
	}
	panic(fmt.Sprintf("postgres: a composite cannot hold a %T", field))
}

func appendOptional[T any](b []byte, oid uint32, v *T) []byte {
	if v == nil {
		return appendUint32s(b, oid, nullSize)
	}
	return appendField(b, v)
}

func appendInt64(b []byte, oid uint32, n int64) []byte {
	return binary.BigEndian.AppendUint64(appendUint32s(b, oid, 8), uint64(n))
}

func appendBytes[T ~string | ~[]byte](b []byte, oid uint32, value T) []byte {
	return append(appendUint32s(b, oid, uint32(len(value))), value...)
}
