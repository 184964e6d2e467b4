// Package params reads the JSON objects that puzzles are sent, setups and
// moves, strictly: whatever is unknown, mistyped or out of range is refused
// with a pointer to it.
package params

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// MaxInt is the largest integer that every JSON reader keeps exact.
const MaxInt = 1<<53 - 1

// An Object is a JSON object being read. It remembers what was wrong, so a
// caller reads every member and then checks Err once.
type Object struct {
	what     string
	values   map[string]any
	refusals []*refusal.Error // one for each wrong member
}

// Parse turns JSON into a value for Read, and keeps each number as it was written.
// An empty text gives an empty object, and one that is not JSON gives nil.
func Parse(text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
		return map[string]any{}
	}
	return value
}

// Read opens a parsed object that may hold the allowed members and no others. What
// names it at the start of a sentence, as in "A FreeCell move". A member that is
// null counts as absent.
func Read(value any, what string, allowed ...string) *Object {
	values, ok := value.(map[string]any)
	o := &Object{what: what, values: values}
	if !ok {
		o.refusals = append(o.refusals, refusal.Member("", "%s must be a JSON object; it takes %s.",
			what, refusal.List(allowed, "and")))
	}
	for _, name := range o.others(allowed) {
		o.Refuse(name, refusal.Params{"allowed": allowed}, "%s has no member %s; it takes %s.",
			what, refusal.Quote(name), refusal.List(allowed, "and"))
	}
	return o
}

// others lists the members that are not among names, in alphabetical order.
func (o *Object) others(names []string) (others []string) {
	for name := range o.values {
		if o.Has(name) && !slices.Contains(names, name) {
			others = append(others, name)
		}
	}
	slices.Sort(others)
	return others
}

// Err returns the refusal of everything that was wrong, or nil.
func (o *Object) Err() error { return refusal.Join(o.refusals) }

// Refuse records a fault in the named member, unless it has one already. The
// facts may be nil.
func (o *Object) Refuse(name string, facts refusal.Params, format string, args ...any) {
	const plenty = 100 // keeps a body of unknown members from costing their square
	pointer := refusal.Pointer(name)
	if len(o.refusals) < plenty && !slices.ContainsFunc(o.refusals, func(e *refusal.Error) bool { return e.Faults[0].Pointer == pointer }) {
		refused := refusal.Member(pointer, format, args...).With(refusal.Params{"member": refusal.Shorten(name)})
		o.refusals = append(o.refusals, refused.With(facts))
	}
}

// Has reports whether the member is there.
func (o *Object) Has(name string) bool { return o.values[name] != nil }

// Require refuses the object for the first of the named members that is
// missing, unless an unknown member may be that one misspelt.
func (o *Object) Require(names ...string) {
	for _, name := range names {
		if !o.Has(name) && len(o.refusals) == 0 {
			o.Refuse(name, nil, "%s needs the member %q.", o.what, name)
		}
	}
}

// Int reads an Integer, or gives its default, which is 0 if it has none. One
// that does not fit 32 bits may come as a decimal string, as generated clients
// send it.
func (o *Object) Int(p puzzle.Parameter) int64 {
	fallback, _ := p.Default.(int)
	value := o.values[p.Name]
	if value == nil {
		return int64(fallback)
	}
	if p.Max >= math.MaxInt32 && o.Digits(p.Name) != "" {
		value = json.Number(o.Digits(p.Name))
	}
	n, ok := whole(value)
	if !ok || n < float64(p.Min) || n > float64(p.Max) {
		o.Refuse(p.Name, refusal.Params{"min": p.Min, "max": p.Max},
			"The member %s must be a whole number from %d to %d, not %s.", p.Name, p.Min, p.Max, o.shown(p.Name))
		return int64(fallback)
	}
	return int64(n)
}

// Digits gives a member's digits, if it is a number or a string of digits alone, and otherwise "".
// Parsing may have rounded a number above 2^53, but never a string.
func (o *Object) Digits(name string) string {
	digits := strings.Trim(refusal.JSON(o.values[name]), `"`)
	if strings.Trim(digits, "0123456789") != "" {
		return ""
	}
	return digits
}

// Index reads a place on a board, or gives 0. It checks no range, because only the board
// knows its own size. A number beyond the largest that an answer may hold becomes that largest one.
func (o *Object) Index(name string) int {
	if !o.Has(name) {
		return 0
	}
	n, ok := whole(o.values[name])
	if !ok {
		o.Refuse(name, nil, "The member %s must be a whole number, counted from 0, not %s.", name, o.shown(name))
		return 0
	}
	const largest = min(MaxInt, math.MaxInt)
	return int(min(max(n, -largest), largest))
}

// whole accepts 5.0 and 1e3 as well, as JSON Schema does.
func whole(value any) (float64, bool) {
	n, ok := value.(float64)
	if written, isNumber := value.(json.Number); isNumber {
		parsed, err := written.Float64()
		n, ok = parsed, err == nil
	}
	return n, ok && n == math.Trunc(n)
}

// Text reads a string, or gives "".
func (o *Object) Text(name string) string {
	text, ok := o.values[name].(string)
	if !ok && o.Has(name) {
		o.Refuse(name, nil, "The member %s must be a string, not %s.", name, o.shown(name))
	}
	return text
}

// Choice reads a Choice, or gives its default, which is "" if it has none.
func (o *Object) Choice(p puzzle.Parameter) string {
	if text, ok := o.values[p.Name].(string); ok && slices.Contains(p.Choices, text) {
		return text
	}
	if o.Has(p.Name) {
		o.Refuse(p.Name, refusal.Params{"choices": p.Choices}, "The member %s must be %s, not %s.",
			p.Name, refusal.List(p.Choices, "or"), o.shown(p.Name))
	}
	fallback, _ := p.Default.(string)
	return fallback
}

// Bool reads a Boolean, or gives its default.
func (o *Object) Bool(p puzzle.Parameter) bool {
	if truth, ok := o.values[p.Name].(bool); ok {
		return truth
	}
	if o.Has(p.Name) {
		o.Refuse(p.Name, nil, "The member %s must be true or false, not %s.", p.Name, o.shown(p.Name))
	}
	fallback, _ := p.Default.(bool)
	return fallback
}

func (o *Object) shown(name string) string { return refusal.Show(o.values[name]) }
