package assets

import (
	"image"
	"image/color"
	"math"
)

// The icon's measures, where its square runs from -1 to 1.
const (
	tileHalf    = 0.94
	tileCorner  = 0.42
	ringRadius  = 0.52
	arcRadius   = 0.105
	arcHalfTurn = 0.36 // radians
	glowReach   = 0.13
)

// Icon draws the icon at any size: a Q of five luminous strokes, one for each game.
func Icon(size int) *image.NRGBA {
	icon := image.NewNRGBA(image.Rect(0, 0, size, size))
	pixel := 2 / float64(size)
	for row := range size {
		for column := range size {
			icon.SetNRGBA(column, row, iconAt((float64(column)+0.5)*pixel-1, (float64(row)+0.5)*pixel-1, pixel))
		}
	}
	return icon
}

func iconAt(x, y, pixel float64) color.NRGBA {
	cover := func(distance float64) float64 { return min(max(0.5-distance/pixel, 0), 1) }
	shade := [3]float64{12 - 5*y, 19 - 8*y, 40 - 16*y}
	strokes := [...][3]float64{{255, 207, 92}, {255, 93, 115}, {178, 140, 255}, {92, 225, 230}, {98, 232, 160}}
	for i, stroke := range strokes {
		distance := fromTail(x, y)
		if i > 0 {
			distance = fromArc(x, y, math.Pi/4+float64(i)*2*math.Pi/float64(len(strokes)))
		}
		strength := max(cover(distance), 0.35*math.Exp(-max(distance, 0)/glowReach))
		for channel := range shade {
			shade[channel] += (stroke[channel] - shade[channel]) * strength
		}
	}
	const flat = tileHalf - tileCorner
	fromTile := math.Hypot(max(math.Abs(x)-flat, 0), max(math.Abs(y)-flat, 0)) - tileCorner
	return color.NRGBA{uint8(shade[0]), uint8(shade[1]), uint8(shade[2]), uint8(255 * cover(fromTile))}
}

func fromArc(x, y, middle float64) float64 {
	turn := math.Remainder(math.Atan2(y, x)-middle, 2*math.Pi)
	sin, cos := math.Sincos(middle + min(max(turn, -arcHalfTurn), arcHalfTurn))
	return math.Hypot(x-ringRadius*cos, y-ringRadius*sin) - arcRadius
}

func fromTail(x, y float64) float64 {
	const inner, outer = 0.17, 0.55
	along := min(max((x+y)/2, inner), outer)
	return math.Hypot(x-along, y-along) - arcRadius
}
