#include "design/generate/appeal.h"

#include "core/hash.h"

#define REMOTE_STEPS 3

static int
count_sides (const AlgGrid *grid, int spot)
{
  return __builtin_popcount (grid->sides[spot]);
}

static void
survey_route (AlgSurvey *survey, const AlgSite *site, const AlgMachine *solution,
              const AlgGridRun *run)
{
  const AlgGrid *grid = site->grid;
  int spot = alg_stance_get_spot (run->steps[0].stance), heading = -1;
  guint64 shapes[2] = {};
  gboolean has_just_bent = FALSE;

  for (guint i = 1; i <= run->n_steps; i++) {
    int facing = alg_stance_get_facing (run->steps[i].stance);

    survey->n_turns += facing != (int) alg_stance_get_facing (run->steps[i - 1].stance);
    survey->n_slides += spot != alg_stance_get_spot (run->steps[i].stance) &&
                        grid->cells[spot + grid->offsets[facing]] == ALG_CELL_ICE;
    survey->asks |= solution->transitions[run->steps[i - 1].transition].asked != 0;
    for (; spot != alg_stance_get_spot (run->steps[i].stance); spot += grid->offsets[facing]) {
      guint bend = heading >= 0 ? alg_direction_turn (facing, -heading) : 0;

      shapes[0] = alg_hash_mix (shapes[0] + bend + 1);
      shapes[1] = alg_hash_mix (shapes[1] + (-bend & 3) + 1);
      survey->n_kinks += bend != 0 && has_just_bent;
      has_just_bent = bend != 0;
      heading = facing;
      survey->returns_to_start |= survey->length++ > 0 && spot == alg_stance_get_spot (grid->mouse);
    }
  }
  survey->shape = MIN (shapes[0], shapes[1]);
}

static guint
count_rarest_way (const AlgMachine *machine, const AlgGridRun *run)
{
  AlgWaySet once = 0, twice = 0, thrice = 0;

  for (guint i = 0; i < run->n_steps; i++) {
    AlgWaySet ways = machine->ways[run->steps[i].transition];

    thrice |= twice & ways;
    twice |= once & ways;
    once |= ways;
  }
  return (once == machine->all_ways) + (twice == machine->all_ways) + (thrice == machine->all_ways);
}

/* Sets @steps to one more than the walk to each cell from the nearest one with @marks, or from the
 * mouse if that is 0. Returns how many cells can be walked to. */
static guint
walk_out (const AlgSite *site, guint marks, guint *steps)
{
  const AlgGrid *grid = site->grid;
  g_autofree int *queue = g_new (int, grid->n_spots);
  guint length = 0;

  for (int spot = 0; spot < grid->n_spots; spot++) {
    steps[spot] =
        marks != 0 ? (site->marks[spot] & marks) != 0 : spot == alg_stance_get_spot (grid->mouse);
    if (steps[spot] != 0)
      queue[length++] = spot;
  }
  for (guint head = 0; head < length; head++)
    for (guint sides = grid->sides[queue[head]]; sides != 0; sides &= sides - 1) {
      int next = queue[head] + grid->offsets[__builtin_ctz (sides)];

      if (steps[next] == 0) {
        steps[next] = steps[queue[head]] + 1;
        queue[length++] = next;
      }
    }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  return length;
}

static void
survey_open_cell (AlgSurvey *survey, const AlgSite *site, int spot)
{
  const AlgGrid *grid = site->grid;
  guint sides = grid->sides[spot];
  gboolean has_like = FALSE;

  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
    AlgDirection next = alg_direction_turn (side, 1);

    has_like |= grid->cells[spot + grid->offsets[side]] == grid->cells[spot];
    survey->n_pinches +=
        !(sides & (1U << side | 1U << next)) &&
        grid->cells[spot + grid->offsets[side] + grid->offsets[next]] != ALG_CELL_WALL;
  }
  survey->n_stains += !has_like && grid->cells[spot] == ALG_CELL_ICE;
  if (site->marks[spot] & ALG_SITE_ON_ROUTE) {
    survey->n_cells++;
    survey->n_forks += count_sides (grid, spot) > 2;
    survey->n_ice_cells += grid->cells[spot] == ALG_CELL_ICE;
    survey->n_kept_on_route += (site->marks[spot] & ALG_SITE_KEPT) != 0;
  } else if (count_sides (grid, spot) == 1) {
    survey->n_stubs += count_sides (grid, spot + grid->offsets[__builtin_ctz (sides)]) > 2;
  }
}

