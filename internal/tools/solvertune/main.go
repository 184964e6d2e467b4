// Command solvertune fits the weights of the FreeCell solver, and writes them to
// its source. From the top of the project:
//
//	go run ./internal/tools/solvertune
//
// It goes on from the weights that the source has, counts positions and moves
// rather than time, and draws from a fixed seed, so a run can be repeated. It only
// sees deals above 2,000,000, and so none that the benchmark or the tests use.
package main

import (
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver"
)

type options struct {
	Out      string   `default:"internal/puzzle/freecell/solver/tuned.go" help:"The file to write."`
	Families []string `default:"Colour,ColourKings,Suit,SuitKings" enum:"Colour,ColourKings,Suit,SuitKings" help:"The families of rules to tune."`
	Stages   []string `default:"First,Second,Third,Beam,AutoplayBeam" enum:"First,Second,Third,Beam,AutoplayBeam" help:"The stages to tune. The others keep their weights."`
	Length   float64  `default:"1" help:"Multiplies the number of generations."`
	Seed     uint64   `default:"1" help:"Seeds the random choices."`
}

func main() {
	var o options
	ctx := kong.Parse(&o, kong.Description("Fit the weights of the FreeCell solver."))
	ctx.FatalIfErrorf(run(o))
}

func run(o options) error {
	// Find out now, and not after the first stage, if this is the wrong folder.
	if _, err := os.Stat(o.Out); err != nil {
		return fmt.Errorf("%w; run from the top of the project, or give --out a file to replace", err)
	}
	weights := solver.Tuned()
	for f, family := range families {
		for stage, course := range courses {
			w := &weights[f][stage]
			if !slices.Contains(o.Families, family.name) || !slices.Contains(o.Stages, course.name) || *w == (solver.Weights{}) {
				continue
			}
			log.Printf("tuning %s for %s", course.name, family.name)
			deals := family.pick(solver.Stage(stage), &weights[f])
			course.tune(w, deals, int(math.Ceil(o.Length*float64(course.generations))), rand.New(rand.NewPCG(o.Seed, uint64(stage))))
			text, err := source(&weights)
			if err != nil {
				return err
			}
			if err := os.WriteFile(o.Out, text, 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

// tune evolves the weights of one stage. Each generation meets other deals, and
// the changes get smaller over the second half so that the noise dies down.
func (c *course) tune(w *solver.Weights, deals []*deal, generations int, random *rand.Rand) {
	numbers := numbersOf(w)
	e := evolution{random: random}
	for _, n := range numbers {
		e.mean = append(e.mean, float64(*n))
		e.spread = append(e.spread, c.spread*(1+math.Abs(float64(*n))/40))
	}
	load := func(point []float64) {
		for i, n := range numbers {
			*n = int32(math.Round(point[i]))
		}
	}

	const reportEvery = 20
	recent := 0.0
	for g := range generations {
		random.Shuffle(len(deals), func(i, j int) { deals[i], deals[j] = deals[j], deals[i] })
		rate := min(1, 2.1-2*float64(g)/float64(generations))
		recent += e.generation(rate, func(point []float64) float64 {
			load(point)
			total := 0
			for _, d := range deals[:c.batch] {
				total += c.loss(d, w)
			}
			return float64(total) / float64(c.batch)
		})
		if (g+1)%reportEvery == 0 {
			log.Printf("generation %d of %d: loss %.2f", g+1, generations, recent/reportEvery)
			recent = 0
		}
	}
	load(e.mean)
}
