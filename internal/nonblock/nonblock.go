// Package nonblock lets a busy server read and write its sockets without warning Go's
// scheduler that the call may block, which on a socket of package net it never does.
//
// The warning wakes the runtime's monitor thread. That then looks in every 20 µs,
// and hands the work of any thread that it finds in a call to another. On a small
// machine this takes about a tenth of a busy server's throughput. One call in a
// few milliseconds keeps the monitor awake, so the saving needs all that a move
// calls: its client's socket, the database's, and the log (see package logbuffer).
package nonblock

import (
	"context"
	"net"
)

// A Dial opens a connection.
type Dial = func(ctx context.Context, network, address string) (net.Conn, error)

// Dialer returns a Dial whose connections have been through Conn.
func Dialer(dial Dial) Dial {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		c, err := dial(ctx, network, address)
		return Conn(c), err
	}
}

// Listener returns a listener whose connections have been through Conn.
func Listener(l net.Listener) net.Listener { return listener{l} }

type listener struct{ net.Listener }

func (l listener) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	return Conn(c), err
}
