package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func progressHook(terminal io.Writer, runs int) hook {
	bar := progressbar.NewOptions(runs,
		progressbar.OptionSetWriter(terminal),
		progressbar.OptionSetDescription("runs"),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	return hook{collect: func(*run) error { return bar.Add(1) }, finish: bar.Clear}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
