package solver_test

import (
	"container/heap"

	"quintet/entities/race/circuit"
)

type visit struct {
	pose     circuit.Pose
	cost     int
	finished bool
}

type visits []visit

func (v visits) Len() int           { return len(v) }
func (v visits) Less(i, j int) bool { return v[i].cost < v[j].cost }
func (v visits) Swap(i, j int)      { v[i], v[j] = v[j], v[i] }
func (v *visits) Push(x any)        { *v = append(*v, x.(visit)) }
func (v *visits) Pop() any {
	last := (*v)[len(*v)-1]
	*v = (*v)[:len(*v)-1]
	return last
}

// plainDijkstra is the yardstick: a heap and a hash map over position and
// velocity. It returns the least cost, or 0 if there is no way.
func plainDijkstra(course *circuit.Course, from []circuit.Pose) int {
	least := map[circuit.Pose]int{}
	queue := &visits{}
	for _, pose := range from {
		least[pose] = 0
		heap.Push(queue, visit{pose: pose})
	}
	for queue.Len() > 0 {
		v := heap.Pop(queue).(visit)
		if v.finished {
			return v.cost
		}
		if v.cost > least[v.pose] {
			continue
		}
		for _, acceleration := range circuit.Accelerations() {
			move := course.Drive(v.pose, acceleration)
			cost := v.cost + move.Cost()
			if move.Result == circuit.Finished {
				heap.Push(queue, visit{cost: cost, finished: true})
			} else if known, seen := least[move.To]; !seen || cost < known {
				least[move.To] = cost
				heap.Push(queue, visit{pose: move.To, cost: cost})
			}
		}
	}
	return 0
}
