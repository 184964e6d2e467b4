// Package backlog bounds the memory of the large bodies and answers that are on
// their way, which a slow client can make last.
package backlog

import (
	"net/netip"
	"slices"
	"sync"
)

// A Backlog makes nobody wait. When it overflows, it cuts off the oldest transfer
// of the address that holds the most.
type Backlog struct {
	limit int

	mu        sync.Mutex
	total     int
	byAddress map[netip.Addr]int
	transfers []*transfer // oldest first
}

type transfer struct {
	address netip.Addr
	size    int
	cutOff  func()
}

// New returns a backlog of at most limit bytes.
func New(limit int) *Backlog { return &Backlog{limit: limit, byAddress: map[netip.Addr]int{}} }

// Add counts a transfer until done is called. Before then, and from any
// goroutine, the backlog may call cutOff, which must end the transfer without waiting.
func (b *Backlog) Add(address netip.Addr, size int, cutOff func()) (done func()) {
	t := &transfer{address: address, size: size, cutOff: cutOff}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.transfers = append(b.transfers, t)
	b.total += size
	b.byAddress[address] += size
	for b.total > b.limit {
		// Among equals, MaxFunc gives the first.
		oldest := slices.MaxFunc(b.transfers, func(x, y *transfer) int { return b.byAddress[x.address] - b.byAddress[y.address] })
		b.remove(oldest)
		oldest.cutOff()
	}
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.remove(t)
	}
}

func (b *Backlog) remove(t *transfer) {
	i := slices.Index(b.transfers, t)
	if i < 0 {
		return
	}
	b.transfers = slices.Delete(b.transfers, i, i+1)
	b.total -= t.size
	if b.byAddress[t.address] -= t.size; b.byAddress[t.address] == 0 {
		delete(b.byAddress, t.address)
	}
}
