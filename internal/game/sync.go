package game

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"github.com/puzzled/puzzled/internal/refusal"
)

// A SyncRequest brings the changes that a device has made to its own copy of a game.
type SyncRequest struct {
	Game, Player ID
	// ID names the request. One that has been carried out is not carried out again.
	ID string
	// Hash turns an ID or a mark into the key of a receipt.
	Hash func(string) []byte

	Setup json.RawMessage // starts the game if the store has none; or nil
	After string          // the Mark of the device's last answer, or empty

	From            *Place // where the changes were made; nil for wherever the game is
	ExpectedVersion int64  // zero for any
	Replace         int64  // a version whose standing moves may give way to a win
	Changes         []Change
}

// A Place is a line of moves, with the number of them that stand.
type Place struct {
	Notation  string `json:"notation"`
	MoveCount int    `json:"moveCount"`
}

// A FullChange is a change that was tried, with its moves in full and without its report.
type FullChange struct {
	Type  ChangeType        `json:"type"`
	Moves []json.RawMessage `json:"moves,omitempty"`
	Steps int               `json:"steps,omitempty"`
}

// An Outcome says what became of a sync's changes.
type Outcome string

// The outcomes. The contract explains each.
const (
	Made     Outcome = "made"
	SetAside Outcome = "set-aside"
	Replaces Outcome = "replaces"
	Refused  Outcome = "refused"
	Restored Outcome = "restored"
)

// Synced is a game after a sync, with all that a device needs to play on alone.
type Synced struct {
	Result
	Outcome  Outcome
	Line     Place
	BestLine string // empty if there is none
	// Mark names a receipt of this answer. If the store later lacks it, it has
	// been restored from a backup. It is empty if nothing could be written.
	Mark    string
	Reached *Place       // where the changes lead from From
	Changes []FullChange // those that were set aside, or that a win would replace
	Refusal error
}

// Sync makes a device's changes, all or none, in one write. It holds the one rule
// for conflicts: changes are made if they begin on the moves that stand, or if they win.
func (s *Service) Sync(ctx context.Context, req SyncRequest) (Synced, error) {
	unlock, err := s.locks.lock(ctx, req.Game)
	if err != nil {
		return Synced{}, err
	}
	defer unlock()
	var warnings []string
	return untilFresh(func() (synced Synced, err error) {
		g, receipt, err := s.load(ctx, req.Game, req.Hash(req.ID))
		if errors.Is(err, ErrNoGame) && req.Setup != nil {
			if warnings, err = s.startUnlessDeleted(ctx, req); err == nil {
				err = ErrStale // and so it is read again
			}
		}
		if err != nil {
			return Synced{}, err
		}
		err = s.runOver(ctx, LongWalk, g.LineLength+req.size(), func(ctx context.Context) (err error) {
			synced, err = s.sync(ctx, g, req, receipt != nil)
			return err
		})
		synced.Warnings = warnings
		return synced, err
	})
}

// size is roughly the number of moves and changes in the request.
func (r SyncRequest) size() int {
	size := len(r.Changes)
	for _, c := range r.Changes {
		size += len(c.Moves) + len(c.Notation)/2 + c.Steps
	}
	if r.From != nil {
		size += len(r.From.Notation) / 8 // most of it is the game's own line, which is not played again
	}
	return size
}

// refuseDeleted gives a device the facts that decide whether it sends its changes again as a new game:
// whether they win, and whether the game was another player's, who may have been deleted with it.
func (s *Service) refuseDeleted(ctx context.Context, req SyncRequest, d *Deletion) error {
	// Changes to another player's game are refused as if it still existed, so that they can wait for a merge.
	former := Record{Owner: d.Owner}
	notAdmitted := former.admit(req.Player)
	if notAdmitted != nil && d.OwnerExists && len(req.Changes) > 0 {
		return notAdmitted
	}
	facts := refusal.Params{"deleted": true, "otherOwner": notAdmitted != nil}
	if req.From != nil && len(req.Changes) > 0 {
		wins, err := s.wouldWin(ctx, req)
		if err != nil {
			return err
		}
		facts["wins"] = wins
	}
	return refusal.New(refusal.NotFound, "This game has been deleted.").With(facts)
}

