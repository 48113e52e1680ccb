package httpapi

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
)

// metrics carry no label that a caller chooses, and none that names a workspace.
type metrics struct {
	vendorRequests atomic.Int64
	durations      *prometheus.HistogramVec
	refusals       *prometheus.CounterVec
	// handler is built at the first scrape.
	handler func() http.Handler
}

func newMetrics(hub *sessions.Hub) *metrics {
	m := &metrics{
		durations: prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: "twincheck_request_duration_seconds", Help: "Requests to twincheck's own routes."}, []string{"route"}),
		refusals:  prometheus.NewCounterVec(prometheus.CounterOpts{Name: "twincheck_refusals_total", Help: "Requests that the server itself refused."}, []string{"code"}),
	}
	m.handler = sync.OnceValue(func() http.Handler {
		registry := prometheus.NewRegistry()
		counter := func(name, help string, labels prometheus.Labels, value func() int64) {
			registry.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help, ConstLabels: labels}, func() float64 { return float64(value()) }))
		}
		counter("twincheck_vendor_requests_total", "Requests to the vendors' routes.", nil, m.vendorRequests.Load)
		counter("twincheck_sessions_started_total", "Sessions opened or forked.", nil, func() int64 { return hub.Stats().Started })
		counter("twincheck_store_failures_total", "Reads and writes that the store failed.", nil, func() int64 { return hub.Stats().StoreFailures })
		for _, status := range []judge.Status{judge.Passed, judge.Failed, judge.Inconclusive, judge.Error} {
			counter("twincheck_sessions_judged_total", "Sessions judged.", prometheus.Labels{"status": string(status)}, func() int64 { return hub.Stats().Judged[status] })
		}
		inMemory := prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "twincheck_sessions_in_memory", Help: "Sessions held in memory."},
			func() float64 { return float64(hub.Stats().InMemory) })
		registry.MustRegister(inMemory, m.durations, m.refusals, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
		return promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
	})
	return m
}

func (m *metrics) observe(route string, began time.Time) {
	m.durations.WithLabelValues(route).Observe(time.Since(began).Seconds())
}

func (m *metrics) refused(code string) { m.refusals.WithLabelValues(code).Inc() }

func (s *server) showMetrics(r request) error {
	s.metrics.handler().ServeHTTP(r.w, r.Request)
	return nil
}
