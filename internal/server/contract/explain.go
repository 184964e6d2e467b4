package contract

import (
	"fmt"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/puzzled/puzzled/internal/refusal"
)

// explain says what the value called name should have been.
func explain(name string, e *openapi3.SchemaError) string {
	switch s := e.Schema; e.SchemaField {
	case "nullable":
		return fmt.Sprintf("%s must be %s, not null. Leave out what does not apply.", name, expectation(s))
	case "pattern":
		return fmt.Sprintf("%s cannot be %s. %s", name, show(e.Value), s.Description)
	case "minItems", "maxItems":
		items, _ := e.Value.([]any)
		if s.MaxItems != nil {
			return fmt.Sprintf("%s must have %d to %d items, not %d.", name, s.MinItems, *s.MaxItems, len(items))
		}
		return fmt.Sprintf("%s must have at least %d items, not %d.", name, s.MinItems, len(items))
	case "maxLength":
		return fmt.Sprintf("%s must be at most %d characters long.", name, *s.MaxLength)
	default:
		return fmt.Sprintf("%s must be %s, not %s.", name, expectation(s), show(e.Value))
	}
}

// expectation describes the values that a schema allows.
func expectation(s *openapi3.Schema) string {
	switch {
	case len(s.Enum) > 0:
		names := make([]string, len(s.Enum))
		for i, value := range s.Enum {
			names[i] = show(value)
		}
		return "one of " + strings.Join(names, ", ")
	case s.Format == "date":
		return `a date such as "2026-12-01"`
	case s.Type.Is(openapi3.TypeInteger) && s.Min != nil && s.Max != nil:
		return fmt.Sprintf("a whole number from %.0f to %.0f", *s.Min, *s.Max)
	case s.Type.Is(openapi3.TypeInteger):
		return "a whole number"
	case s.Type.Is(openapi3.TypeArray):
		return "an array"
	case s.Type.Is(openapi3.TypeObject):
		return "an object"
	default:
		return "a " + strings.Join(s.Type.Slice(), " or ")
	}
}

// show quotes a caller's value, briefly.
func show(value any) string {
	switch value := value.(type) {
	case map[string]any:
		return "an object"
	case []any:
		return "an array"
	case string:
		return refusal.Quote(value)
	default:
		return string(Canonical(value))
	}
}