static gboolean
is_solid (const AlgGrid *grid, int spot)
{
  return grid->cells[spot] == ALG_CELL_WALL &&
         (grid->sides[spot] | (grid->sides[spot - 1] & ~(1U << ALG_DIRECTION_LEFT)) |
          (grid->sides[spot + 1] & ~(1U << ALG_DIRECTION_RIGHT))) == 0;
}

AlgSurvey
alg_site_survey (const AlgSite *site, const AlgMachine *solution, const AlgGridRun *run)
{
  const AlgGrid *grid = site->grid;
  AlgSurvey survey = { .rarest_way = count_rarest_way (solution, run),
                       .extent = alg_site_find_extent (site) };
  AlgRect extent = survey.extent;
  g_autofree guint *steps = g_new (guint, grid->n_spots);
  guint n_open = 0;

  walk_out (site, ALG_SITE_ON_ROUTE, steps);
  survey_route (&survey, site, solution, run);
  for (AlgPoint at = { 0, extent.y }; at.y < extent.y + extent.height; at.y++)
    for (at.x = extent.x; at.x < extent.x + extent.width; at.x++) {
      int spot = alg_grid_get_spot (grid, at);

      survey.n_remote += steps[spot] > REMOTE_STEPS;
      survey.n_solid += is_solid (grid, spot);
      if (grid->cells[spot] != ALG_CELL_WALL) {
        n_open++;
        survey_open_cell (&survey, site, spot);
      }
    }
  survey.is_joined = walk_out (site, 0, steps) == n_open;
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  survey.distance = steps[grid->cheese] - 1;
  return survey;
}

/* @points for as much of @value as @full, and none for more. */
static int
reward (int points, guint value, guint full)
{
  return points * (int) MIN (value, full) / (int) MAX (full, 1);
}

/* A long way with several turns, each part of the solution at work more than once, and a cheese
 * that is not just next door. */
static int
rate_route (const AlgSite *site, const AlgSurvey *survey)
{
  const AlgGrid *grid = site->grid;
  guint area = survey->extent.width * survey->extent.height;
  gboolean has_corridors = alg_site_has_corridors (site);

  return reward (20, survey->n_cells, area * 2 / 5) +
         reward (10, area, grid->width * grid->height * 3 / 5) + reward (15, survey->n_turns, 8) +
         reward (18, survey->rarest_way, 3) +
         reward (16, survey->distance,
                 has_corridors ? survey->n_cells * 3 / 4
                               : (guint) (survey->extent.width + survey->extent.height) / 2) -
         reward (has_corridors ? 60 : 40, survey->length + 1 - survey->n_cells, survey->length) -
         reward (survey->asks ? 16 : 0, survey->n_kinks, survey->length / 2) -
         12 * survey->returns_to_start + reward (20, survey->n_kept_on_route, 4);
}

/* Filled out, with choices on the way, and without specks. */
static int
rate_map (const AlgSite *site, const AlgSurvey *survey)
{
  const AlgGrid *grid = site->grid;
  AlgRect extent = survey->extent;
  int start = alg_stance_get_spot (grid->mouse);
  int ends = alg_site_has_corridors (site) ? 3 * (count_sides (grid, start) == 1) +
                                                 5 * (count_sides (grid, grid->cheese) == 1)
                                           : 6;

  return ends + 6 * (grid->sides[start] >> alg_stance_get_facing (grid->mouse) & 1) +
         reward (12, survey->n_forks, 4) + reward (6, survey->n_tempted, 3) -
         reward (40, survey->n_solid, extent.width * extent.height / 2) -
         reward (alg_site_has_corridors (site) ? 0 : 40, survey->n_remote,
                 extent.width * extent.height / 3) -
         5 * (int) (survey->n_stubs + survey->n_stains + survey->n_pinches);
}

int
alg_site_rate (const AlgSite *site, const AlgSurvey *survey)
{
  return rate_route (site, survey) + rate_map (site, survey) + 20 * survey->ice_decides +
         reward (6, survey->n_ice_cells, survey->n_cells / 3) +
         reward (16, survey->n_ice_cells, 4 * survey->n_slides) + reward (10, survey->n_caught, 3);
}
