package sessions

import lru "github.com/hashicorp/golang-lru/v2"

// mostCached bounds a cache whose keys keep changing, as seeds may.
const mostCached = 64

func newCache[K comparable, V any]() *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](mostCached) // Only a size below 1 is refused.
	return cache
}

// cached returns the value that the cache has for a key, or else builds and keeps it.
func cached[K comparable, V any](cache *lru.Cache[K, V], key K, build func() (V, error)) (V, error) {
	if value, known := cache.Get(key); known {
		return value, nil
	}
	value, err := build()
	if err == nil {
		cache.Add(key, value)
	}
	return value, err
}
