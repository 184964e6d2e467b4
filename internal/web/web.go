// Package web holds what the server gives to browsers: the board elements, and the
// playground, which is a page around them. See docs/playground.md.
package web

import (
	"embed"
	"io/fs"
	"sync"
)

var (
	//go:embed index.html assets
	files embed.FS
	// bundle is built from api/js and committed, so that building the server needs no Node.
	//go:embed embed.js
	bundle string
)

// Files holds index.html, to be served at /, and assets/**, at /assets/**. The assets include LanguageFiles.
var Files fs.FS = allFiles{}

type allFiles struct{}

func (allFiles) Open(name string) (fs.File, error) {
	if file, err := files.Open(name); err == nil {
		return file, nil
	}
	return LanguageFiles().Open(name)
}

// Embed returns the script to serve at /embed.js.
var Embed = sync.OnceValue(func() []byte { return []byte(BuiltIn() + bundle) })
