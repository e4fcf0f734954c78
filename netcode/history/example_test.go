package history_test

import (
	"fmt"

	"wilco/netcode/history"
)

func ExampleStore() {
	type wall struct{ Health int32 }
	walls := history.New([]wall{{100}, {100}, {100}}, 150)
	for range 10 {
		walls.Begin()
		walls.Set(1, &wall{walls.Get(1).Health - 7})
		walls.End()
	}
	fmt.Println(walls.Get(1), "and a rollback would restore only", walls.AppendTouched(nil))
	walls.Rewind(4)
	fmt.Println(walls.Get(1))
	// Output:
	// {30} and a rollback would restore only [1]
	// {72}
}
