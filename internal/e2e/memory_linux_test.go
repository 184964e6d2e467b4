package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/process"
)

const memoryCap = 512 << 10 // in KiB

// All that takes memory is done at once, with no rate limit, to a server that has
// two cores and dies if it takes more than the cap.
func TestTheServerStaysUnderItsMemoryCap(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a while")
	}
	capped := filepath.Join(t.TempDir(), "capped")
	script := fmt.Sprintf("#!/bin/sh\nulimit -d %d\nGOMAXPROCS=2 exec '%s' \"$@\"\n", memoryCap, program)
	testkit.Check(t, os.WriteFile(capped, []byte(script), 0o700))
	server := testkit.Must(process.Start(capped, t.Output(), "--log-level=error", "--database-url="+pgtest.URL(t)))(t)
	defer server.Kill()
	c := apitest.NewClient(t, server.URL)

	const board = `{"kind": "lights-out", "size": 31}`
	presses := func(n int) string { return strings.Repeat("r9c9 r20c20 ", n/2) }
	var games []apitest.Game
	for range 4 {
		g := c.Create(board)
		for range 5 {
			g = c.Play(g, presses(2000))
		}
		games = append(games, g)
	}

	// These answers are not held to the contract, which would take longer than making them.
	var burst sync.WaitGroup
	send := func(times int, method, path, body string) {
		for range times {
			burst.Go(func() {
				res, err := http.DefaultClient.Do(testkit.Must(http.NewRequest(method, server.URL+path, strings.NewReader(body)))(t))
				if err == nil {
					defer res.Body.Close()
					_, err = io.Copy(io.Discard, res.Body)
				}
				if err != nil || res.StatusCode == http.StatusInternalServerError {
					t.Errorf("%s: %v, %v", path, res, err)
				}
			})
		}
	}
	replay := fmt.Sprintf(`{"setup": %s, "notation": %q}`, board, presses(10_000))
	var slowReaders []io.Reader
	for range 100 {
		slowReaders = append(slowReaders, askAndDoNotRead(t, server.Addr(), "/v1/replay", replay))
	}
	_, oldest := io.Copy(io.Discard, slowReaders[0])
	_, newest := io.Copy(io.Discard, slowReaders[len(slowReaders)-1])
	if oldest == nil || newest != nil {
		t.Errorf("the oldest slow reader got %v and the newest %v; want only the oldest cut off", oldest, newest)
	}
	for _, hard := range []string{`"deal": 2`, `"deal": 94717719`, `"deal": 5174, "cells": 1`} {
		for _, effort := range []string{"fast", "short", "shortest"} {
			send(1, "POST", "/v1/solve?effort="+effort, `{"kind": "freecell", `+hard+`}`)
		}
	}
	send(2, "POST", "/v1/games", `{"kind": "freecell", "difficulty": "expert"}`)
	send(20, "POST", "/v1/replay", replay)
	for _, g := range games {
		send(5, "GET", g.Path()+"/review", "")
		send(5, "POST", g.Path()+"/undo", `{"steps": 10000}`)
		send(5, "POST", g.Path()+"/redo", `{"steps": 10000}`)
		send(15, "POST", g.Path()+"/moves", `{"moves": [{"x": [`+strings.Repeat(`{"":0},`, 37_000)+`0]}]}`)
	}
	burst.Wait()

	c.Play(c.Create(board), "r1c1")
	status := testkit.Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid)))(t)
	peak := testkit.Must(strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1])))(t)
	if t.Logf("at most %d MiB were resident %s", peak>>10, regexp.MustCompile(`VmData.*`).Find(status)); peak > memoryCap {
		t.Error("that is over the cap")
	}
}

// askAndDoNotRead posts a request, and returns as soon as its answer begins.
func askAndDoNotRead(t *testing.T, addr, path, body string) (answer io.Reader) {
	t.Helper()
	// With loopback's huge packets, the kernel would take the whole answer off the server's hands.
	dialer := net.Dialer{Control: func(_, _ string, socket syscall.RawConn) (err error) {
		return errors.Join(socket.Control(func(fd uintptr) { err = syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, syscall.TCP_MAXSEG, 1400) }), err)
	}}
	conn := testkit.Must(dialer.Dial("tcp", addr))(t)
	t.Cleanup(func() { conn.Close() })
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body)
	res, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // Its connection is closed.
	testkit.Check(t, err)
	testkit.Same(t, "the status", res.StatusCode, http.StatusOK)
	return res.Body
}
