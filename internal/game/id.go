package game

import "encoding/base64"

// An ID names a game, a player or a token. It is 128 random bits, so it cannot
// be guessed. The zero ID names nothing.
type ID [16]byte

// Strict decoding gives every ID exactly one spelling.
var idEncoding = base64.RawURLEncoding.Strict()

// NewID draws an ID from a source that never fails, such as crypto/rand.Read.
func NewID(read func([]byte) (int, error)) ID {
	var id ID
	_, _ = read(id[:])
	return id
}

// ParseID reads what String wrote.
func ParseID(text string) (ID, bool) {
	b, err := idEncoding.DecodeString(text)
	if err != nil || len(b) != len(ID{}) || len(text) != idEncoding.EncodedLen(len(b)) {
		return ID{}, false
	}
	return ID(b), true
}

func (id ID) String() string { return idEncoding.EncodeToString(id[:]) }

// IsZero reports whether id names nothing.
func (id ID) IsZero() bool { return id == ID{} }
