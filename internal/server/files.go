package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"sync"

	"github.com/labstack/echo/v4"
)

const (
	cacheForADay   = "public, max-age=86400"
	cacheForAnHour = "public, max-age=3600"
	alwaysCheck    = "no-cache"
	contentPolicy  = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"
)

// A file is an answer that changes only with a release.
type file struct {
	contentType string
	content     []byte
	compressed  func() []byte
	tag         string
}

func newFile(contentType string, content []byte) file {
	sum := sha256.Sum256(content)
	return file{
		contentType: contentType, content: content, tag: hex.EncodeToString(sum[:12]),
		compressed: sync.OnceValue(func() []byte { return compress(content) }),
	}
}

func (f file) serve(c echo.Context, cacheControl string) error {
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, cacheControl)
	header.Set(echo.HeaderContentSecurityPolicy, contentPolicy)
	setETag(c, f.tag)
	zipped := chooseGzip(c, len(f.content))
	switch {
	case callerHas(c, f.tag):
		header.Del(echo.HeaderContentEncoding)
		return c.NoContent(http.StatusNotModified)
	case zipped:
		return send(c, http.StatusOK, f.contentType, f.compressed())
	}
	return send(c, http.StatusOK, f.contentType, f.content)
}

// writeCacheable answers with a value that is the same for everyone, and changes
// only with a release.
func writeCacheable(c echo.Context, value any) error {
	var body bytes.Buffer
	if err := encodeJSON(&body, value); err != nil {
		return err
	}
	return newFile(echo.MIMEApplicationJSON, body.Bytes()).serve(c, cacheForAnHour)
}
