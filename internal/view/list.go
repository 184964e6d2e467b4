package view

import "github.com/puzzled/puzzled/internal/game"

// A Page is a list, or part of one.
type Page[V any] struct {
	Items      []V    `json:"items"`
	NextCursor string `json:"nextCursor,omitempty"`
}

// OfPage shows each item of a page.
func OfPage[T, V any](page game.Page[T], view func(T) V) Page[V] {
	return Page[V]{Items: Each(page.Items, view), NextCursor: page.NextCursor}
}

// Each shows each item. The result is never nil, which would be written as null.
func Each[T, V any](items []T, view func(T) V) []V {
	views := make([]V, len(items))
	for i, item := range items {
		views[i] = view(item)
	}
	return views
}

// orEmpty keeps a nil slice from being written as null.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
