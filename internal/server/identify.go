package server

import (
	"errors"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/server/contract"
)

// rememberedTokens is how many tokens' players a server remembers, at about 200
// bytes each. A token never passes to another player, but it may be revoked: so
// what is remembered is always checked before the answer.
const rememberedTokens = 16384

// checkedAsTheyWrite are the operations that leave a remembered token for the store
// to check, which saves them a round trip.
var checkedAsTheyWrite = []string{"playMoves", "undo", "redo", "restart", "reportProgress"}

// identify finds the player whose token a request has, if it has one.
func (r *request) identify(op *contract.Operation) error {
	if !op.TakesToken {
		return nil
	}
	token, err := bearerToken(r.Request().Header)
	switch {
	case err != nil:
		return err
	case token == "" && op.NeedsToken:
		return refusal.New(refusal.Unauthorized, "This route needs a player's token.")
	case token == "":
		return nil
	}
	hash := player.HashToken(token)
	key := string(hash)
	id, remembered := r.server.tokens.Get(key)
	if remembered {
		r.uncheckedToken = hash
	} else {
		if err := r.admitLookup(); err != nil {
			return err
		}
		if id, err = r.server.players.Authenticate(r.ctx, hash); err != nil {
			return err
		}
		r.server.tokens.Add(key, id)
	}
	r.player, r.tokenHash, r.ticket.Token = id, hash, key
	return nil
}

// checkToken asks the store whether a token that was only remembered is still good.
func (r *request) checkToken() error {
	if r.uncheckedToken == nil {
		return nil
	}
	r.uncheckedToken = nil
	_, err := r.server.players.Authenticate(r.ctx, r.tokenHash)
	if errors.Is(err, game.ErrNoPlayer) {
		r.server.tokens.Remove(r.ticket.Token)
	}
	return err
}

// proxySchemes are those by which a proxy asks for a password. It may pass the
// header on, which is then no token, and no error.
var proxySchemes = []string{"basic", "digest", "negotiate", "ntlm"}

// bearerToken returns the token in a request's headers, or "".
func bearerToken(header http.Header) (token string, err error) {
	for _, value := range header[echo.HeaderAuthorization] {
		switch words := strings.Fields(value); {
		case len(words) == 2 && token == "" && strings.EqualFold(words[0], "Bearer"):
			token = words[1]
		case len(words) == 0 || !slices.Contains(proxySchemes, strings.ToLower(words[0])):
			return "", refusal.New(refusal.Unauthorized, "The Authorization header cannot be read.")
		}
	}
	return token, nil
}

// clientAddress finds where a request came from: an IPv4 address, or an IPv6 /64,
// since one subscriber has all of that to choose from. X-Forwarded-For is anyone's
// to write, so it is followed back only through the given proxies.
func clientAddress(req *http.Request, proxies []netip.Prefix) netip.Addr {
	addr := parseHop(req.RemoteAddr)
	if len(proxies) > 0 {
		hops := strings.Split(strings.Join(req.Header[echo.HeaderXForwardedFor], ","), ",")
		for _, hop := range slices.Backward(hops) {
			before := parseHop(hop)
			if !before.IsValid() || !slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(addr) }) {
				break
			}
			addr = before
		}
	}
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// parseHop reads an address as gateways write it: perhaps with a port, brackets
// or quotes. It returns the zero one for anything else, such as "unknown".
func parseHop(text string) netip.Addr {
	text = strings.Trim(text, " \t\"")
	withPort, err := netip.ParseAddrPort(text)
	addr := withPort.Addr()
	if err != nil {
		addr, _ = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return addr.Unmap().WithZone("")
}
