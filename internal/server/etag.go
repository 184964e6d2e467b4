package server

import (
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// setETag tags an answer. A strong tag stands for exact bytes, so a caller who takes
// compressed answers gets a weak one. That is so at any size, so that its tags compare.
func setETag(c echo.Context, tag string) {
	tag = `"` + tag + `"`
	if accepted := c.Request().Header.Get(echo.HeaderAcceptEncoding); accepted != "" && accepted != "identity" {
		tag = "W/" + tag
	}
	c.Response().Header().Set("Etag", tag)
}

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

// codings are what Caddy and Apache add to the tag of an answer that they compress.
var codings = []string{"-gzip", "-zstd", "-br", "-deflate"}

// tagsIn lists the entity tags in a header. A weak one counts too, and so does one that
// has lost its quotes to a shell. One that ends in a coding counts with it and without
// it, because a game's own tag may end in the same letters.
func tagsIn(c echo.Context, header string) (tags []string) {
	for _, line := range c.Request().Header[header] {
		if decoded, err := url.PathUnescape(line); err == nil { // Apple's generated clients send %22 for a quote
			line = decoded
		}
		for tag := range strings.SplitSeq(line, ",") {
			tag = strings.Trim(tag, "W/\" \t") // our tags have no capitals
			tags = append(tags, tag)
			for _, coding := range codings {
				if plain, ok := strings.CutSuffix(tag, coding); ok {
					tags = append(tags, plain)
				}
			}
		}
	}
	return tags
}
