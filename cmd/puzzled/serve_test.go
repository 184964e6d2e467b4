package main

import (
	"net"
	"testing"
	"time"
)

func TestTheRateLimitIsOnByDefaultOffLoopback(t *testing.T) {
	for _, c := range []struct {
		ip    net.IP
		given *float64
		want  float64
	}{
		{net.IPv4(127, 0, 0, 1), nil, 0},
		{net.IPv6loopback, nil, 0},
		{net.IPv4zero, nil, publicRateLimit},
		{net.IPv4zero, new(0.0), 0},
		{net.IPv6loopback, new(5.0), 5},
	} {
		if got := (&serveCmd{RateLimit: c.given}).config(nil, &net.TCPAddr{IP: c.ip}).RateLimit; got != c.want {
			t.Errorf("on %v the limit is %v, want %v", c.ip, got, c.want)
		}
	}
}

func TestASpanMayBeInDays(t *testing.T) {
	for text, want := range map[string]time.Duration{"30d": 720 * time.Hour, "90m": 90 * time.Minute, "-1h": 0, "1h2d": 0, "999999d": 0} {
		var s span
		if err := s.UnmarshalText([]byte(text)); time.Duration(s) != want || (err != nil) != (want == 0) {
			t.Errorf("%s gives %v and %v", text, time.Duration(s), err)
		}
	}
}
