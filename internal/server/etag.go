package server

import (
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

func setETag(c echo.Context, tag string) { c.Response().Header().Set("Etag", `"`+tag+`"`) }

// callerHas reports whether If-None-Match names a tag.
func callerHas(c echo.Context, tag string) bool {
	tags := tagsIn(c, "If-None-Match")
	return slices.Contains(tags, tag) || slices.Contains(tags, "*")
}

// requiredTags returns the tags in If-Match, or nil if any will do.
func requiredTags(c echo.Context) []string {
	if tags := tagsIn(c, "If-Match"); !slices.Contains(tags, "*") {
		return tags
	}
	return nil
}

// tagsIn lists the entity tags in a header. A weak one counts too, because a
// proxy that compresses an answer makes its tag weak; and so does one that has
// lost its quotes to a shell.
func tagsIn(c echo.Context, header string) (tags []string) {
	for _, line := range c.Request().Header[header] {
		for tag := range strings.SplitSeq(line, ",") {
			tags = append(tags, strings.Trim(strings.TrimPrefix(strings.TrimSpace(tag), "W/"), `"`))
		}
	}
	return tags
}
