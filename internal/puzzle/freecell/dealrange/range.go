package dealrange

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzled/puzzled/internal/refusal"
)

// A Range is the deals from First to Last, both included.
type Range struct{ First, Last int64 }

// Len is the number of deals.
func (r Range) Len() int64 { return r.Last - r.First + 1 }

// UnmarshalText reads "1-32000", or one number alone.
func (r *Range) UnmarshalText(text []byte) error {
	firstText, lastText, found := strings.Cut(string(text), "-")
	if !found {
		lastText = firstText
	}
	first, firstErr := strconv.ParseInt(strings.TrimSpace(firstText), 10, 64)
	last, lastErr := strconv.ParseInt(strings.TrimSpace(lastText), 10, 64)
	switch {
	case firstErr != nil || lastErr != nil:
		return fmt.Errorf("%s is not a range of deals; write one such as 1-32000, or a single number", refusal.Quote(string(text)))
	case first > last:
		return fmt.Errorf("the range %d-%d runs backwards; put the lower number first", first, last)
	}
	*r = Range{first, last}
	return nil
}
