package scenario

import (
	"strings"

	"quintet/levels"
)

// scanner hands out a file's words, line by line, and gathers its comments.
type scanner struct {
	levels.Lines
	text     string   // of this line, as written
	words    []string // left on this line, in lower case
	comments []string // not yet given to a statement
}

// nextLine moves to the next line with words, and reports whether there is one.
func (s *scanner) nextLine() bool {
	for s.words = nil; len(s.words) == 0 && s.Rest != ""; {
		s.text, _ = s.Next()
		code, comment, commented := strings.Cut(s.text, "#")
		code = strings.ReplaceAll(strings.ReplaceAll(code, "{", " { "), "}", " } ")
		s.words = strings.Fields(strings.ToLower(code))
		// A title runs to the end of its line, whatever is in it.
		if commented && s.peek() != "title" {
			s.comments = append(s.comments, strings.TrimSpace(comment))
		}
	}
	return len(s.words) > 0
}

// peek returns the line's next word, or "" at its end.
func (s *scanner) peek() string {
	if len(s.words) == 0 {
		return ""
	}
	return s.words[0]
}

// peekOnwards is peek, but goes on to later lines.
func (s *scanner) peekOnwards() string {
	if len(s.words) == 0 {
		s.nextLine()
	}
	return s.peek()
}

func (s *scanner) take() string {
	word := s.peek()
	s.words = s.words[min(1, len(s.words)):]
	return word
}

// note returns the comments since the last call.
func (s *scanner) note() string {
	note := strings.Trim(strings.Join(s.comments, "\n"), "\n")
	s.comments = s.comments[:0]
	return note
}

// numbers reads the numbers that follow the word what.
func (s *scanner) numbers(what string, numbers ...number) error {
	for _, n := range numbers {
		if word := s.peek(); word == "" || word == "{" || word == "}" {
			if len(numbers) == 1 {
				return s.Fault("%s needs a number", what)
			}
			return s.Fault("%s needs %d numbers", what, len(numbers))
		}
		if err := n.set(what, s.take()); err != nil {
			return s.Fault("%v", err)
		}
	}
	return nil
}
