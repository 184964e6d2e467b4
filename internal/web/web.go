// Package web holds the playground: a page that plays every puzzle through the
// public API alone, and so doubles as the worked example of a frontend.
//
// The page is plain ES modules, served as they are written. The npm package
// beside it only checks them; see docs/playground.md.
package web

import (
	"embed"
	"io/fs"
)

//go:embed index.html assets
var files embed.FS

// Files holds index.html, to be served at /, and assets/**, at /assets/**.
var Files fs.FS = files
