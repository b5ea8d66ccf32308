package server

import (
	"crypto/rand"
	"io"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func socketPair(t *testing.T) (near, far net.Conn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	near, err = net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	far, err = listener.Accept()
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	return lighten(near), lighten(far)
}

func TestASocketCarriesMoreThanItsBuffersHoldAndThenEnds(t *testing.T) {
	near, far := socketPair(t)
	sent := make([]byte, 16<<20)
	_, _ = rand.Read(sent)
	go func() {
		_, _ = near.Write(sent) // The reader finds out.
		_ = near.Close()
	}()
	got, err := io.ReadAll(far)
	require.NoError(t, err)
	assert.True(t, string(sent) == string(got)) //nolint:testifylint // A diff would be too long.
}

func TestClosingASocketFreesItsReaderAndItsWriter(t *testing.T) {
	near, _ := socketPair(t)
	ended := make(chan error)
	for _, move := range []func([]byte) (int, error){near.Read, near.Write} {
		go func() {
			_, err := move(make([]byte, 64<<20))
			ended <- err
		}()
	}
	require.NoError(t, near.Close())
	require.ErrorIs(t, <-ended, net.ErrClosed)
	require.ErrorIs(t, <-ended, net.ErrClosed)
}

func TestWritingToAPeerThatHasGoneFails(t *testing.T) {
	near, far := socketPair(t)
	require.NoError(t, far.Close())
	_, err := near.Write(make([]byte, 64<<20))
	require.Error(t, err)
}
