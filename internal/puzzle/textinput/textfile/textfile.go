// Package textfile reads a text file in whichever encoding it was saved. It is
// apart from textinput because the puzzles must stay small enough for a browser.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Read reads a saved position, in UTF-8, in UTF-16 with or without a
// byte-order mark, or else in Windows-1252.
func Read(r io.Reader) (string, error) {
	const most = 1 << 20
	data, err := io.ReadAll(io.LimitReader(r, most+1))
	if err != nil {
		return "", err
	}
	if len(data) > most {
		return "", errors.New("the input is over 1 MiB, far more than a position; give one position at a time")
	}
	text, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", errors.New("the input is not plain text; save it as UTF-8 or UTF-16")
	}
	return string(text), nil
}

func encodingOf(data []byte) encoding.Encoding {
	// A position is mostly ASCII, which in UTF-16 has a zero for its high byte.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch wide := zeros[0]+zeros[1] > len(data)/8; {
	case wide && zeros[0] > zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case wide:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return encoding.Nop
	}
	return charmap.Windows1252
}
