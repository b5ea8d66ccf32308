package room

import "quintet/netplay"

// Listing describes the room for a public list, if its host wants it there.
// It is as of the last turn, so a busy room holds up no list.
func (r *Room) Listing() (listing netplay.Listing, listed bool) {
	if latest := r.listing.Load(); latest != nil {
		return *latest, true
	}
	return listing, false
}

func (r *Room) updateListing() {
	if !r.listed {
		r.listing.Store(nil)
		return
	}
	listing := netplay.Listing{Game: r.setup.Game, Level: r.setup.Level.Name, People: r.present(), Playing: r.playing()}
	if r.host != nil {
		listing.Host = r.host.name
	}
	for _, place := range r.places {
		if place.free() && !r.playing() {
			listing.Free++
		}
	}
	r.listing.Store(&listing)
}
