// Package assets holds what is embedded or drawn by code: shaders, translations,
// the icon and the web page. It imports nothing of ours.
package assets