// wouldWin tries a request's changes on a new game of its setup. It skips those that are
// refused, as a device without the rules does.
func (s *Service) wouldWin(ctx context.Context, req SyncRequest) (wins bool, err error) {
	g, _, err := s.layOut(ctx, req.Setup)
	if err != nil {
		return false, refusal.Under("/setup", err)
	}
	g.moveTo(0, g.State, s.now())
	err = s.runOver(ctx, LongWalk, req.size()+len(req.From.Notation)/2, func(ctx context.Context) error {
		tried := &draft{clock: s.clock, game: *g}
		err := tried.goTo(ctx, *req.From)
		for rest := req.Changes; len(rest) > 0 && err == nil && !tried.won; rest = rest[tried.timed:] {
			err = unlessRefusal(tried.makeAll(ctx, rest))
		}
		wins = tried.won
		return unlessRefusal(err)
	})
	return wins, err
}

func unlessRefusal(err error) error {
	if refusal.CodeOf(err) != "" {
		return nil
	}
	return err
}

func (s *Service) startUnlessDeleted(ctx context.Context, req SyncRequest) (warnings []string, err error) {
	deletion, err := s.store.Deletion(ctx, req.Game)
	if err != nil {
		return nil, err
	}
	if deletion != nil {
		return nil, s.refuseDeleted(ctx, req, deletion)
	}
	result, err := s.create(ctx, NewGame{ID: req.Game, Owner: req.Player, Setup: req.Setup})
	if refusal.CodeOf(err) == refusal.InvalidRequest {
		err = refusal.Under("/setup", err)
	}
	return result.Warnings, err
}

func (s *Service) sync(ctx context.Context, g *Game, req SyncRequest, repeated bool) (Synced, error) {
	notAdmitted := g.admit(req.Player)
	if notAdmitted != nil && len(req.Changes) > 0 {
		return Synced{}, notAdmitted
	}
	stored, err := s.draftOf(ctx, g)
	if err != nil {
		return Synced{}, err
	}
	var seen *Receipt
	if req.After != "" && !repeated {
		if _, seen, err = s.store.Game(ctx, g.ID, req.Hash(req.After)); err != nil {
			return Synced{}, err
		}
	}

	synced, kept := Synced{Outcome: Restored}, stored
	if req.After == "" || repeated || seen != nil {
		if synced, kept, err = settle(ctx, stored, req, repeated); err != nil {
			return Synced{}, err
		}
	}
	switch {
	case notAdmitted != nil, synced.Outcome == Replaces:
	case repeated:
		synced.Mark, synced.Replayed = req.ID, true
		err = s.store.Confirm(ctx, g.ID, g.Revision)
	case len(req.Changes) == 0 && seen != nil && seen.Version == g.Version:
		synced.Mark = req.After
	default:
		// Changes that were not made must not be taken for a repeat, so their receipt has another key.
		synced.Mark = req.ID
		if synced.Outcome != Made {
			synced.Mark += "." + strconv.FormatInt(g.Revision, 36)
		}
		err = s.saveDraft(ctx, stored, kept, req.Hash(synced.Mark))
	}
	if err != nil {
		return Synced{}, err
	}
	synced.Game, synced.Effects, synced.Line = &kept.game, kept.effects, kept.place()
	synced.BestLine = kept.bestLine
	if synced.BestLine == "" && kept.game.BestKept > 0 {
		synced.BestLine, err = s.store.BestLine(ctx, g.ID)
	}
	return synced, err
}

