package contract

import (
	"fmt"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/puzzled/puzzled/internal/refusal"
)

// explain says what a value should have been, and gives the facts in that. Its
// sentence goes on from a subject such as "The member steps".
func explain(e *openapi3.SchemaError) (string, refusal.Params) {
	s := e.Schema
	expected, facts := expectation(s)
	switch e.SchemaField {
	case "nullable":
		return fmt.Sprintf("must be %s, not null. Leave out what does not apply.", expected), facts
	case "pattern":
		return fmt.Sprintf("cannot be %s. %s", refusal.Show(e.Value), strings.TrimSpace(s.Description)), refusal.Params{"pattern": s.Pattern}
	case "minItems", "maxItems":
		count := len(e.Value.([]any))
		if s.MaxItems == nil {
			return fmt.Sprintf("must have at least %d items, not %d.", s.MinItems, count), refusal.Params{"min": s.MinItems, "count": count}
		}
		return fmt.Sprintf("must have %d to %d items, not %d.", s.MinItems, *s.MaxItems, count),
			refusal.Params{"min": s.MinItems, "max": *s.MaxItems, "count": count}
	case "minLength": // which is always 1 in the contract
		return "must not be empty.", nil
	case "maxLength":
		return fmt.Sprintf("must be at most %d characters long.", *s.MaxLength), refusal.Params{"max": *s.MaxLength}
	default:
		return fmt.Sprintf("must be %s, not %s.", expected, refusal.Show(e.Value)), facts
	}
}

// expectation describes the values that a schema allows.
func expectation(s *openapi3.Schema) (string, refusal.Params) {
	switch {
	case len(s.Enum) > 0:
		names := make([]string, len(s.Enum))
		for i, value := range s.Enum {
			names[i] = refusal.Show(value)
		}
		return refusal.List(names, "or"), refusal.Params{"choices": s.Enum}
	case s.Type.Is(openapi3.TypeInteger) && s.Min != nil && s.Max != nil:
		least, most := int64(*s.Min), int64(*s.Max)
		return fmt.Sprintf("a whole number from %d to %d", least, most), refusal.Params{"min": least, "max": most}
	case s.Type.Is(openapi3.TypeInteger):
		return "a whole number", nil
	case s.Type.Is(openapi3.TypeBoolean):
		return "true or false", nil
	case s.Type.Is(openapi3.TypeArray):
		return "an array", nil
	case s.Type.Is(openapi3.TypeObject):
		return "an object", nil
	default:
		return "a " + strings.Join(s.Type.Slice(), " or "), nil
	}
}
