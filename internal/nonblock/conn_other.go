//go:build !linux

package nonblock

import "net"

// Conn returns c as it is: only Linux promises that a program may make its own system calls.
func Conn(c net.Conn) net.Conn { return c }
