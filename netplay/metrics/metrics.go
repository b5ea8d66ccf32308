// Package metrics shows a server's figures to Prometheus. It stands apart so
// that only the serve command links that library.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"quintet/netplay/server"
)

// Handler serves /metrics, with the Go runtime's and the process's own.
func Handler(of *server.Server) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), collector{of})
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return mux
}

type collector struct{ server *server.Server }

func (c collector) Describe(to chan<- *prometheus.Desc) { prometheus.DescribeByCollect(c, to) }

func (c collector) Collect(to chan<- prometheus.Metric) {
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	report := func(kind prometheus.ValueType, name string, value int64, help string) {
		to <- prometheus.MustNewConstMetric(prometheus.NewDesc("quintet_"+name, help, nil, nil), kind, float64(value))
	}
	stats := c.server.Stats()
	report(gauge, "rooms", stats.Rooms, "Rooms that are open.")
	report(gauge, "connections", stats.Connections, "Clients that are connected.")
	report(counter, "matches_total", stats.Matches, "Matches started.")
	report(counter, "ticks_total", stats.Ticks, "Ticks of real-time games.")
	report(counter, "late_ticks_total", stats.LateTicks, "Ticks that came more than a tick after their time.")
	report(counter, "snapshots_total", stats.Snapshots, "Snapshots sent.")
	report(counter, "refusals_total", stats.Refusals, "Connections refused or ended for a stated reason.")
	report(counter, "crashes_total", stats.Crashes, "Rooms ended by a panic.")
	report(counter, "received_bytes_total", stats.BytesIn, "Payload received.")
	report(counter, "sent_bytes_total", stats.BytesOut, "Payload sent.")
}
