package kit

import (
	"testing"
	"time"
)

func TestOneAdvanceFiresTimersUpToItsLimit(t *testing.T) {
	tick := func(tx *Tx, key string) { tx.Schedule("metronome.tick", key, tx.Now().Add(time.Second)) }
	metronome := &Twin{
		Name: "metronome", ClockHooks: map[string]func(*Tx, string){"metronome.tick": tick},
		Seeder: Seeds(func(tx *Tx, _ struct{}) error { tick(tx, "only"); return nil }),
	}
	for seconds, refused := range map[time.Duration]bool{maxTimersAtOnce: false, maxTimersAtOnce + 1: true} {
		world, err := NewWorld([]*Twin{metronome}, Config{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := world.Advance(seconds * time.Second); (err != nil) != refused {
			t.Errorf("with %d timers: %v", seconds, err)
		}
	}
}
