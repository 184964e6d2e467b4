package pgtest

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/puzzled/puzzled/internal/localdb"
)

// shared is the one private Postgres of this test binary.
var shared server

type server struct {
	mu      sync.Mutex
	enabled bool
	db      *localdb.DB
	err     error
	remove  func() error
}

func (s *server) enable() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.enabled = true
}

// get starts the server on its first call.
func (s *server) get() (*localdb.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.enabled {
		return nil, errors.New("this package needs `func TestMain(m *testing.M) { pgtest.Main(m) }`")
	}
	if s.db == nil && s.err == nil {
		s.err = s.start()
	}
	return s.db, s.err
}

func (s *server) start() error {
	dir, remove, err := scratchDir()
	if err != nil {
		return err
	}
	s.remove = remove
	s.db, err = localdb.Start(context.Background(), localdb.Options{
		Dir: dir,
		Settings: map[string]string{
			"max_connections": "500",
			// Nothing here has to outlive a power cut.
			"fsync":            "off",
			"full_page_writes": "off",
		},
	})
	if err != nil {
		return fmt.Errorf("%w\n(to test against a running server, the variable is %s)", err, urlVariable)
	}
	return nil
}

func (s *server) stop() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	if s.db != nil {
		err = s.db.Stop()
	}
	if s.remove != nil {
		err = errors.Join(err, s.remove())
	}
	return err
}
