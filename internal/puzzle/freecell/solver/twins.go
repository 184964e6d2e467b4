package solver

// Where cards are built on the other colour, twins (two cards of one rank and
// colour) play alike until one of them is due. Two long runs side by side can
// hold their ten pairs of twins in a thousand ways, and a game with few cells
// spends nearly all its positions on those. So a search for a verdict takes
// positions for the same if they differ only by exchanging twins.
//
// It makes real moves on real boards, so a win that it finds is a win. If it runs
// out of choices instead, call a pair confused if the search dropped a position
// for being another with that pair exchanged. Any win must come to a position
// where a confused card is due. Up to there, no confused card goes home, so the
// same moves can be made with those twins exchanged, and the search would have
// come to such a position too. If it never did, the game is lost. If it did,
// nothing is proved, and decide searches again with those twins told apart.

// misordered is the pairs of twins, among the alike, to exchange so that boards
// which differ only by such exchanges get the same key. It takes only cards in
// cells and top runs that are not misplaced, since the origin knows the others
// by name.
//
// In order, the club or diamond of a pair has the lower x + 2y. Any other choice
// would be as sound, and would only find fewer positions to be the same.
func (o *origin) misordered(b *board, alike set) set {
	r := &b.runs
	loose := (b.celled() | r[0] | r[1] | r[2] | r[3] | r[4] | r[5] | r[6] | r[7] | r[8] | r[9]) & alike &^ b.z
	pairs := loose & loose.twins()
	x, y := b.x.twins(), b.y.twins()
	wrong := pairs &^ majors & (b.y&^y | b.x&^x&^(b.y^y))
	wrong |= wrong.twins()

	// Exchanging a pair turns round the order of a pair that lies on it.
	stacked := pairs & b.inSequence() & b.inSequence().twins()
	for turned := wrong; turned != 0; wrong ^= turned {
		turned = o.guests(turned) & stacked
	}

	// Twins that both stand on the table go by the first card that tells their runs apart.
	for tied := pairs &^ (majors | b.x | b.y | x | y); tied != 0; tied &= tied - 1 {
		var both, last set
		for pair := tied.lowest() | tied.lowest().twins(); pair != 0; pair = o.guests(pair) & stacked {
			both, last = both|pair, pair
		}
		if k := o.exchange(b.key, wrong); (o.guests(last)&k.inSequence()).lowest()&k.y != 0 {
			wrong ^= both
		}
	}
	return wrong
}

// exchange has the twins of each pair change places. Doing it again undoes it.
func (o *origin) exchange(k key, pairs set) key {
	k.x = k.x&^pairs | (k.x & pairs).twins()
	k.y = k.y&^pairs | (k.y & pairs).twins()
	guests := o.guests(pairs) & k.inSequence()
	k.x ^= guests
	k.y ^= guests
	return k
}
