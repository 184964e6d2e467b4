// Package apitest is the tests' client of the API. It holds every answer to the
// contract, and is stricter than a real client should be: a member or a status
// that openapi.yaml does not list fails the test.
package apitest

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/server/contract"
)

// HTTPClient returns a client that fails the test on any answer that breaks the contract.
func HTTPClient(tb testing.TB) *http.Client {
	tb.Helper()
	base := &http.Transport{MaxIdleConnsPerHost: 64}
	tb.Cleanup(base.CloseIdleConnections)
	return &http.Client{Transport: transport{base: base, complain: tb.Errorf}}
}

// Proxy stands before the server at addr, for clients that do no checking of their own,
// and complains of any answer that breaks the contract.
func Proxy(addr string, complain func(format string, args ...any)) *httptest.Server {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: addr})
	proxy.Transport = transport{base: http.DefaultTransport, complain: complain}
	return httptest.NewServer(proxy)
}

type transport struct {
	base     http.RoundTripper
	complain func(format string, args ...any)
}

func (t transport) RoundTrip(req *http.Request) (*http.Response, error) {
	res, err := t.base.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(res.Body)
	if err = errors.Join(err, res.Body.Close()); err != nil {
		return nil, err
	}
	res.Body = io.NopCloser(bytes.NewReader(body))
	if res.Header.Get("Content-Encoding") == "gzip" && len(body) > 0 {
		body, err = gunzip(body)
	}
	if err == nil {
		err = Check(req, res.StatusCode, res.Header, body)
	}
	if err != nil {
		t.complain("%s %.200s: the answer breaks the contract: %.2000v\n%d %.2000s", req.Method, req.URL.Path, err, res.StatusCode, body)
	}
	return res, nil
}

func gunzip(body []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// Check holds an answer to the contract.
func Check(req *http.Request, status int, header http.Header, body []byte) error {
	spec := strictContract()
	if err := spec.checkWording(header, body); err != nil {
		return err
	}
	route := spec.find(req)
	switch {
	case route != nil:
		return openapi3filter.ValidateResponse(req.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: &openapi3filter.RequestValidationInput{Request: req, Route: route},
			Status:                 status,
			Header:                 header,
			Body:                   io.NopCloser(bytes.NewReader(body)),
			Options:                &openapi3filter.Options{IncludeResponseStatus: true},
		})
	case status < http.StatusBadRequest || req.Method == http.MethodHead:
		return nil // a preflight, or a file that a page loads
	case status >= http.StatusInternalServerError || header.Get("Content-Type") != "application/problem+json":
		return fmt.Errorf("off the routes, an error must be a client's problem, not %d %s", status, header.Get("Content-Type"))
	}
	var problem any
	if err := json.Unmarshal(body, &problem); err != nil {
		return err
	}
	return spec.doc.Components.Schemas["Problem"].Value.VisitJSON(problem)
}

// checkWording holds a problem to what its schema leaves open.
func (s *strict) checkWording(header http.Header, body []byte) error {
	var p struct{ Detail, Reason string }
	if header.Get("Content-Type") != "application/problem+json" || len(body) == 0 {
		return nil
	}
	if err := json.Unmarshal(body, &p); err != nil {
		return err
	}
	if !refusal.IsSentence(p.Detail) {
		return errors.New("its detail is not a whole sentence")
	}
	if p.Reason != "" {
		return s.doc.Components.Schemas["KnownReason"].Value.VisitJSON(p.Reason)
	}
	return nil
}

type strict struct {
	doc      *openapi3.T
	paths    []string // those without parameters first
	patterns map[string]*regexp.Regexp
}

var strictContract = sync.OnceValue(func() *strict {
	doc, err := contract.Load()
	if err != nil {
		panic(err)
	}
	for _, text := range []string{"image/svg+xml", "text/html"} {
		openapi3filter.RegisterBodyDecoder(text, openapi3filter.PlainBodyDecoder)
	}
	for _, item := range doc.Paths.Map() {
		for _, op := range item.Operations() {
			op.Responses.Delete("default")
		}
	}
	for _, schema := range doc.Components.Schemas {
		closeObject(schema.Value)
	}
	s := &strict{doc: doc, paths: doc.Paths.InMatchingOrder(), patterns: map[string]*regexp.Regexp{}}
	parameter := regexp.MustCompile(`\\\{\w+\\\}`)
	for _, path := range s.paths {
		s.patterns[path] = regexp.MustCompile("^" + parameter.ReplaceAllString(regexp.QuoteMeta(path), "[^/]+") + "$")
	}
	return s
})

// closeObject forbids the members that a schema does not list. The parts of an
// allOf would then forbid each other's, so they are merged first.
func closeObject(schema *openapi3.Schema) {
	if len(schema.AllOf) > 0 {
		merged := openapi3.NewObjectSchema()
		for _, part := range schema.AllOf {
			maps.Copy(merged.Properties, part.Value.Properties)
			merged.Required = append(merged.Required, part.Value.Required...)
		}
		*schema = *merged
	}
	if len(schema.Properties) > 0 {
		schema.WithoutAdditionalProperties()
	}
}

func (s *strict) find(req *http.Request) *routers.Route {
	for _, path := range s.paths {
		item := s.doc.Paths.Value(path)
		if op := item.Operations()[strings.ToUpper(req.Method)]; op != nil && s.patterns[path].MatchString(req.URL.EscapedPath()) {
			return &routers.Route{Spec: s.doc, Path: path, PathItem: item, Method: req.Method, Operation: op}
		}
	}
	return nil
}
