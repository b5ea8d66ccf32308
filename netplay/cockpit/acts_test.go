//go:build !js

package cockpit

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
)

// TestMain lets this program act as a cockpit, so that the tests need no other.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "act" {
		perform(os.Args[2], os.Args[len(os.Args)-1])
		return
	}
	goleak.VerifyTestMain(m)
}

// acting returns the command of a cockpit that does one of perform's acts.
func acting(act ...string) string { return `"` + os.Args[0] + `" act ` + strings.Join(act, " ") }

func perform(act, address string) {
	switch act {
	case "windows":
		eachRound(func() { fmt.Print("\ufeff\r\n[]\r\n\r\n") })
	case "clumsy":
		eachRound(func() { fmt.Println(`[{"sailorId":0,"type":"OAR"},{"sailorId":99,"type":"FIRE"}]`) })
	case "chatty":
		eachRound(func() { fmt.Fprint(os.Stderr, strings.Repeat("Land ho!\n", 50_000)); fmt.Println("[]") })
	case "dawdle":
		eachRound(func() { time.Sleep(100 * time.Millisecond); fmt.Println("[]") })
	case "throw":
		eachRound(func() { panic("man overboard") })
	case "exit":
	case "mute":
		_ = os.Stdout.Close()
		hang()
	case "hang":
		hang()
	case "nonsense":
		eachRound(func() { fmt.Println("hard a-port") })
	case "stutter":
		eachRound(func() { fmt.Print(strings.Repeat("[]\n", 1000)) })
	case "endless":
		for {
			fmt.Print(strings.Repeat("[", 1<<16))
		}
	case "breed", "abscond":
		breed(address, act == "abscond")
		eachRound(func() { fmt.Println("[]") })
		hang()
	case "orphan":
		breed(address, false)
	case "host":
		Start(acting("breed", address), 0, Options{})
		hang()
	case "linger":
		connection, _ := net.Dial("tcp", address)
		fmt.Println("here")
		_, _ = io.Copy(io.Discard, connection)
	}
}

func hang() { time.Sleep(2 * time.Minute) }

func eachRound(reply func()) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), `{"nextRound":`) {
			reply()
		}
	}
}

// breed returns once a child is connected to the test, as it stays while it lives.
func breed(address string, abscond bool) {
	child := exec.Command(os.Args[0], "act", "linger", address)
	if child.Stderr = os.Stderr; abscond {
		child.SysProcAttr = detached()
	}
	output, _ := child.StdoutPipe()
	_ = child.Start()
	_, _ = output.Read(make([]byte, 1))
}
