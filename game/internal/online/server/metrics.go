//go:build !js

package server

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"wilco/game/internal/online/lobby"
)

// metrics are the hall's observer, and write its log.
type metrics struct {
	log      *slog.Logger
	registry *prometheus.Registry

	rooms, connections                      prometheus.Gauge
	opened, relayed, unrelayed, stunAnswers prometheus.Counter
	refusals                                *prometheus.CounterVec
}

func newMetrics(log *slog.Logger) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	gauge := func(name, help string) prometheus.Gauge {
		return promauto.With(registry).NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	counter := func(name, help string) prometheus.Counter {
		return promauto.With(registry).NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	refusals := prometheus.CounterOpts{Name: "wilco_refusals_total", Help: "Connections that were refused or ended, by reason."}
	return &metrics{
		log: log, registry: registry,
		rooms:       gauge("wilco_rooms", "Rooms that are open."),
		connections: gauge("wilco_connections", "WebSockets that are open."),
		opened:      counter("wilco_rooms_opened_total", "Rooms that have been opened."),
		relayed:     counter("wilco_relayed_bytes_total", "Bytes of datagrams that members have sent each other through this server."),
		unrelayed:   counter("wilco_relay_dropped_bytes_total", "Bytes of datagrams that a limit has dropped."),
		stunAnswers: counter("wilco_stun_answers_total", "STUN requests that have been answered."),
		refusals:    promauto.With(registry).NewCounterVec(refusals, []string{"reason"}),
	}
}

func (m *metrics) routes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return routes
}

func (m *metrics) RoomOpened(number int) {
	m.opened.Inc()
	m.log.Info("room opened", "room", number)
}

func (m *metrics) RoomClosed(number int, age time.Duration) {
	m.log.Info("room closed", "room", number, "seconds", int(age.Seconds()))
}

func (m *metrics) RoomFailed(number int, stack []byte) {
	m.log.Error("room failed", "room", number, "stack", string(stack))
}

func (m *metrics) Refused(code lobby.Code) { m.refusals.WithLabelValues(string(code)).Inc() }

func (m *metrics) Relayed(bytes int, dropped bool) {
	if dropped {
		m.unrelayed.Add(float64(bytes))
	} else {
		m.relayed.Add(float64(bytes))
	}
}
