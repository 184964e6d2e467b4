package apitest

import (
	"net/http"
	"testing"
)

// NewReleaseClient is NewClient for an older server, whose answers are not held to this contract.
func NewReleaseClient(tb testing.TB, url string) *Client {
	tb.Helper()
	c := NewClient(tb, url)
	c.http = &http.Client{Transport: &http.Transport{}}
	tb.Cleanup(c.http.CloseIdleConnections)
	return c
}
