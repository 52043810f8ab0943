/* Measures of a finished site, and how much it looks worth playing. */

#pragma once

#include "design/generate/site.h"

typedef struct {
  /* Of the solution's route. */
  guint length, n_cells, n_turns; /* The length counts a cell as often as it is entered. */
  guint64 shape;                  /* The same when shifted, turned or mirrored. */
  guint n_forks, n_kinks;         /* A kink is a bend right after a bend. */
  guint rarest_way;               /* How often that is taken. */
  guint n_ice_cells, n_slides;
  gboolean returns_to_start, asks;

  /* Of the map. */
  AlgRect extent;
  gboolean is_joined; /* No open cell is cut off. */
  guint distance;     /* From the mouse to the cheese, on foot. */
  guint n_solid;      /* Walls in the extent with nothing open around them. */
  guint n_remote;     /* Open cells that are far from the route. */
  guint n_stubs, n_stains, n_pinches;
  guint n_kept_on_route;

  /* For the caller to set. */
  gboolean ice_decides;
  guint n_tempted, n_caught; /* Habits that leave the route; and players that its trap catches. */
} AlgSurvey;

/* @run is that of @solution, and wins. */
AlgSurvey alg_site_survey (const AlgSite *site, const AlgMachine *solution, const AlgGridRun *run);

/* In points, of which a good level has about a hundred. */
int alg_site_rate (const AlgSite *site, const AlgSurvey *survey);
