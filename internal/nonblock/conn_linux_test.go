package nonblock_test

import (
	"net"
	"os/exec"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/nonblock"
	"github.com/puzzled/puzzled/internal/testkit"
)

// The runtime's monitor is also what makes a long computation share its core. It must
// not sleep through one that a request starts after a silence.
func TestWorkThatFollowsASilenceIsStillPreempted(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	near, far := connect(t, "tcp")
	c, one := nonblock.Conn(near), make([]byte, 1)
	const burst = 50_000
	testkit.Must(far.Write(make([]byte, burst)))(t)
	client := exec.Command("sh", "-c", "sleep 1; printf x") // a write from this process would wake the monitor
	client.Stdout = testkit.Must(far.(*net.TCPConn).File())(t)
	testkit.Check(t, client.Start())
	for range burst + 1 {
		testkit.Must(c.Read(one))(t)
	}

	var otherRan atomic.Bool
	go otherRan.Store(true)
	for giveUp := time.Now().Add(10 * time.Second); !otherRan.Load(); {
		if time.Now().After(giveUp) {
			t.Error("no other goroutine had a turn")
			break
		}
	}
	testkit.Check(t, client.Wait())
}
