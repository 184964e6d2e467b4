//go:build unix

package pgtest

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
)

// sweep waits for the end of its input, then removes the directory $1. It tries
// again while a server that is shutting down still writes there.
const sweep = `read -r _; for _ in 1 2 3 4 5; do rm -rf "$1" && exit; sleep 1; done; exit 1`

// scratchDir makes a directory that is removed on request or when this process
// ends. A panic, a timeout or Ctrl-C skips every clean-up in a test binary, so
// the removal is left to a shell that waits on a pipe from it.
func scratchDir() (dir string, remove func() error, err error) {
	// $TMPDIR may be too long for a socket, or closed to the database's account.
	if dir, err = os.MkdirTemp("/tmp", "puzzled-test-"); err != nil {
		return "", nil, err
	}
	cmd := exec.Command("/bin/sh", "-c", sweep, "sweep", dir) //nolint:noctx // It has to outlive every context.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	pipe, err := cmd.StdinPipe()
	if err == nil {
		err = os.Chmod(dir, 0o711)
	}
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return "", nil, errors.Join(err, os.Remove(dir))
	}
	return dir, func() error { return errors.Join(pipe.Close(), cmd.Wait()) }, nil
}
