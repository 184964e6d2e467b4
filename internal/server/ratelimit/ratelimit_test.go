package ratelimit_test

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/server/ratelimit"
	"github.com/puzzled/puzzled/internal/testkit"
)

var (
	start     = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	guest     = ratelimit.Client{Address: netip.MustParseAddr("192.0.2.1")}
	elsewhere = netip.MustParseAddr("192.0.2.2")
)

func withToken(token any) ratelimit.Client {
	return ratelimit.Client{Address: guest.Address, Token: fmt.Sprint(token)}
}

// admitted counts the requests that a client gets through at one instant.
func admitted(limiter *ratelimit.Limiter, c ratelimit.Client, at time.Duration) (n int) {
	for limiter.Spend(c, ratelimit.Ordinary, 1, start.Add(at)) == 0 {
		n++
	}
	return n
}

func TestABurstIsFollowedByTheSteadyRate(t *testing.T) {
	limiter := ratelimit.New(10)
	testkit.Same(t, "admitted at once, after a second, and after an hour",
		[]int{admitted(limiter, guest, 0), admitted(limiter, guest, time.Second), admitted(limiter, guest, time.Hour)}, []int{41, 10, 41})
}

func TestACostlyRequestIsAdmittedAndDelaysOnlyItsOwnSort(t *testing.T) {
	limiter := ratelimit.New(10)
	spend := func(at time.Duration) time.Duration {
		return limiter.Spend(guest, ratelimit.Solving, 200, start.Add(at))
	}
	testkit.Same(t, "the first wait", spend(0), 0)
	limiter.Charge(guest, ratelimit.Solving, 10, start)
	testkit.Same(t, "the second", spend(0), 17*time.Second)
	testkit.Same(t, "ordinary requests meanwhile", admitted(limiter, guest, 0), 41)
	testkit.Same(t, "the wait after waiting", spend(17*time.Second), 0)
}

func TestATokenHasItsOwnAllowanceUnderItsAddresssCeiling(t *testing.T) {
	limiter := ratelimit.New(10)
	total := admitted(limiter, guest, 0)
	testkit.Same(t, "a token, after the guests", admitted(limiter, withToken("a"), 0), 41)
	testkit.Same(t, "that token from elsewhere", admitted(limiter, ratelimit.Client{Address: elsewhere, Token: "a"}, 0), 0)
	for token := range 100 {
		total += admitted(limiter, withToken(token), 0)
	}
	testkit.Same(t, "all at the address", total+41, 401)
	testkit.Same(t, "guests elsewhere", admitted(limiter, ratelimit.Client{Address: elsewhere}, 0), 41)
}

func TestSolvingInFlightIsCappedForAClientAndForItsAddress(t *testing.T) {
	limiter := ratelimit.New(10)
	begun := func(c ratelimit.Client) (n int) {
		for limiter.BeginSolving(c) {
			n++
		}
		return n
	}
	testkit.Same(t, "five clients at one address, and one elsewhere",
		[]int{begun(guest), begun(withToken(1)), begun(withToken(2)), begun(withToken(3)), begun(withToken(4)), begun(ratelimit.Client{Address: elsewhere})},
		[]int{16, 16, 16, 16, 0, 16})
	limiter.EndSolving(guest)
	testkit.Same(t, "once one has ended", begun(guest), 1)
}
