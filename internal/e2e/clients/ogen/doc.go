// Package ogen tests the client that ogen generates. It is a module of its own,
// so that puzzled does not depend on ogen.
package ogen

//go:generate go tool ogen --loglevel error --clean --target generated --package api ../../../../openapi.yaml
