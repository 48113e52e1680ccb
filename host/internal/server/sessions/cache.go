package sessions

import "sync"

// mostCached bounds a cache whose keys keep changing, as seeds may.
const mostCached = 64

// cache keeps what was costly to make. The zero value is ready to use.
type cache[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]V
}

func (c *cache[K, V]) get(key K, build func() (V, error)) (V, error) {
	c.mu.Lock()
	value, known := c.values[key]
	c.mu.Unlock()
	if known {
		return value, nil
	}
	value, err := build()
	if err != nil {
		return value, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.values == nil || len(c.values) >= mostCached {
		c.values = map[K]V{}
	}
	c.values[key] = value
	return value, nil
}

func (c *cache[K, V]) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.values = nil
}
