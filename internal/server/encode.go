package server

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	fastjson "github.com/goccy/go-json"
	"github.com/labstack/echo/v4"
)

const (
	compressReadsFrom = 2 << 10
	// compressOthersFrom is above the answer to nearly any move. Less than this goes
	// out in a connection's first ten packets, so compressing it would only cost time.
	compressOthersFrom = 12 << 10
	// largeAnswer is the size from which an answer counts in the backlog.
	largeAnswer = 16 << 10
)

var (
	buffers     = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	compressors = sync.Pool{New: func() any {
		w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // fails only for a level that does not exist
		return w
	}}
)

func encodeJSON(to *bytes.Buffer, value any) error {
	encoder := fastjson.NewEncoder(to) // twice as quick as encoding/json, which still does all the reading
	encoder.SetEscapeHTML(false)       // "<token>" should read as it does here; nosniff keeps it from being HTML
	return encoder.Encode(value)
}

// writeJSON answers with a value, as application/json unless another type has been set.
func writeJSON(c echo.Context, status int, value any) error {
	body := buffers.Get().(*bytes.Buffer)
	body.Reset()
	if err := encodeJSON(body, value); err != nil {
		return err
	}
	if body.Cap() <= largeAnswer { // or a small answer to a slow reader could come to hold much
		defer buffers.Put(body)
	}
	return write(c, status, echo.MIMEApplicationJSON, body.Bytes())
}

// write answers with some content, compressed if that is asked for and worth it.
func write(c echo.Context, status int, contentType string, content []byte) error {
	if r, ok := c.(*request); ok {
		r.bill.answerBytes = len(content)
	}
	if chooseGzip(c, len(content)) {
		content = compress(content)
	}
	return send(c, status, contentType, content)
}

// chooseGzip reports whether an answer of some size is to be compressed, and says so in its headers.
func chooseGzip(c echo.Context, size int) bool {
	read := c.Request().Method == http.MethodGet || c.Request().Method == http.MethodHead
	if size < compressReadsFrom || size < compressOthersFrom && !read {
		return false
	}
	c.Response().Header().Add(echo.HeaderVary, echo.HeaderAcceptEncoding)
	if !acceptsGzip(c.Request().Header) {
		return false
	}
	c.Response().Header().Set(echo.HeaderContentEncoding, "gzip")
	return true
}

// acceptsGzip reads Accept-Encoding, in which q=0 is a refusal.
func acceptsGzip(header http.Header) bool {
	accepted := false
	for item := range strings.SplitSeq(strings.ToLower(strings.Join(header[echo.HeaderAcceptEncoding], ",")), ",") {
		coding, quality, weighted := strings.Cut(item, ";")
		wanted := !weighted || strings.ContainsAny(quality, "123456789")
		switch strings.TrimSpace(coding) {
		case "gzip", "x-gzip":
			return wanted
		case "*":
			accepted = wanted
		}
	}
	return accepted
}

func compress(content []byte) []byte {
	var compressed bytes.Buffer
	w := compressors.Get().(*gzip.Writer)
	defer compressors.Put(w)
	w.Reset(&compressed)
	_, _ = w.Write(content) // a buffer never fails
	_ = w.Close()
	return compressed.Bytes()
}

// send writes content as it is. However slowly that is read, it holds up nobody else.
func send(c echo.Context, status int, contentType string, content []byte) error {
	if r, ok := c.(*request); ok {
		r.release()
		if len(content) >= largeAnswer {
			connection := http.NewResponseController(c.Response().Writer)
			defer r.server.backlog.Add(r.ticket.Address, cap(content), func() {
				_ = connection.SetWriteDeadline(time.Now()) // fails only if there is no connection
			})()
		}
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(len(content)))
	return c.Blob(status, contentType, content)
}
