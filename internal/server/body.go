package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/refusal"
)

const (
	maxBody = 256 << 10
	// smallBody is the most that a body may have without being counted below.
	smallBody = 2 << 10

	// backlogBytes is for all the large bodies and answers that are on their way.
	backlogBytes = 24 << 20
	// parsedBytes is for what large bodies become once they are read as JSON.
	parsedBytes = 16 << 20
)

var (
	errTooLarge = refusal.New(refusal.TooLarge, "The body is over the limit of %d KiB. Send less in each request.", maxBody>>10).
			With(refusal.Params{"maxBytes": maxBody})
	errBacklog = refusal.New(refusal.Unavailable, "This address has too many large requests on their way. Send fewer at once.")
)

// readBody returns a request's body, once there is memory to parse it.
func (r *request) readBody() ([]byte, error) {
	size := r.Request().ContentLength
	if size > maxBody {
		return nil, errTooLarge
	}
	if size < 0 { // it comes in chunks
		size = maxBody
	}
	body, err := readUpTo(r.Request().Body, nil, min(int(size), smallBody)+1)
	if len(body) <= smallBody {
		return body, err
	}
	return r.readLarge(body, int(size))
}

// readLarge reads the rest of a body, and takes its share of parsedBytes.
func (r *request) readLarge(start []byte, size int) ([]byte, error) {
	ctx, cancel := context.WithCancelCause(r.ctx)
	defer cancel(nil)
	connection := http.NewResponseController(r.Response().Writer)
	done := r.server.backlog.Add(r.ticket.Address, size, func() {
		cancel(errBacklog)
		_ = connection.SetReadDeadline(time.Now()) // fails only if there is no connection
	})
	body, err := readUpTo(r.Request().Body, start, size+1)
	if len(body) > maxBody {
		err = errTooLarge
	}
	if err == nil {
		share := min(parsedSize(body), parsedBytes/2)
		if err = r.server.parsed.Acquire(ctx, share); err == nil {
			r.parsedShare = share
		}
	}
	done()
	if errors.Is(context.Cause(ctx), errBacklog) {
		r.Response().Header().Set(echo.HeaderConnection, "close") // it can no longer be read from
		return nil, errBacklog
	}
	return body, err
}

// parsedSize estimates the memory that a body takes as Go values, which depends
// far more on how many values it has than on their length.
func parsedSize(body []byte) int64 {
	const perValue = 128
	size, inString := 2*int64(len(body)), false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && (c == ',' || c == '{' || c == '['):
			size += perValue
		}
	}
	return size
}

// readUpTo adds to the start of a body, until it ends or has the given size.
func readUpTo(from io.Reader, start []byte, size int) ([]byte, error) {
	body := make([]byte, size)
	n := copy(body, start)
	for n < size {
		read, err := from.Read(body[n:])
		switch n += read; {
		case errors.Is(err, io.EOF):
			return body[:n], nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			return nil, refusal.Member("", "The body took too long to arrive. Send it again.")
		case err != nil:
			return nil, refusal.Member("", "The body broke off before its end. Send it again.")
		}
	}
	return body, nil
}
