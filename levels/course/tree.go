package course

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"quintet/levels"
)

// The limits of the JSON itself, well above those of the largest course.
const (
	maxDepth  = 32
	maxValues = 500_000
)

// node is a JSON value that knows where it stands in its file.
type node struct {
	parent *node
	key    string // or the index, in a list
	line   int
	token  json.Token // the value, or the bracket that opens it
	inside []*node
	text   string // as in the file
	read   bool
}

func (n *node) missing() bool  { return n.text == "" }
func (n *node) isList() bool   { return n.token == json.Delim('[') }
func (n *node) isObject() bool { return n.token == json.Delim('{') }

// path names the node as in goal.checkpoints[2].shape.
func (n *node) path() string {
	switch {
	case n.parent == nil:
		return "the course"
	case n.parent.isList():
		return n.parent.path() + "[" + n.key + "]"
	case n.parent.parent == nil:
		return printable(n.key)
	}
	return n.parent.path() + "." + printable(n.key)
}

func printable(key string) string { return strings.Trim(fmt.Sprintf("%.40q", key), `"`) }

// shown returns the value for a message.
func (n *node) shown() string {
	switch token := n.token.(type) {
	case json.Delim:
		if n.isList() {
			return "a list"
		}
		return "an object"
	case string:
		return fmt.Sprintf("%.40q", token)
	}
	return fmt.Sprintf("%.40s", n.text)
}

// parser builds the tree from the standard decoder's tokens.
type parser struct {
	text    string
	decoder *json.Decoder
	offset  int
	line    int
	values  int
	last    *node
}

func parse(file, text string) (*node, error) {
	p := parser{text: text, decoder: json.NewDecoder(strings.NewReader(text)), line: 1}
	p.decoder.UseNumber()
	root := &node{}
	err := p.fill(root, 0)
	if err == nil {
		if _, err = p.next(); errors.Is(err, io.EOF) {
			return root, nil
		}
		return nil, &levels.Error{File: file, Line: p.line, Cause: "there is more text after the course"}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the file ends too soon")
	}
	return nil, &levels.Error{File: file, Line: p.line, Cause: fmt.Sprintf("bad JSON at %s: %v", p.last.path(), err)}
}

func (p *parser) next() (json.Token, error) {
	token, err := p.decoder.Token()
	offset := int(p.decoder.InputOffset())
	p.line += strings.Count(p.text[p.offset:offset], "\n")
	p.offset = offset
	return token, err
}

func (p *parser) fill(n *node, depth int) (err error) {
	p.last = n
	defer func(start int) { n.text = strings.TrimLeft(p.text[start:p.offset], ":, \t\n") }(p.offset)
	if p.values++; p.values > maxValues || depth > maxDepth {
		return fmt.Errorf("a course has at most %d values, nested %d deep", maxValues, maxDepth)
	}
	if n.token, err = p.next(); err != nil {
		return err
	}
	if n.line = p.line; !n.isList() && !n.isObject() {
		return nil
	}
	for p.decoder.More() {
		child := &node{parent: n, key: strconv.Itoa(len(n.inside))}
		if n.isObject() {
			key, err := p.next()
			if err != nil {
				return err
			}
			child.key, _ = key.(string)
		}
		n.inside = append(n.inside, child)
		if err := p.fill(child, depth+1); err != nil {
			return err
		}
	}
	_, err = p.next()
	return err
}
