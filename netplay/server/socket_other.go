//go:build !linux

package server

import "net"

func lighten(conn net.Conn) net.Conn { return conn }
