package driver

import (
	"cmp"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/stretchr/testify/require"

	"quintet/scenes/shell"
)

// patience bounds every wait, generously, for a loaded machine.
const patience = 2 * time.Minute

// Options say how a window starts.
type Options struct {
	// Args is the command line; none opens the menu.
	Args []string
	// Size is in pixels; zero is 1280 by 720.
	Size image.Point
	// Home is the user's folder; empty is a new one. Two windows in turn may share it.
	Home string
	// Env has more variables, as NAME=VALUE.
	Env []string
	// CrashAtTick, if set, makes the view of any match panic there.
	CrashAtTick int
}

// Window is the game, running. Its time passes only in Wait and the methods that inject input.
type Window struct {
	// GuestSession injects any input. It is seen at the next Wait.
	*vmhost.GuestSession

	t       testing.TB
	host    *Host
	screen  *ebiten.Image
	folder  string
	process *exec.Cmd
	exited  chan error
}

// Open starts the game with a command line, and closes it when the test ends.
func (h *Host) Open(t testing.TB, args ...string) *Window {
	t.Helper()
	return h.OpenWith(t, Options{Args: args})
}

// OpenWith is Open with more choices.
func (h *Host) OpenWith(t testing.TB, options Options) *Window {
	t.Helper()
	h.needDisplay(t)
	w := &Window{t: t, host: h, folder: t.TempDir()}
	connection := w.start(options)
	var err error
	w.GuestSession, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	require.NoError(t, err)
	t.Cleanup(w.Quit)
	w.Resize(cmp.Or(options.Size, image.Pt(1280, 720)))
	return w
}

func (h *Host) needDisplay(t testing.TB) {
	t.Helper()
	if h.unavailable != nil && os.Getenv("CI") == "" {
		t.Skip(h.unavailable)
	}
	require.NoError(t, h.unavailable)
}

func (w *Window) start(options Options) net.Conn {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(w.t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	require.NoError(w.t, err)
	self, err := os.Executable()
	require.NoError(w.t, err)

	home := cmp.Or(options.Home, w.folder)
	w.process = exec.Command(self, options.Args...)
	w.process.Env = append(os.Environ(),
		endpointVariable+"="+endpoint, observationVariable+"="+w.observationFile(),
		crashVariable+"="+strconv.Itoa(options.CrashAtTick),
		"HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home, "LC_ALL=", "LANGUAGE=", "LC_MESSAGES=", "LANG=en_GB.UTF-8",
		"QUINTET_MDNS=off", clipboardVariable+"="+string(w.clipboard()))
	w.process.Env = append(w.process.Env, options.Env...)
	w.process.Stdout, w.process.Stderr = w.t.Output(), w.t.Output()
	require.NoError(w.t, w.process.Start())

	// A game that refuses its command line ends without ever connecting.
	w.exited = make(chan error, 1)
	go func() {
		w.exited <- w.process.Wait()
		_ = listener.Close()
	}()
	connection, err := listener.Accept()
	require.NoError(w.t, err, "the game ended before it opened a window")
	return connection
}

func (w *Window) observationFile() string { return filepath.Join(w.folder, "observation") }

func (w *Window) clipboard() fileClipboard {
	return fileClipboard(filepath.Join(w.folder, "clipboard"))
}

// Clipboard returns the one that the game has in place of the system's.
func (w *Window) Clipboard() shell.Clipboard { return w.clipboard() }

// Resize changes the size of the window, in pixels.
func (w *Window) Resize(size image.Point) {
	w.t.Helper()
	var err error
	w.host.inFrame(func() {
		w.screen = ebiten.NewImage(size.X, size.Y)
		err = w.SetOutsideScreen(w.screen)
	})
	require.NoError(w.t, err)
	w.Wait(1)
}

// Quit closes the window as a player would, and waits for the game to end well.
func (w *Window) Quit() {
	if w.screen == nil {
		return
	}
	w.host.inFrame(func() {
		_ = w.Close() // The game may have closed its end already.
		w.screen.Deallocate()
	})
	w.screen = nil
	select {
	case err := <-w.exited:
		require.NoError(w.t, err, "how the game ended")
	case <-time.After(patience):
		_ = w.process.Process.Kill()
		w.t.Error("the game did not end with its window")
	}
}
