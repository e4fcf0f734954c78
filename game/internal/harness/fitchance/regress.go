package main

import (
	"math"

	"wilco/game/internal/play/analysis"
)

const (
	newtonSteps = 12
	// shrinkage pulls the weights toward 0. The positions of one match are far from independent, so it is strong.
	shrinkage = 10
	// places is the precision of the weights that are kept.
	places = 1e4
)

// An example is the features of a position, and the score that followed.
type example struct {
	features []float64
	score    float64
}

func examplesOf(matches []match, ofAssaults bool, featuresOf func(analysis.Position) []float64) (examples []example) {
	for _, m := range matches {
		for _, p := range m.Positions {
			if p.IsAssault == ofAssaults {
				examples = append(examples, example{featuresOf(p), m.Score})
			}
		}
	}
	return examples
}

// regress fits a logistic regression by Newton's method.
func regress(examples []example) []float64 {
	if len(examples) == 0 {
		return nil
	}
	size := len(examples[0].features)
	weights := make([]float64, size)
	for range newtonSteps {
		// Each row is one of the Hessian's, and then the gradient.
		system := make([][]float64, size)
		for i := range system {
			system[i] = make([]float64, size+1)
			system[i][i], system[i][size] = shrinkage, -shrinkage*weights[i]
		}
		for _, e := range examples {
			chance := analysis.Logistic(weights, e.features)
			for i, x := range e.features {
				system[i][size] += (e.score - chance) * x
				for j, y := range e.features {
					system[i][j] += chance * (1 - chance) * x * y
				}
			}
		}
		for i, step := range solve(system) {
			weights[i] += step
		}
	}
	for i, weight := range weights {
		weights[i] = math.Round(weight*places) / places
	}
	return weights
}

// solve solves a positive definite system, which needs no choice of pivots. The last column is its right-hand side.
func solve(system [][]float64) (solution []float64) {
	for i, pivot := range system {
		for j, row := range system {
			factor := row[i] / pivot[i]
			for k := i; j != i && k < len(row); k++ {
				row[k] -= factor * pivot[k]
			}
		}
	}
	for i, row := range system {
		solution = append(solution, row[len(system)]/row[i])
	}
	return solution
}
