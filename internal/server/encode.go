package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strconv"
	"time"

	fastjson "github.com/goccy/go-json"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

const (
	compressReadsFrom = 2 << 10
	// compressOthersFrom is above the answer to nearly any move. Less than this goes
	// out in a connection's first ten packets, so compressing it would only cost time.
	compressOthersFrom = 12 << 10
	// largeAnswer is the size from which an answer counts in transferBytes.
	largeAnswer = 16 << 10
	// compressorBytes is about what a compressor takes while it is in use.
	compressorBytes = 1 << 20

	cacheForADay   = "public, max-age=86400"
	cacheForAnHour = "public, max-age=3600"
	alwaysCheck    = "no-cache"
	contentPolicy  = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"
)

// NewWrapper fails only for settings that do not exist.
var compressing, _ = gzhttp.NewWrapper(gzhttp.MinSize(compressReadsFrom), gzhttp.CompressionLevel(gzip.BestSpeed),
	gzhttp.EnableZstd(false), gzhttp.AcceptWildcards(true))

// compressAsWritten is for a stream. Its handler must count compressorBytes as held.
var compressAsWritten = echo.WrapMiddleware(func(next http.Handler) http.Handler { return compressing(next) })

func encodeJSON(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := fastjson.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // "<token>" should read as it does here; nosniff keeps it from being HTML
	err := encoder.Encode(value)
	return text.Bytes(), err
}

// writeJSON answers with a value, as application/json unless another type has been set.
func writeJSON(c echo.Context, status int, value any) error {
	content, err := encodeJSON(value)
	if err != nil {
		return err
	}
	return write(c, status, echo.MIMEApplicationJSON, content)
}

// write answers with some content, compressed if that is asked for and worth it.
func write(c echo.Context, status int, contentType string, content []byte) error {
	if r, ok := c.(*request); ok {
		r.bill.answerBytes = len(content)
	}
	if header := c.Response().Header(); header.Get(echo.HeaderContentType) == "" && len(content) > 0 {
		header.Set(echo.HeaderContentType, contentType)
	}
	read := c.Request().Method == http.MethodGet || c.Request().Method == http.MethodHead
	if !read && len(content) < compressOthersFrom {
		return send(c, status, nil, content)
	}
	return sendCompressed(c, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = w.Write(content) // to memory
	})
}

// writeCacheable answers with a value that is the same for everyone, and changes
// only with a release.
func writeCacheable(c echo.Context, value any) error {
	content, err := encodeJSON(value)
	if err != nil {
		return err
	}
	return writeFile(c, echo.MIMEApplicationJSON, cacheForAnHour, content)
}

// writeFile answers with content that is tagged by its hash, or with 304.
func writeFile(c echo.Context, contentType, cacheControl string, content []byte) error {
	sum := sha256.Sum256(content)
	tag := hex.EncodeToString(sum[:12])
	setETag(c, tag)
	c.Response().Header().Set(echo.HeaderCacheControl, cacheControl)
	c.Response().Header().Set(echo.HeaderContentSecurityPolicy, contentPolicy)
	return sendCompressed(c, func(w http.ResponseWriter, req *http.Request) {
		req.Header.Del("Range") // the contract has no 206, and no 412 for a read
		req.Header.Del("If-Match")
		if callerHas(c, tag) { // perhaps in a form that ServeContent does not know
			req.Header.Set("If-None-Match", "*")
		}
		w.Header().Set(echo.HeaderContentType, contentType)
		http.ServeContent(w, req, "", time.Time{}, bytes.NewReader(content))
		w.Header().Del("Accept-Ranges") // the answer is still in memory
	})
}

// A heldAnswer is an http.ResponseWriter that writes to memory.
type heldAnswer struct {
	status int
	header http.Header
	bytes.Buffer
}

func (a *heldAnswer) Header() http.Header    { return a.header }
func (a *heldAnswer) WriteHeader(status int) { a.status = status }

// sendCompressed has an answer compressed whole before any of it is sent. Otherwise
// each slow reader would keep a compressor.
func sendCompressed(c echo.Context, answer http.HandlerFunc) error {
	held := &heldAnswer{header: c.Response().Header().Clone()}
	compressing(answer).ServeHTTP(held, c.Request())
	return send(c, held.status, held.header, held.Bytes())
}

// send writes content as it is. However slowly that is read, it holds up nobody else.
func send(c echo.Context, status int, moreHeaders http.Header, content []byte) error {
	if r, ok := c.(*request); ok {
		r.release()
		if len(content) >= largeAnswer {
			giveBack, ok := r.server.transfers.Take(r.ticket.Address, cap(content))
			if !ok {
				return errTransfers
			}
			defer giveBack()
		}
	}
	maps.Copy(c.Response().Header(), moreHeaders)
	if len(content) == 0 {
		return c.NoContent(status)
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(len(content)))
	c.Response().WriteHeader(status)
	_, err := c.Response().Write(content)
	return err
}

// streamJSON answers with JSON of any length, which is sent as it is written.
func streamJSON(r *request, writeTo func(io.Writer) error) error {
	r.Response().Header().Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	err := writeTo(stream{r})
	if err != nil && r.Response().Committed {
		return fmt.Errorf("%w: %s", errBrokenOff, err.Error()) // no longer a refusal, which might be handled again
	}
	return err
}

// A stream gives the client workTimeout to take each part of an answer, and has it pay for each.
type stream struct{ *request }

func (s stream) Write(part []byte) (int, error) {
	s.bill.answerBytes += len(part)
	_ = http.NewResponseController(s.Response()).SetWriteDeadline(time.Now().Add(workTimeout)) // fails only if there is no connection
	return s.Response().Write(part)
}
