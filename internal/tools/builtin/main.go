// Builtin gives the cards and sentences of the board elements to the build of the npm package.
// It prints those that are built in, and writes the other languages in the folder that it is given.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/puzzled/puzzled/internal/web"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: builtin FOLDER")
	}
	if err := os.CopyFS(os.Args[1], web.LanguageFiles()); err != nil {
		log.Fatal(err)
	}
	fmt.Print(web.BuiltIn())
}
