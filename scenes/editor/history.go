package editor

// historyBytes bounds the versions that are kept for undo.
const historyBytes = 64 << 20

// version is the level's file after a change, and the page that was changed.
type version struct {
	data []byte
	page int
}

// history is every version of the level, of which one is on show.
type history struct {
	versions []version
	at       int
}

func (h *history) now() version { return h.versions[h.at] }

// add forgets what was undone, and the oldest versions once they take too much room.
func (h *history) add(v version) {
	h.versions = append(h.versions[:h.at+1], v)
	size := 0
	for _, kept := range h.versions {
		size += len(kept.data)
	}
	for size > historyBytes && len(h.versions) > 2 {
		size -= len(h.versions[0].data)
		h.versions[0], h.versions = version{}, h.versions[1:]
	}
	h.at = len(h.versions) - 1
}

func (h *history) can(step int) bool { return h.at+step >= 0 && h.at+step < len(h.versions) }

// step undoes with -1 and redoes with 1. It returns the page on which that shows.
func (h *history) step(step int) (page int) {
	h.at += step
	return h.versions[max(h.at, h.at-step)].page
}
