// Command solverbench measures the FreeCell solver as users run it, beside
// Freecell Solver (Debian's freecell-solver-bin), and prints its tables:
//
//	go run ./internal/tools/solverbench
//
// Each of the commands speed, hints, unknown and difficulty prints one of them
// alone. The census checks verdicts and win rates on many more deals.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

type commands struct {
	Options

	All        all        `cmd:"" default:"1" help:"Print every table but the census (the default)."`
	Speed      speed      `cmd:"" help:"Time puzzled solve --effort fast beside fc-solve, for each variant."`
	Hints      hints      `cmd:"" help:"Compare the lengths of wins, and what short ones cost."`
	Unknown    unknown    `cmd:"" help:"Count the deals left undecided with few cells."`
	Difficulty difficulty `cmd:"" help:"Time picking a random deal of each difficulty, in hints."`
	Census     census     `cmd:"" help:"Decide many deals, replay every win, and compare the win rates with the published ones."`
}

// Options are the flags of every command.
type Options struct {
	From     int      `default:"1" help:"The first deal. The weights were tuned on those above 2,000,000."`
	Scale    float64  `default:"1" help:"Multiplies the number of deals in each row."`
	Rounds   int      `default:"3" help:"How often to time each side. The least time counts."`
	Variants []string `help:"Leave out the rows of all other variants."`
}

func (o *Options) Validate() error {
	if min(o.From, o.Rounds) < 1 || o.Scale <= 0 {
		return errors.New("--from and --rounds must be at least 1, and --scale more than 0")
	}
	for _, name := range o.Variants {
		if known := freecell.Variants(); !slices.Contains(known, name) {
			return fmt.Errorf("--variants takes %s, not %q", strings.Join(known, ", "), name)
		}
	}
	return nil
}

func (o *Options) wants(variant string) bool {
	return len(o.Variants) == 0 || slices.Contains(o.Variants, variant)
}

// deals is the range for a row that usually has n deals.
func (o *Options) deals(n int) deals {
	return deals{o.From, o.From + max(int(o.Scale*float64(n)), 1) - 1}
}

type deals struct{ first, last int }

func (d deals) count() int     { return d.last - d.first + 1 }
func (d deals) String() string { return fmt.Sprintf("%d-%d", d.first, d.last) }

type all struct{}

func (all) Run(ctx context.Context, o *Options, c command) error {
	for _, run := range []func(context.Context, *Options, command) error{speed{}.Run, hints{}.Run, unknown{}.Run, difficulty{}.Run} {
		if err := run(ctx, o, c); err != nil {
			return err
		}
	}
	return nil
}

// A table is printed once it is whole, so each row is announced on standard error.
type table struct{ *tabwriter.Writer }

func newTable(heading string) table {
	t := table{tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	fmt.Fprintf(t, "\n%s\n", heading)
	return t
}

func (t table) row(format string, name string, values ...any) {
	fmt.Fprintln(os.Stderr, "measured", name)
	fmt.Fprintf(t, name+"\t"+format+"\n", values...)
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var flags commands
	parsed := kong.Parse(&flags, kong.Description("Measure the FreeCell solver."))
	parsed.BindTo(ctx, (*context.Context)(nil))
	parsed.FatalIfErrorf(withCommand(ctx, func(c command) error { return parsed.Run(&flags.Options, c) }))
}
