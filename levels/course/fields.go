package course

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"quintet/levels"
)

// maxWarnings is how many unknown keys are named one by one.
const maxWarnings = 100

// reader takes typed values from the tree. It keeps the first fault and from
// then on gives harmless values, so its callers need no error checks.
type reader struct {
	file     string
	err      error
	vertices int
	warnings []string
	unnamed  int // unknown keys past maxWarnings
}

func (r *reader) fail(n *node, format string, args ...any) {
	if r.err == nil {
		r.err = &levels.Error{File: r.file, Line: n.line, Cause: n.path() + ": " + fmt.Sprintf(format, args...)}
	}
}

func (r *reader) warn(n *node, cause string) {
	r.warnings = append(r.warnings, fmt.Sprintf("line %d: %s: %s", n.line, n.path(), cause))
}

func (r *reader) want(n *node, what string) {
	if n.missing() {
		r.fail(n, "missing; it must be %s", what)
	} else {
		r.fail(n, "must be %s, not %s", what, n.shown())
	}
}

// field returns an object's value for a key in any case. A missing one has no token.
func (r *reader) field(object *node, key string) *node {
	if object.token != nil && !object.isObject() {
		r.want(object, "an object")
	}
	var found *node
	for _, n := range object.inside {
		if !strings.EqualFold(n.key, key) {
			continue
		}
		if found != nil {
			r.fail(n, "given twice, first on line %d", found.line)
		}
		found, n.read = n, true
	}
	if found == nil {
		return &node{parent: object, key: key, line: object.line}
	}
	return found
}

// object is field for an object that must be there.
func (r *reader) object(parent *node, key string) *node {
	n := r.field(parent, key)
	if !n.isObject() {
		r.want(n, "an object")
	}
	return n
}

// list reads from least to most objects.
func list[T any](r *reader, n *node, least, most int, each func(*node) T) []T {
	switch {
	case !n.isList() && (n.token != nil || least > 0):
		r.want(n, "a list")
	case len(n.inside) < least || len(n.inside) > most:
		r.fail(n, "must have from %d to %d items, not %d", least, most, len(n.inside))
	}
	var items []T
	for _, item := range n.inside {
		if item.read = true; !item.isObject() {
			r.want(item, "an object")
		}
		if r.err != nil {
			return nil
		}
		items = append(items, each(item))
	}
	return items
}

// value returns a number, quoted or not, and NaN for anything else. A missing one is 0.
func (n *node) value() float64 {
	var text string
	switch token := n.token.(type) {
	case nil:
		if n.missing() {
			return 0
		}
	case json.Number:
		text = string(token)
	case string:
		text = strings.TrimSpace(token)
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

func (r *reader) number(n *node, least, most float64) float64 {
	if value := n.value(); value >= least && value <= most {
		return value
	}
	r.want(n, fmt.Sprintf("a number from %s to %s", strconv.FormatFloat(least, 'f', -1, 64), strconv.FormatFloat(most, 'f', -1, 64)))
	return least
}

func (r *reader) whole(n *node, least, most int) int {
	if value := n.value(); value >= float64(least) && value <= float64(most) && value == math.Trunc(value) {
		return int(value)
	}
	r.want(n, fmt.Sprintf("a whole number from %d to %d", least, most))
	return least
}

func (r *reader) text(n *node) string {
	text, ok := n.token.(string)
	if n.token != nil && (!ok || len(text) > maxName || strings.ContainsFunc(text, unicode.IsControl)) {
		r.want(n, fmt.Sprintf("one line of text, of at most %d bytes", maxName))
	}
	return text
}

// oneOf reads one of some words, in any case.
func oneOf[Word ~string](r *reader, n *node, words ...Word) Word {
	text, _ := n.token.(string)
	for _, word := range words {
		if strings.EqualFold(strings.TrimSpace(text), string(word)) {
			return word
		}
	}
	r.want(n, fmt.Sprintf("one of %q", words))
	return words[0]
}

// warnUnread names the keys that nothing asked for.
func (r *reader) warnUnread(n *node) {
	for _, child := range n.inside {
		switch {
		case child.read:
			r.warnUnread(child)
		case len(r.warnings) < maxWarnings:
			r.warn(child, "unknown key, ignored")
		default:
			r.unnamed++
		}
	}
}
