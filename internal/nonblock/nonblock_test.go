package nonblock_test

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/nettest"

	"github.com/puzzled/puzzled/internal/nonblock"
	"github.com/puzzled/puzzled/internal/testkit"
)

// connect returns the two ends of a plain connection.
func connect(t *testing.T, network string) (near, far net.Conn) {
	t.Helper()
	l := testkit.Must(nettest.NewLocalListener(network))(t)
	defer l.Close()
	near, far = testkit.Must(net.Dial(network, l.Addr().String()))(t), testkit.Must(l.Accept())(t)
	t.Cleanup(func() { near.Close(); far.Close() })
	return near, far
}

func TestAConnectionKeepsTheContractOfPackageNet(t *testing.T) {
	for _, network := range []string{"tcp", "unix"} {
		t.Run(network, func(t *testing.T) {
			nettest.TestConn(t, func() (a, b net.Conn, stop func(), err error) {
				near, far := connect(t, network)
				return nonblock.Conn(near), nonblock.Conn(far), func() { near.Close(); far.Close() }, nil
			})
		})
	}
}

func TestOneWriteOfMoreThanTheSocketHoldsArrivesWhole(t *testing.T) {
	near, far := connect(t, "tcp")
	sent, written := make([]byte, 32<<20), make(chan error, 1)
	_, _ = rand.Read(sent)
	go func() {
		c := nonblock.Conn(near)
		_, err := c.Write(sent)
		written <- errors.Join(err, c.(interface{ CloseWrite() error }).CloseWrite())
	}()
	if got := testkit.Must(io.ReadAll(nonblock.Conn(far)))(t); !bytes.Equal(got, sent) {
		t.Errorf("%d bytes arrived, and they are not the %d that were sent", len(got), len(sent))
	}
	testkit.Check(t, <-written)
}

// net/http and pgx tell a hang-up from a fault by the error's type and its operation.
func TestErrorsAreThoseOfPackageNet(t *testing.T) {
	for name, cause := range map[string]func(near, far net.Conn){
		"a deadline": func(near, _ net.Conn) { _ = near.SetDeadline(time.Now()) },
		"our close":  func(near, _ net.Conn) { near.Close() },
		"a hang-up":  func(_, far net.Conn) { far.Close() },
		"a reset":    func(_, far net.Conn) { _ = far.(*net.TCPConn).SetLinger(0); far.Close() },
	} {
		outcome := func(wrap func(net.Conn) net.Conn) string {
			near, far := connect(t, "tcp")
			c, addresses := wrap(near), near.LocalAddr().String()+"->"+near.RemoteAddr().String()
			cause(near, far)
			_, emptyErr := c.Read(nil)
			read, readErr := c.Read(make([]byte, 1))
			written, writeErr := c.Write([]byte{1})
			return strings.ReplaceAll(fmt.Sprintf("%v; %d, %[3]T %[3]v; %d, %[5]T %[5]v", emptyErr, read, readErr, written, writeErr), addresses, "here->there")
		}
		testkit.Same(t, "what follows "+name, outcome(nonblock.Conn), outcome(func(c net.Conn) net.Conn { return c }))
	}
}
