//go:build wasm

// Command engine is package engine as a WebAssembly library, for the npm package
// in api/js, whose scripts/build.ts builds it.
//
// A caller asks for room, writes a request there, calls, and reads the answer,
// which stays in place until it next asks for room.
package main

import (
	"unsafe"

	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/engine"
)

var (
	games   = engine.New(catalog.Puzzles())
	message []byte // the request, and after a call its answer
)

//go:wasmexport reserve
func reserve(size int32) unsafe.Pointer {
	message = make([]byte, size)
	return address()
}

//go:wasmexport call
func call() (size int32) {
	message = games.Call(message)
	return int32(len(message))
}

//go:wasmexport address
func address() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(message)) }

func main() {}
