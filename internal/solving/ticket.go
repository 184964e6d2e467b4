package solving

import (
	"context"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// A Ticket goes with all the jobs of one request. It says whose they are, and
// adds up their work.
type Ticket struct {
	// Addresses take turns, and so do the tokens at one address.
	Address netip.Addr
	Token   string // a token's hash, or empty
	// Admit, if not nil, may refuse a long walk, or a lay-out that proves hard.
	Admit func(game.Task) error

	spent      atomic.Int64
	leaveWalks func() // not nil while the request has a worker of that lane
}

type ticketKey struct{}

// WithTicket returns a context whose jobs go on a ticket. Release the ticket
// when they are done.
func WithTicket(ctx context.Context, t *Ticket) context.Context {
	return context.WithValue(ctx, ticketKey{}, t)
}

// Spent returns how long the jobs have computed, without their waits.
func (t *Ticket) Spent() time.Duration { return time.Duration(t.spent.Load()) }

func (t *Ticket) charge(d time.Duration) { t.spent.Add(int64(d)) }

// Release says that a long walk's result is no longer in memory. Until then the
// walk keeps its worker, so that results cannot pile up.
func (t *Ticket) Release() {
	if t.leaveWalks != nil {
		t.leaveWalks()
		t.leaveWalks = nil
	}
}

func (t *Ticket) admit(task game.Task) error {
	if t.Admit == nil {
		return nil
	}
	return t.Admit(task)
}

// ticketOf returns a context's ticket, or else a new one and false.
func ticketOf(ctx context.Context) (*Ticket, bool) {
	if t, ok := ctx.Value(ticketKey{}).(*Ticket); ok {
		return t, true
	}
	return new(Ticket), false
}
