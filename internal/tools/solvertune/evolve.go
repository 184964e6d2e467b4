package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// An evolution minimises a noisy function by a separable natural evolution
// strategy. It keeps a normal distribution for each coordinate, draws a
// generation of points from them, and moves each mean and spread towards the
// points that did best. Only the order of the results counts, so one freak deal
// cannot throw it off.
type evolution struct {
	mean, spread []float64
	random       *rand.Rand
}

const population = 32

// generation tries one generation, moves at the given rate from 0 to 1, and
// returns the mean loss.
func (e *evolution) generation(rate float64, loss func([]float64) float64) float64 {
	type trial struct {
		noise []float64
		loss  float64
	}
	trials := make([]trial, population)
	point := make([]float64, len(e.mean))
	total := 0.0
	for i := range trials {
		noise := make([]float64, len(point))
		for j := range noise {
			if i%2 == 0 {
				noise[j] = e.random.NormFloat64()
			} else {
				noise[j] = -trials[i-1].noise[j] // mirrored pairs cancel much of the luck
			}
			point[j] = e.mean[j] + e.spread[j]*noise[j]
		}
		trials[i] = trial{noise, loss(point)}
		total += trials[i].loss
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(a.loss, b.loss) })

	for j := range e.mean {
		var shift, widen float64
		for place, t := range trials {
			merit := (1 - 2*float64(place)/(population-1)) * 4 / population
			shift += merit * t.noise[j]
			widen += merit * (t.noise[j]*t.noise[j] - 1)
		}
		e.mean[j] += rate * e.spread[j] * shift
		e.spread[j] *= math.Exp(0.04 * rate * widen)
	}
	return total / population
}
