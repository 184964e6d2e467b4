package contract

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/puzzled/puzzled/internal/refusal"
)

// An envelope is the schema of a body, less what puzzles check for themselves.
type envelope struct {
	// schema lets unknown members pass. They are refused by check, which can name
	// the ones that are allowed.
	schema *openapi3.Schema
	// members is nil if the whole body is a setup.
	members []string
}

func newEnvelope(body *openapi3.SchemaRef) *envelope {
	e := &envelope{schema: outsideOfPuzzles(body).Value}
	if !belongsToPuzzles(body) {
		e.members = slices.AppendSeq([]string{}, maps.Keys(e.schema.Properties))
		slices.Sort(e.members)
	}
	return e
}

func belongsToPuzzles(s *openapi3.SchemaRef) bool {
	name := path.Base(s.Ref)
	return name == "Setup" || name == "Move"
}

// outsideOfPuzzles copies a schema, with any object for each setup and move.
func outsideOfPuzzles(s *openapi3.SchemaRef) *openapi3.SchemaRef {
	if belongsToPuzzles(s) {
		return openapi3.NewObjectSchema().NewRef()
	}
	outside := *s.Value
	outside.AdditionalProperties, outside.Properties = openapi3.AdditionalProperties{}, openapi3.Schemas{}
	for name, member := range s.Value.Properties {
		outside.Properties[name] = outsideOfPuzzles(member)
	}
	if outside.Items != nil {
		outside.Items = outsideOfPuzzles(outside.Items)
	}
	return outside.NewRef()
}

// check returns what is wrong with a body. An int64 may come as a decimal string,
// as some generated clients send it: check replaces it with its number.
func (e *envelope) check(body any) []*refusal.Error {
	object, _ := body.(map[string]any)
	var unknown []string
	for name, value := range object {
		switch member := e.schema.Properties[name]; {
		case member == nil && e.members != nil:
			unknown = append(unknown, name)
		case member != nil && member.Value.Format == "int64":
			object[name] = fromDecimal(value)
		}
	}
	refusals := reword(e.schema.VisitJSON(body, openapi3.MultiErrors()))
	slices.Sort(unknown)
	for _, name := range unknown {
		takes := "none"
		if len(e.members) > 0 {
			takes = refusal.List(e.members, "and")
		}
		refusals = append(refusals, refusal.Member(refusal.Pointer(name), "This request has no member %s; it takes %s.", show(name), takes).
			With(refusal.Params{"member": refusal.Shorten(name), "allowed": e.members}))
	}
	return refusals
}

func fromDecimal(value any) any {
	if text, ok := value.(string); ok {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return float64(n)
		}
	}
	return value
}

// reword turns kin-openapi's errors, whose own text dumps the schema, into refusals.
func reword(err error) []*refusal.Error {
	if err == nil {
		return nil
	}
	if many, ok := errors.AsType[openapi3.MultiError](err); ok {
		var refusals []*refusal.Error
		for _, err := range many {
			refusals = append(refusals, reword(err)...)
		}
		// One value may break two rules, and the first says enough.
		return slices.CompactFunc(refusals, func(a, b *refusal.Error) bool { return a.Faults[0].Pointer == b.Faults[0].Pointer })
	}
	broken, ok := errors.AsType[*openapi3.SchemaError](err)
	if !ok {
		return []*refusal.Error{refusal.Member("", "The body does not match the contract at /openapi.yaml.")}
	}
	names := broken.JSONPointer()
	fault, facts := explain(broken)
	if len(names) == 0 {
		return []*refusal.Error{refusal.Member("", "The body %s", fault)}
	}
	if broken.SchemaField == "required" {
		fault, facts = expectation(broken.Schema.Properties[names[len(names)-1]].Value)
		fault = "is required, and must be " + fault + "."
	}
	member := strings.Join(names, "/")
	return []*refusal.Error{refusal.Member(refusal.Pointer(names...), "The member %s %s", member, fault).With(facts).With(refusal.Params{"member": member})}
}
