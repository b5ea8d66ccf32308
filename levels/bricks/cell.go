package bricks

import (
	"fmt"
	"strings"
	"unicode"

	"quintet/entities/arkanoid"
)

// Both formats use LBreakout's characters for kinds and extras. Ours adds a
// colour in front, digits for lives, and letters for what needs two colours.
const (
	colourCodes = "rb?"                                 // in the order of arkanoid.Colour
	extraCodes  = ".012345g+-lsmbwfp><?jdc~!&*W}{PRXCB" // in the order of arkanoid.Extra
	kindCodes   = "1234vxyz*!tdefghijk"                 // of blocks with a colour
	wallCodes   = "E#@"
)

// cellOf returns the cell for a kind's character, with its colour left open.
func cellOf(code rune) (arkanoid.Cell, bool) {
	cell := arkanoid.Cell{Kind: arkanoid.Plain, Colour: arkanoid.Neither, Lives: 1}
	switch {
	case code == '.':
		return arkanoid.Cell{}, true
	case code >= '1' && code <= '4':
		cell.Lives = uint8(code - '0')
	case code >= 'a' && code <= 'c':
		cell.Lives = uint8(code - 'a' + 1)
	case code >= 'd' && code <= 'k':
		cell.Shade = uint8(code - 'd' + 1)
	case code >= 'x' && code <= 'z':
		cell.Kind, cell.Lives = arkanoid.Healing, uint8(code-'x'+1)
	case code == 'v':
		cell.Kind, cell.Lives = arkanoid.Hidden, 4
	case code == 't':
		cell.Kind, cell.Lives = arkanoid.Turncoat, 2
	case code == '*':
		cell.Kind = arkanoid.Bomb
	case code == '!':
		cell.Kind = arkanoid.Sprout
	case code == '#':
		cell.Kind, cell.Lives = arkanoid.Stone, 0
	case code == '@':
		cell.Kind, cell.Lives = arkanoid.Rubble, 0
	case code == 'E':
		cell.Kind, cell.Lives = arkanoid.Steel, 0
	default:
		return arkanoid.Cell{}, false
	}
	return cell, true
}

func extraOf(code rune) (arkanoid.Extra, bool) {
	extra := strings.IndexRune(extraCodes, code)
	return arkanoid.Extra(max(extra, 0)), extra >= 0
}

// parseCell reads one cell of our format: a colour, a kind and perhaps an
// extra, such as "r4", "?*" or "b1+"; a wall, such as "##"; or ".." for nothing.
func parseCell(word string) (arkanoid.Cell, error) {
	codes := []rune(word)
	if word == "." || word == ".." {
		return arkanoid.Cell{}, nil
	}
	if len(codes) < 2 || len(codes) > 3 {
		return arkanoid.Cell{}, fmt.Errorf("%.20q is no cell: write a colour and a kind, such as r4, with spaces between cells", word)
	}
	cell, err := parseBlock(unicode.ToLower(codes[0]), unicode.ToLower(codes[1]))
	if err != nil {
		return arkanoid.Cell{}, fmt.Errorf("cell %q: %w", word, err)
	}
	if len(codes) == 3 {
		var known bool
		if cell.Extra, known = extraOf(codes[2]); !known {
			return arkanoid.Cell{}, fmt.Errorf("cell %q: no extra %q; choose from %s", word, codes[2], extraCodes[1:])
		}
	}
	return cell, nil
}

func parseBlock(first, second rune) (arkanoid.Cell, error) {
	if wall := unicode.ToUpper(first); first == second && strings.ContainsRune(wallCodes, wall) {
		cell, _ := cellOf(wall)
		return cell, nil
	}
	colour := strings.IndexRune(colourCodes, first)
	if colour < 0 {
		return arkanoid.Cell{}, fmt.Errorf("no colour %q; choose r, b or ?, or the walls EE, ## and @@", first)
	}
	if !strings.ContainsRune(kindCodes, second) {
		return arkanoid.Cell{}, fmt.Errorf("no kind %q; choose from %s", second, kindCodes)
	}
	cell, _ := cellOf(second)
	cell.Colour = arkanoid.Colour(colour)
	return cell, nil
}

// formatCell is the reverse of parseCell. It fails for a cell that no file can hold.
func formatCell(cell arkanoid.Cell) (string, error) {
	if cell.Kind == arkanoid.Empty {
		return "..", nil
	}
	for _, code := range kindCodes + wallCodes {
		model, _ := cellOf(code)
		if model.Kind != cell.Kind || model.Lives != cell.Lives || model.Shade != cell.Shade ||
			cell.Colour > arkanoid.Neither || cell.Extra >= arkanoid.ExtraCount {
			continue
		}
		word := []rune{rune(colourCodes[cell.Colour]), code}
		if cell.Kind.IsWall() {
			word[0] = code
		}
		if cell.Extra != arkanoid.NoExtra {
			word = append(word, rune(extraCodes[cell.Extra]))
		}
		return string(word), nil
	}
	return "", fmt.Errorf("no level file can hold the cell %+v", cell)
}
