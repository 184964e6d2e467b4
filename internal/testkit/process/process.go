// Package process runs puzzled as a real process, for the tests and benchmarks
// that need to signal, kill or measure one.
package process

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Build compiles puzzled into dir, and returns the program's path.
func Build(ctx context.Context, dir string) (string, error) { return BuildFrom(ctx, ".", dir) }

// BuildFrom is Build for the source in another folder.
func BuildFrom(ctx context.Context, source, dir string) (string, error) {
	program := filepath.Join(dir, "puzzled")
	build := exec.CommandContext(ctx, "go", "build", "-o", program, "github.com/puzzled/puzzled/cmd/puzzled")
	build.Dir, build.Env = source, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building puzzled: %w\n%s", err, output)
	}
	return program, nil
}

// A Server is a running puzzled.
type Server struct {
	URL     string
	Process *os.Process

	exited chan struct{}
	err    error
}

// Start runs program on a free loopback port, unless args name another, and
// returns once it is serving. It takes no settings from this process's
// environment, which may name a database that matters.
func Start(program string, log io.Writer, args ...string) (*Server, error) {
	cmd := exec.CommandContext(context.Background(), program, append([]string{"serve", "--addr=127.0.0.1:0"}, args...)...)
	cmd.Dir, cmd.Stderr = filepath.Dir(program), log
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "PUZZLED_") || strings.HasPrefix(v, "DATABASE_URL=")
	})
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	greeting, _ := bufio.NewReader(stdout).ReadString('\n')
	s := &Server{Process: cmd.Process, exited: make(chan struct{})}
	go func() { s.err = cmd.Wait(); close(s.exited) }()

	var serving bool
	if _, s.URL, serving = strings.Cut(strings.TrimSpace(greeting), " is serving at "); !serving {
		return nil, fmt.Errorf("puzzled did not start: %w", s.Wait())
	}
	return s, nil
}

// Addr is the server's host and port.
func (s *Server) Addr() string { return strings.TrimPrefix(s.URL, "http://") }

// Wait waits for the server to exit, and returns nil if it succeeded.
func (s *Server) Wait() error {
	<-s.exited
	return s.err
}

// Stop sends SIGTERM, and waits.
func (s *Server) Stop() error {
	_ = s.Process.Signal(syscall.SIGTERM) // fails only if it has exited
	return s.Wait()
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() {
	_ = s.Process.Kill() // fails only if it has exited
	<-s.exited
}
