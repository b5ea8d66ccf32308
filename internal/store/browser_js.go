package store

import (
	"cmp"
	"encoding/base64"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

// replayBudget leaves most of a browser's five million characters to saves and records.
const replayBudget = 1 << 20

const keyPrefix = "quintet/"

// Open returns the user's store. It cannot fail: whatever is wrong is told when
// a file is read or written.
func Open() *Store {
	// Where storage is forbidden, the property itself throws, which only a call can catch.
	storage, err := call(js.Global().Get("Reflect"), "get", js.Global(), js.ValueOf("localStorage"))
	if err != nil || !storage.Truthy() {
		return &Store{files: nowhere{cmp.Or(err, errors.ErrUnsupported)}}
	}
	return &Store{files: localStorage{storage}}
}

// localStorage holds each file in base64 under its own key.
type localStorage struct{ storage js.Value }

func (localStorage) locate(name string) string { return keyPrefix + name }

func (l localStorage) read(name string) ([]byte, error) {
	item := l.storage.Call("getItem", l.locate(name))
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return base64.StdEncoding.DecodeString(item.String())
}

func (l localStorage) write(name string, data []byte) error {
	return l.set(name, js.ValueOf(base64.StdEncoding.EncodeToString(data)))
}

func (l localStorage) set(name string, item js.Value) error {
	_, err := call(l.storage, "setItem", js.ValueOf(l.locate(name)), item)
	return err
}

func (l localStorage) move(from, to string) error {
	if err := l.set(to, l.storage.Call("getItem", l.locate(from))); err != nil {
		return err
	}
	return l.remove(from)
}

func (l localStorage) remove(name string) error {
	l.storage.Call("removeItem", l.locate(name))
	return nil
}

func (l localStorage) list(folder string) ([]entry, error) {
	var entries []entry
	for i := range l.storage.Get("length").Int() {
		key := l.storage.Call("key", i).String()
		if strings.HasPrefix(key, l.locate(folder)+"/") {
			// Boxing the text gives its length without copying it.
			length := js.Global().Call("Object", l.storage.Call("getItem", key)).Get("length")
			if !length.IsUndefined() { // Another tab may just have removed it.
				entries = append(entries, entry{strings.TrimPrefix(key, keyPrefix), int64(base64.StdEncoding.DecodedLen(length.Int()))})
			}
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.name, b.name) })
	return entries, nil
}

// call returns what a method throws as an error.
func call(object js.Value, method string, first, second js.Value) (result js.Value, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case js.Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	return object.Call(method, first, second), nil
}

func isFull(err error) bool { return thrown(err, "QuotaExceededError") }

func isReadOnly(err error) bool { return thrown(err, "SecurityError") }

func thrown(err error, name string) bool {
	exception, ok := errors.AsType[js.Error](err)
	return ok && exception.Get("name").String() == name
}
