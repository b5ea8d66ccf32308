package editor

import (
	"strconv"
	"strings"
	"unicode"

	"quintet/entities"
	"quintet/levels"
)

// firstLost returns the first word of a file that is missing from the file as
// the editor writes it, or "". That finds unknown keys, comments and foreign
// formats without knowing any format. Spacing, case and order do not count.
func firstLost(original, rewritten []byte) string {
	kept := map[string]int{}
	for _, word := range words(rewritten) {
		kept[plain(word)]++
	}
	for _, word := range words(original) {
		if kept[plain(word)]--; kept[plain(word)] < 0 {
			return word
		}
	}
	return ""
}

func words(file []byte) []string {
	return strings.FieldsFunc(levels.Text(entities.Level{Data: file}), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`{}[],:"#/`, r)
	})
}

func plain(word string) string {
	if number, err := strconv.ParseFloat(word, 64); err == nil {
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	return strings.ToLower(word)
}