// settle tries a request's changes, and returns their outcome and the game to keep.
func settle(ctx context.Context, stored *draft, req SyncRequest, repeated bool) (Synced, *draft, error) {
	g, tried := &stored.game, stored.copy()
	fits := req.ExpectedVersion == 0 || req.ExpectedVersion == g.Version
	switch { // without a line to try them on
	case req.From == nil && repeated:
		return Synced{Outcome: Made}, stored, nil
	case req.From == nil && !fits:
		return Synced{Outcome: SetAside}, stored.withReports(req.Changes), nil
	}
	var err error
	if req.From != nil {
		err = tried.goTo(ctx, *req.From)
		fits = fits && tried.game.MoveCount == g.MoveCount && stored.shares(tried) >= g.MoveCount
	}
	if err == nil {
		err = tried.makeAll(ctx, req.Changes)
	}
	if unlessRefusal(err) != nil {
		return Synced{}, nil, err
	}

	synced := Synced{Outcome: Made, Reached: new(tried.place())}
	alreadyThere := *synced.Reached == stored.place() && (g.WonAt != nil || !tried.won)
	displaced := stored.line[min(stored.shares(tried), g.MoveCount):g.MoveCount]
	switch {
	case repeated:
		return synced, stored, nil
	case err != nil:
		synced = Synced{Outcome: Refused, Refusal: err}
		req.Changes = timedUpTo(tried.timed, req.Changes)
	case !tried.moved:
	case fits:
		return synced, tried, nil
	case alreadyThere:
	case !tried.won:
		synced.Outcome, synced.Changes = SetAside, tried.changes
	case len(displaced) > 0 && g.Status != Won && req.Replace != g.Version:
		return Synced{Outcome: Replaces, Changes: []FullChange{changeOf(displaced)}}, stored, nil
	default:
		return synced, tried, nil
	}
	return synced, stored.withReports(req.Changes), nil
}

// timedUpTo takes the time out of all but the first changes. A device may send a refused request again
// without the illegal change, and a win in it must then not get the time of what followed.
func timedUpTo(count int, changes []Change) []Change {
	changes = slices.Clone(changes)
	for i := count; i < len(changes); i++ {
		changes[i].ElapsedMs = nil
	}
	return changes
}

// saveDraft writes what a draft has made of the stored game, with a receipt.
func (s *Service) saveDraft(ctx context.Context, stored, kept *draft, keyHash []byte) error {
	receipt := &Receipt{KeyHash: keyHash, RequestHash: []byte("sync"), Version: kept.game.Version, EffectsFrom: kept.game.MoveCount}
	return s.save(ctx, &kept.game, &Update{Moves: kept.line[stored.shares(kept):], BestLine: kept.bestLine, Receipt: receipt})
}

// Foresee returns what Sync will make of a stored game, once a device has sent all that it
// has played. The device played a copy of that game, or began a game that will be joined to it.
//
// It has no lines to compare. So it takes the moves of a copy to follow on from the stored
// ones, unless the stored game has been won meanwhile.
func Foresee(stored, played Record) Record {
	r, isCopy := stored, played.ID == stored.ID
	fits := stored.MoveCount == 0 && played.LineLength > 0
	if isCopy {
		fits = stored.WonAt == nil
	}
	if r.PlayedAt().IsZero() || isCopy && played.FirstMoveAt != nil {
		r.FirstMoveAt = played.FirstMoveAt
	}
	if !fits && played.WonAt == nil {
		r.accept(played.report())
		return r
	}

	r.Position, r.Status, r.StuckReason = played.Position, played.Status, played.StuckReason
	r.MoveCount, r.LineLength = played.MoveCount, played.LineLength
	r.Version, r.UpdatedAt = max(r.Version, played.Version), played.UpdatedAt
	undoneBefore := 0 // those of the device's undos that are counted already
	if isCopy && stored.MovesUndone != nil {
		undoneBefore = *stored.MovesUndone
	}
	countUndone := func(total *int) {
		if total != nil && *total > undoneBefore {
			r.countUndone(*total - undoneBefore)
			undoneBefore = *total
		}
	}
	// Help counts against the wins that follow it, so the order here is the order of play.
	if win := played.FirstWin; win != nil && played.WonAt != nil {
		r.accept(Report{ElapsedMs: win.ElapsedMs, HintsUsed: win.HintsUsed, SolutionShown: played.Assisted && played.SolutionShown})
		countUndone(win.MovesUndone)
		r.countWin(win.Moves, *played.WonAt)
	}
	if played.BestUnassisted != nil && played.WonAt != nil {
		r.countWin(*played.BestUnassisted, *played.WonAt)
	}
	r.accept(played.report())
	countUndone(played.MovesUndone)
	if played.Best != nil && played.WonAt != nil {
		r.countWin(*played.Best, *played.WonAt)
	}
	return r
}

func (s *Score) report() Report {
	return Report{ElapsedMs: s.ElapsedMs, HintsUsed: s.HintsUsed, SolutionShown: s.SolutionShown}
}
