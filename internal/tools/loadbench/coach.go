package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

func init() { measurements["coach"] = (*bench).coach }

// Both servers are coached through one batch of games of each sort. In the other batches
// they give only the first hint and one after another move, of which a game has too few to measure.
const batches, gamesPerBatch = 8, 30

// The requests whose cost is compared.
const (
	firstHint, laterHint, previews, move = "A first hint", "A later hint", "Previews", "A move"
	strayHint                            = "A hint after another move"
)

// A pupil follows the hints of one server, and adds up what they cost it.
type pupil struct {
	*site
	playing  []string // the paths of the games that are not won yet
	cpu      map[string]time.Duration
	requests map[string]int
}

// coach compares the CPU time of hints with a release's, in the same games, and the lengths of their wins.
func (b *bench) coach(ctx context.Context) error {
	if b.against == "" {
		fmt.Println("The coach is measured only with -against.")
		return nil
	}
	return b.withSite(ctx, func(ctx context.Context, ours *site) error {
		return b.withSiteOf(ctx, b.against, func(_ context.Context, theirs *site) error {
			return errors.Join(
				compareCoaches(ours, theirs, "FreeCell", func(i int) string {
					return fmt.Sprintf(`{"kind": "freecell", "deal": %d, "autoplay": %q}`, i+1, []string{"off", "safe"}[i%2])
				}),
				compareCoaches(ours, theirs, "Lights Out", func(i int) string {
					return fmt.Sprintf(`{"kind": "lights-out", "size": %d, "seed": %d}`, 5+i%5, i)
				}),
				compareCoaches(ours, theirs, "hop-over", func(i int) string {
					return fmt.Sprintf(`{"kind": "hop-over", "pink": %d, "blue": %d, "gaps": %d}`, 3+i%8, 3+i/8%10, 1+i%3)
				}))
		})
	})
}

func compareCoaches(ours, theirs *site, sort string, setup func(i int) string) error {
	pupils := [2]*pupil{newPupil(ours), newPupil(theirs)}
	// The servers take turns, so that a drift in the machine's speed falls on both alike.
	for batch := batches - 1; batch >= 0; batch-- {
		if err := errors.Join(pupils[0].begin(batch, setup), pupils[1].begin(batch, setup)); err != nil {
			return err
		}
	}
	for len(pupils[0].playing)+len(pupils[1].playing) > 0 {
		if err := errors.Join(pupils[0].turn(laterHint), pupils[1].turn(laterHint)); err != nil {
			return err
		}
	}
	for _, row := range [][2]string{{firstHint, "at most 1.1"}, {laterHint, "at most 1.1"}, {strayHint, "at most 1.1"}, {previews, ""}, {move, ""}} {
		a, b := pupils[0].meanMicroseconds(row[0]), pupils[1].meanMicroseconds(row[0])
		report(row[0]+" in "+sort+": CPU, against the release", fmt.Sprintf("%.0f / %.0f µs", a, b), a/b, row[1])
	}
	a, b := gamesPerBatch+pupils[0].requests[laterHint], gamesPerBatch+pupils[1].requests[laterHint]
	report("The moves of hinted wins in "+sort+", against the release", fmt.Sprintf("%d / %d", a, b), float64(a)/float64(b), "at most 1")
	return nil
}

func newPupil(s *site) *pupil {
	return &pupil{site: s, cpu: map[string]time.Duration{}, requests: map[string]int{}}
}

// begin leaves the games in hand, starts a batch of new ones, and takes the first turn in each.
func (p *pupil) begin(batch int, setup func(i int) string) error {
	p.playing = nil
	for i := range gamesPerBatch {
		g, err := p.create("/v1/games", setup(batch*gamesPerBatch+i))
		if err != nil {
			return err
		}
		p.playing = append(p.playing, "/v1/games/"+g.ID)
	}
	if err := p.turn(firstHint); err != nil || batch == 0 {
		return err
	}
	return p.stray()
}

// stray makes the last legal move in each game, which is seldom the hinted one, and then gets a hint.
func (p *pupil) stray() error {
	answers := make([]answer, len(p.playing))
	if err := p.inEachGame(answers, "", http.MethodGet, "", noBody); err != nil {
		return err
	}
	return errors.Join(
		p.inEachGame(answers, "", http.MethodPost, "/moves", func(a answer) string { return bodyOf(a.LegalMoves[len(a.LegalMoves)-1]) }),
		p.inEachGame(answers, strayHint, http.MethodPost, "/hint", noBody))
}

func (p *pupil) meanMicroseconds(request string) float64 {
	return p.cpu[request].Seconds() * 1e6 / float64(p.requests[request])
}

// An answer holds what the latest requests about a game have said.
type answer struct {
	Move       json.RawMessage
	LegalMoves []json.RawMessage
	Status     string
}

func noBody(answer) string { return "" }

func bodyOf(move json.RawMessage) string { return `{"moves": [` + string(move) + `]}` }

// inEachGame sends a request about each game in hand, and adds their cost to a row.
func (p *pupil) inEachGame(answers []answer, row, method, route string, body func(answer) string) error {
	before, err := p.cpuTime()
	for i := 0; i < len(p.playing) && err == nil; i++ {
		var text []byte
		text, err = p.do(method, p.playing[i]+route, body(answers[i]))
		if err == nil {
			err = json.Unmarshal(text, &answers[i])
		}
	}
	after, afterErr := p.cpuTime()
	p.cpu[row] += after - before
	p.requests[row] += len(p.playing)
	return errors.Join(err, afterErr)
}

// turn gets a hint and the previews in each game, and makes the hint's move.
func (p *pupil) turn(hint string) error {
	answers := make([]answer, len(p.playing))
	err := errors.Join(
		p.inEachGame(answers, hint, http.MethodPost, "/hint", noBody),
		p.inEachGame(answers, previews, http.MethodGet, "/previews", noBody),
		p.inEachGame(answers, move, http.MethodPost, "/moves", func(a answer) string { return bodyOf(a.Move) }))
	var unwon []string
	for i, a := range answers {
		if a.Status != "won" {
			unwon = append(unwon, p.playing[i])
		}
	}
	p.playing = unwon
	return err
}

// cpuTime is how long the server's threads have run. Only Linux tells.
func (s *site) cpuTime() (total time.Duration, err error) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.Process.Pid)) // fails only for a bad pattern
	if len(threads) == 0 {
		return 0, errors.New("there is no /proc to read CPU time from")
	}
	for _, thread := range threads {
		var nanoseconds time.Duration
		text, err := os.ReadFile(thread)
		if err == nil {
			_, err = fmt.Sscan(string(text), &nanoseconds)
		}
		if err != nil {
			return 0, err
		}
		total += nanoseconds
	}
	return total, nil
}
