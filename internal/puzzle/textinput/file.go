package textinput

import (
	"io"

	"github.com/puzzled/puzzled/internal/puzzle/textinput/textfile"
)

// ReadFile is textfile.Read.
func ReadFile(r io.Reader) (string, error) { return textfile.Read(r) }
