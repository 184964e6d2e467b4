package server_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/servertest"
)

// BenchmarkMove is for profiling the server's own part of a move. The figures
// that count come from internal/tools/loadbench.
func BenchmarkMove(b *testing.B) {
	srv := servertest.New(b, pgtest.URL(b), server.Config{Log: slog.New(slog.DiscardHandler)}, time.Now)
	post := func(path, body string) []byte {
		req, _ := http.NewRequest(http.MethodPost, path, strings.NewReader(body))
		res := httptest.NewRecorder()
		if srv.ServeHTTP(res, req); res.Code >= http.StatusBadRequest {
			b.Errorf("got %s", res.Body)
		}
		return res.Body.Bytes()
	}
	shuttle := []string{`{"moves": [{"card": "6S", "to": "cell", "index": 0}]}`, `{"moves": [{"card": "6S", "to": "cell", "index": 1}]}`}
	b.SetParallelism(max(1, 16/runtime.GOMAXPROCS(0)))
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		var g struct{ ID string }
		for i := 0; pb.Next(); i++ {
			if i%1000 == 0 {
				_ = json.Unmarshal(post("/v1/games", deal1), &g)
			}
			post("/v1/games/"+g.ID+"/moves", shuttle[i%2])
		}
	})
}
