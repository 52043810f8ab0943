/* Where many runs go, and where they end. The map's top left corner is at the origin of @cr. */

#pragma once

#include "core/run.h"
#include "render/pen.h"

typedef struct _AlgTraffic AlgTraffic;

/* @runs, AlgRun, are all on @map. */
AlgTraffic *alg_traffic_new (const AlgMap *map, const GPtrArray *runs);
void alg_traffic_free (AlgTraffic *traffic);

/* Equal for traffic that looks the same. */
guint64 alg_traffic_get_fingerprint (const AlgTraffic *traffic);

/* Lines that are the wider the more runs take them. And a sign on each cell where some end, which
 * goes over the figures, and has its own shape and corner for each outcome. */
void alg_draw_traffic (cairo_t *cr, const AlgTraffic *traffic, AlgRect area, int cell_size);
void alg_draw_endings (cairo_t *cr, const AlgTraffic *traffic, AlgRect area, int cell_size);

/* A character of that shape, for a legend. */
const char *alg_outcome_get_sign (AlgOutcome outcome);
