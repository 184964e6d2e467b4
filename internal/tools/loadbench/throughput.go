package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

const rounds = 9

func init() {
	measurements["app"] = func(b *bench, ctx context.Context) error {
		return b.throughput(ctx, "Moves a second with a token and a key", (*site).fillAsApp)
	}
	measurements["guests"] = func(b *bench, ctx context.Context) error {
		return b.throughput(ctx, "Guests' moves a second, with no key", (*site).fill)
	}
}

func (b *bench) throughput(ctx context.Context, what string, fill func(*site, context.Context, int) error) error {
	return b.withSite(ctx, func(ctx context.Context, s *site) error {
		if err := fill(s, ctx, 3000); err != nil {
			return err
		}
		floor, err := b.floor(ctx, s)
		if err != nil {
			return err
		}
		var server, postgres, floorPostgres cpuMeter
		rates, err := compare(rounds,
			floorPostgres.watch(b.db.PID(), floor),
			server.watch(s.Process.Pid, postgres.watch(b.db.PID(), s.load(ctx, b.round))))
		if err != nil {
			return err
		}
		report(what+", against pgbench", fmt.Sprintf("%.0f / %.0f", rates[1], rates[0]), rates[1]/rates[0], "at least 0.7")
		memory, err := s.peakMemory()
		if err != nil {
			return nil //nolint:nilerr // Only Linux tells the rest.
		}
		perMove := func(m cpuMeter, rate float64) float64 { return 1e6 * quantile(m, 0.5) / rate }
		ours, its, floors := perMove(server, rates[1]), perMove(postgres, rates[1]), perMove(floorPostgres, rates[0])
		report("  CPU for one, in the server and Postgres, against Postgres", fmt.Sprintf("%.0f + %.0f µs / %.0f µs", ours, its, floors), (ours+its)/floors, "")
		report("  The server's peak memory, against 100 MiB", fmt.Sprintf("%.0f MiB", memory), memory/100, "at most 1")
		return nil
	})
}

// A cpuMeter holds how many cores a process kept busy during each reading of a probe.
type cpuMeter []float64

func (m *cpuMeter) watch(pid int, read probe) probe {
	return func() (float64, error) {
		began, before := time.Now(), cpuSeconds(pid)
		reading, err := read()
		*m = append(*m, (cpuSeconds(pid)-before)/time.Since(began).Seconds())
		return reading, err
	}
}

// cpuSeconds is the time that a process and its children have run for. Only Linux tells.
func cpuSeconds(pid int) (seconds float64) {
	children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%[1]d/children", pid))
	for _, id := range append(strings.Fields(string(children)), strconv.Itoa(pid)) {
		stat, _ := os.ReadFile("/proc/" + id + "/stat")
		if _, rest, ok := strings.Cut(string(stat), ") "); ok {
			// User and system time, its own and that of children that have ended, in hundredths.
			for _, field := range strings.Fields(rest)[11:15] {
				ticks, _ := strconv.ParseFloat(field, 64)
				seconds += ticks / 100
			}
		}
	}
	return seconds
}
