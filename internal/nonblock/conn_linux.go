package nonblock

import (
	"errors"
	"io"
	"net"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/puzzled/puzzled/internal/busy"
)

// A socket is a TCP or Unix connection.
type socket interface {
	net.Conn
	syscall.Conn
	CloseWrite() error // with which net/http lets a refusal arrive before it hangs up
}

// Conn returns a connection that behaves as c does, deadlines and errors included.
func Conn(c net.Conn) net.Conn {
	if s, ok := c.(socket); ok {
		if raw, err := s.SyscallConn(); err == nil {
			return &conn{s, raw}
		}
	}
	return c
}

type conn struct {
	socket
	// raw calls a function until that returns true, and between calls waits for the socket.
	raw syscall.RawConn
}

func (c *conn) Read(p []byte) (n int, err error) {
	if len(p) == 0 {
		return c.socket.Read(p)
	}
	var errno syscall.Errno
	err = c.raw.Read(func(fd uintptr) bool {
		n, errno = transfer(unix.SYS_RECVFROM, fd, p)
		return errno != syscall.EAGAIN
	})
	if err = c.failure("read", err, errno); err == nil && n == 0 {
		return 0, io.EOF
	}
	return n, err
}

func (c *conn) Write(p []byte) (n int, err error) {
	var errno syscall.Errno
	err = c.raw.Write(func(fd uintptr) bool {
		for errno = 0; n < len(p) && errno == 0; {
			var written int
			written, errno = transfer(unix.SYS_SENDTO, fd, p[n:])
			n += written
		}
		return errno != syscall.EAGAIN
	})
	return n, c.failure("write", err, errno)
}

// calls tells when to take the shortcut: from 2,000 a second, which is some 500 moves.
//
// It must not be taken at other times. The monitor also preempts long computations,
// and a monitor that nobody wakes sleeps until the next timer. A busy meter has one set.
var calls = busy.Meter{Interval: 20 * time.Millisecond, Enough: 40}

// transfer calls recvfrom or sendto, which are a little cheaper than read and write.
// If that fails, it has moved no bytes.
func transfer(call, fd uintptr, p []byte) (int, syscall.Errno) {
	n, errno := uintptr(0), syscall.EINTR
	for errno == syscall.EINTR {
		if calls.Count() {
			n, _, errno = syscall.RawSyscall6(call, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), 0, 0, 0)
		} else {
			n, _, errno = syscall.Syscall6(call, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), 0, 0, 0)
		}
	}
	if errno != 0 {
		return 0, errno
	}
	return int(n), 0
}

// failure is the error of a wait, or else of the call after it, as package net would give it.
func (c *conn) failure(op string, waitErr error, errno syscall.Errno) error {
	cause := errors.Unwrap(waitErr)
	if waitErr == nil {
		if errno == 0 {
			return nil
		}
		cause = os.NewSyscallError(op, errno)
	}
	return &net.OpError{Op: op, Net: c.LocalAddr().Network(), Source: c.LocalAddr(), Addr: c.RemoteAddr(), Err: cause}
}
