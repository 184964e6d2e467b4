package server

import (
	"bytes"
	"strconv"
	"sync"

	fastjson "github.com/goccy/go-json"
	"github.com/labstack/echo/v4"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// writeJSON answers with a value, as application/json unless another type has been set.
func writeJSON(c echo.Context, status int, value any) error {
	body := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(body)
	body.Reset()
	encoder := fastjson.NewEncoder(body) // twice as quick as encoding/json, which still does all the reading
	encoder.SetEscapeHTML(false)         // "<token>" should read as it does here; nosniff keeps it from being HTML
	if err := encoder.Encode(value); err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(body.Len()))
	return c.JSONBlob(status, body.Bytes())
}
