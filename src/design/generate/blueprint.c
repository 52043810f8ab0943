#include "design/generate/blueprint.h"

#include <string.h>

#include "design/generate/carving.h"
#include "design/generate/landscaping.h"
#include "review/dead-ends.h"

/* Rivals are tried by how often they have won, so a site that gets past many is close to a
 * blueprint. It gets more furnishings for its route, and more obstructions in a row that bring it
 * no closer. */
#define N_FURNISHINGS 3
#define MAX_FURNISHINGS 30
#define RIVALS_FOR_A_FURNISHING 4
#define N_OBSTRUCTIONS 3
#define RIVALS_FOR_AN_OBSTRUCTION 6
#define MAX_OBSTRUCTIONS 60

#define N_DETOURS 6
#define N_TRAP_SPOTS 5

/* A map gets larger than this only as far as its route needs. */
#define AMPLE_SIDE 21
#define CELLS_FOR_A_STEP 6

struct _AlgDraughtsman {
  const AlgCommission *commission;
  const AlgBrief *brief;
  AlgSite *site;
  AlgCell trap;
  int kept_trap;
  GArray *route;
  guint8 *traffic; /* By spot. */
  AlgGridRun solution, other;
};

AlgPoint
alg_brief_get_site_size (const AlgBrief *brief)
{
  AlgPoint size = { brief->width, brief->height };
  int area =
      MAX (AMPLE_SIDE * AMPLE_SIDE, (int) alg_brief_get_least_route (brief) * CELLS_FOR_A_STEP);

  while (brief->kept.width == 0 && size.x * size.y > area)
    *(size.x > size.y ? &size.x : &size.y) -= 1;
  return size;
}

static AlgCell
choose_trap (const AlgBrief *brief)
{
  const AlgLevel *alike = alg_brief_find_look_alike (brief);
  const AlgMap *map = alike != NULL ? alike->board.map : NULL;

  for (int y = 0; map != NULL && y < map->height; y++)
    if (memchr (map->rows[y], ALG_CELL_LAVA, map->width) != NULL)
      return ALG_CELL_LAVA;
  return ALG_CELL_HOLE;
}

AlgDraughtsman *
alg_draughtsman_new (const AlgCommission *commission)
{
  AlgDraughtsman *self = g_new (AlgDraughtsman, 1);
  AlgPoint size = alg_brief_get_site_size (commission->brief);

  self->commission = commission;
  self->brief = commission->brief;
  self->site = alg_site_new (size.x, size.y);
  self->site->has_ice = self->brief->has_ice;
  self->trap = choose_trap (self->brief);
  self->route = g_array_new (FALSE, FALSE, sizeof (int));
  self->traffic = g_malloc (self->site->grid->n_spots);
  return self;
}

void
alg_draughtsman_free (AlgDraughtsman *self)
{
  alg_site_free (self->site);
  g_array_unref (self->route);
  g_free (self->traffic);
  g_free (self);
}

void
alg_blueprint_free (AlgBlueprint *blueprint)
{
  alg_board_clear (&blueprint->board);
  g_free (blueprint);
}

/* The site */

/* Mostly the whole side, and for a maze an odd number of cells. */
static int
draw_side (AlgDraughtsman *self, int most, AlgLandscape landscape)
{
  int side = self->brief->kept.width > 0 || alg_site_chance (self->site, 60)
                 ? most
                 : alg_site_draw (self->site, MIN (most, most * 2 / 3 + 1), most);

  return landscape == ALG_LANDSCAPE_MAZE ? (side - 1) | 1 : side;
}

static void
keep_cells (AlgDraughtsman *self)
{
  AlgSite *site = self->site;
  AlgRect kept = self->brief->kept;

  self->kept_trap = ALG_NOWHERE;
  for (AlgPoint at = { 0, kept.y }; at.y < kept.y + kept.height; at.y++)
    for (at.x = kept.x; at.x < kept.x + kept.width; at.x++) {
      const AlgBoard *board = &self->brief->model->board;
      int spot = alg_grid_get_spot (site->grid, at);

      alg_site_set (site, spot, alg_map_get (board->map, at), ALG_SITE_SETTLED | ALG_SITE_KEPT);
      if (alg_cell_is_trap (site->grid->cells[spot]))
        self->kept_trap = spot;
      if (alg_point_equal (at, board->target))
        site->grid->cheese = spot;
    }
}

static gboolean
place_mouse (AlgDraughtsman *self)
{
  AlgSite *site = self->site;
  AlgPose own = self->brief->model != NULL ? self->brief->model->board.mouse : (AlgPose){};

  if (alg_rect_contains (self->brief->kept, alg_pose_cell (own))) {
    site->grid->mouse =
        alg_stance_new (alg_grid_get_spot (site->grid, alg_pose_cell (own)), own.direction);
    return site->grid->cells[alg_stance_get_spot (site->grid->mouse)] != ALG_CELL_WALL;
  }
  for (int i = 0; i < 20; i++) {
    int spot = alg_site_draw_spot (site);

    if (!(site->marks[spot] & ALG_SITE_DECIDED) && alg_site_is_crossing (site, spot) &&
        alg_site_can_open (site, spot, FALSE)) {
      alg_site_set (site, spot, ALG_CELL_GROUND, ALG_SITE_SETTLED);
      site->grid->mouse = alg_stance_new (spot, alg_site_draw (site, 0, ALG_N_DIRECTIONS - 1));
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
carve_route (AlgDraughtsman *self, const AlgAttempt *attempt)
{
  const AlgCommission *commission = self->commission;
  AlgSite *site = self->site;
  int border = commission->has_border;
  AlgRect box = { border, border,
                  draw_side (self, site->grid->width - 2 * border, attempt->landscape) };
  AlgRoutePlan plan = { attempt->idea->machine,
                        !(attempt->idea->program->actions & ALG_ACTION_BIT (ALG_ACTION_WHILE)),
                        alg_brief_get_least_route (self->brief) };
  int least, most;

  box.height = draw_side (self, site->grid->height - 2 * border, attempt->landscape);
  alg_site_clear (site, attempt->landscape, box);
  alg_site_lay_out (site);
  keep_cells (self);

  /* A given program may have a branch that no win takes. */
  plan.ways =
      self->brief->program == NULL || alg_site_chance (site, 70) ? plan.machine->all_ways : 0;
  least = (int) MAX (plan.least, commission->least.length * 3 / 4);
  most = (int) MIN ((guint) box.width * box.height / 2, commission->most.length);
  if (alg_site_chance (site, 80))
    least = MAX (least, most / 2);
  plan.wanted = alg_site_draw (site, least, most);
  return place_mouse (self) && alg_site_carve_route (site, &plan);
}

static void
carve_detour (AlgDraughtsman *self, AlgIdea *idea)
{
  guint n_habits;
  const GPtrArray *players = alg_idea_get_players (idea, self->brief, &n_habits);

  for (int i = 0; i < N_DETOURS && players->len > 0; i++) {
    guint n_choices = n_habits > 0 && i % 2 == 0 ? n_habits : players->len;

    if (alg_site_carve_detour (self->site,
                               players->pdata[alg_site_draw (self->site, 0, (int) n_choices - 1)]))
      return;
  }
}

/* Checks */

static gboolean
wins (AlgDraughtsman *self, const AlgMachine *machine)
{
  alg_grid_run (self->site->grid, machine, G_MAXUINT, FALSE, &self->other);
  return self->other.outcome == ALG_OUTCOME_WON;
}

/* Whether the solution plays differently on ground. Sets @decides if it loses there. */
static gboolean
ice_matters (AlgDraughtsman *self, const AlgMachine *solution, gboolean *decides)
{
  AlgSite *site = self->site;
  guint n_changes = site->changes->len;

  for (int spot = 0; spot < site->grid->n_spots; spot++)
    if (site->grid->cells[spot] == ALG_CELL_ICE)
      alg_site_set (site, spot, ALG_CELL_GROUND, 0);
  *decides = !wins (self, solution);
  alg_site_rewind (site, n_changes);
  return *decides || self->other.n_steps != self->solution.n_steps;
}

static gboolean
is_between (const AlgEffort *least, const AlgEffort *effort, const AlgEffort *most)
{
  return least->length < effort->length && effort->length < most->length &&
         least->n_turns <= effort->n_turns && effort->n_turns <= most->n_turns &&
         least->cycles < effort->cycles && effort->cycles < most->cycles;
}

static AlgSetback
check_winners (AlgDraughtsman *self, AlgAttempt *attempt)
{
  const AlgCommission *commission = self->commission;

  attempt->rival = alg_grid_find_rival (self->site->grid, commission->rivals, self->solution.cycles,
                                        &self->other);
  if (attempt->rival < commission->rivals->len)
    return ALG_SETBACK_RIVAL;
  for (guint i = 0; i < commission->earlier->len; i++)
    if (wins (self, commission->earlier->pdata[i]))
      return ALG_SETBACK_CHAPTER;
  return ALG_SETBACK_NONE;
}

/* The trap */

static gboolean
is_beside_figure (const AlgGrid *grid, int spot)
{
  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++)
    if (spot + grid->offsets[side] == grid->cheese ||
        spot + grid->offsets[side] == alg_stance_get_spot (grid->mouse))
      return TRUE;
  return FALSE;
}

static const GArray *
trace_other (AlgDraughtsman *self)
{
  g_array_set_size (self->route, 0);
  alg_grid_list_route (self->site->grid, &self->other, self->route);
  return self->route;
}

/* Adds to the traffic of each cell of the other run that is off the solution's route, and returns
 * whether there is any. A trap right beside a figure is the last choice. */
static gboolean
add_traffic (AlgDraughtsman *self)
{
  const GArray *route = trace_other (self);
  gboolean strays = FALSE;

  for (guint i = 0; i < route->len; i++) {
    int spot = g_array_index (route, int, i);

    if (!(self->site->marks[spot] & (ALG_SITE_ON_ROUTE | ALG_SITE_KEPT))) {
      self->traffic[spot] =
          is_beside_figure (self->site->grid, spot) ? 1 : MIN (self->traffic[spot] + 2, G_MAXUINT8);
      strays = TRUE;
    }
  }
  return strays;
}

static guint
count_caught (AlgDraughtsman *self, const GPtrArray *players)
{
  guint count = 0;

  for (guint i = 0; i < players->len; i++) {
    alg_grid_run (self->site->grid, players->pdata[i], G_MAXUINT, TRUE, &self->other);
    count += self->other.outcome == ALG_OUTCOME_WON && self->other.met_trap;
  }
  return count;
}

/* Takes the busiest cell that lies on a passage out of the traffic. NOWHERE if there is none. */
static int
take_busiest (AlgDraughtsman *self, const AlgDeadEnds *dead_ends)
{
  const AlgGrid *grid = self->site->grid;
  int best = ALG_NOWHERE, first = alg_site_draw (self->site, 0, grid->n_spots - 1);

  for (int i = 0; i < grid->n_spots; i++) {
    int spot = (first + i) % grid->n_spots;

    if (self->traffic[spot] > self->traffic[best] &&
        !alg_dead_ends_contain (dead_ends, alg_grid_get_point (grid, spot)))
      best = spot;
  }
  self->traffic[best] = 0;
  return best;
}

static AlgSetback
place_trap (AlgDraughtsman *self, AlgAttempt *attempt, const GPtrArray *players, guint *n_caught)
{
  AlgSite *site = self->site;
  g_auto (AlgBoard) board = {};
  g_autoptr (AlgDeadEnds) dead_ends = NULL;
  AlgSetback setback = ALG_SETBACK_TRAP;
  guint n_changes = site->changes->len;
  gboolean strays = FALSE;

  memset (self->traffic, 0, site->grid->n_spots);
  for (guint i = 0; i < players->len; i++)
    if (wins (self, players->pdata[i]))
      strays |= add_traffic (self);
  if (!strays)
    return setback;

  board = alg_grid_to_board (site->grid);
  dead_ends = alg_dead_ends_new (&board);
  for (int i = 0, spot; i < N_TRAP_SPOTS && setback != ALG_SETBACK_NONE &&
                        (spot = take_busiest (self, dead_ends)) != ALG_NOWHERE;
       i++) {
    alg_site_rewind (site, n_changes);
    alg_site_set (site, spot, self->trap, 0);
    *n_caught = count_caught (self, players);
    if (*n_caught > 0)
      setback = check_winners (self, attempt);
  }
  return setback;
}

static gboolean
is_in_dead_end (const AlgGrid *grid, int spot)
{
  g_auto (AlgBoard) board = alg_grid_to_board (grid);
  g_autoptr (AlgDeadEnds) dead_ends = alg_dead_ends_new (&board);

  return alg_dead_ends_contain (dead_ends, alg_grid_get_point (grid, spot));
}

static AlgSetback
examine (AlgDraughtsman *self, AlgAttempt *attempt, AlgSurvey *survey)
{
  const AlgMachine *solution = attempt->idea->machine;
  const GPtrArray *players;
  AlgSetback setback;
  guint n_habits;

  alg_grid_run (self->site->grid, solution, G_MAXUINT, FALSE, &self->solution);
  if (self->solution.outcome != ALG_OUTCOME_WON || self->solution.blocks != solution->all_blocks)
    return ALG_SETBACK_ROUTE;
  *survey = alg_site_survey (self->site, solution, &self->solution);
  if (!survey->is_joined || survey->n_cells < alg_brief_get_least_route (self->brief) ||
      (self->brief->program == NULL && survey->rarest_way == 0))
    return ALG_SETBACK_ROUTE;
  if (self->brief->has_ice && !ice_matters (self, solution, &survey->ice_decides))
    return ALG_SETBACK_ICE;
  if (!is_between (&self->commission->least,
                   &(AlgEffort){ survey->length, survey->n_turns, self->solution.cycles },
                   &self->commission->most))
    return ALG_SETBACK_CHAPTER;

  players = alg_idea_get_players (attempt->idea, self->brief, &n_habits);
  if (self->kept_trap != ALG_NOWHERE && ((survey->n_caught = count_caught (self, players)) == 0 ||
                                         is_in_dead_end (self->site->grid, self->kept_trap)))
    return ALG_SETBACK_TRAP;
  setback = self->brief->has_trap && self->kept_trap == ALG_NOWHERE
                ? place_trap (self, attempt, players, &survey->n_caught)
                : check_winners (self, attempt);
  for (guint i = 0; i < n_habits && setback == ALG_SETBACK_NONE; i++)
    survey->n_tempted += !wins (self, players->pdata[i]) && add_traffic (self);
  return setback;
}

/* Keeps it if it is the best of this attempt, and not the model itself. */
static void
offer_blueprint (AlgDraughtsman *self, AlgAttempt *attempt, const AlgSurvey *survey)
{
  const AlgLevel *model = self->brief->model;
  AlgBlueprint blueprint = { .idea = attempt->idea,
                             attempt->landscape,
                             *survey,
                             self->solution.cycles,
                             alg_site_rate (self->site, survey) };

  if (attempt->blueprint != NULL && attempt->blueprint->appeal >= blueprint.appeal)
    return;
  blueprint.board = alg_grid_to_board (self->site->grid);
  if (model != NULL && alg_board_equal (&blueprint.board, &model->board)) {
    alg_board_clear (&blueprint.board);
    return;
  }
  g_clear_pointer (&attempt->blueprint, alg_blueprint_free);
  attempt->blueprint = g_memdup2 (&blueprint, sizeof blueprint);
}

/* As long as a known rival wins, something is put in its way. Returns the index of the last that
 * did, or 0. */
static guint
finish_furnishing (AlgDraughtsman *self, AlgAttempt *attempt)
{
  AlgSite *site = self->site;
  guint n_kept = site->changes->len, furthest = 0, n_in_vain = 0;

  for (int i = 0;
       i < MAX_OBSTRUCTIONS && n_in_vain <= N_OBSTRUCTIONS + furthest / RIVALS_FOR_AN_OBSTRUCTION;
       i++) {
    guint n_changes = site->changes->len;
    AlgSurvey survey;
    AlgSetback setback = examine (self, attempt, &survey);

    attempt->setback = MAX (attempt->setback, setback);
    if (setback == ALG_SETBACK_NONE)
      offer_blueprint (self, attempt, &survey);
    if (setback == ALG_SETBACK_NONE || (setback != ALG_SETBACK_RIVAL && i == 0))
      break;

    n_in_vain = setback == ALG_SETBACK_RIVAL && attempt->rival > furthest ? 0 : n_in_vain + 1;
    if (setback == ALG_SETBACK_RIVAL && attempt->rival >= furthest) {
      furthest = attempt->rival;
      n_kept = n_changes;
    }
    alg_site_rewind (site, n_kept);
    wins (self, g_array_index (self->commission->rivals, AlgGridRival, furthest).machine);
    if (!alg_site_obstruct (site, trace_other (self)))
      break;
  }
  return furthest;
}

void
alg_draughtsman_attempt (AlgDraughtsman *self, AlgAttempt *attempt)
{
  AlgSite *site = self->site;
  guint n_changes, furthest = 0;

  g_rand_set_seed (site->rand, attempt->seed);
  attempt->setback = ALG_SETBACK_ROUTE;
  if (!carve_route (self, attempt))
    return;

  n_changes = site->changes->len;
  for (guint i = 0;
       i < N_FURNISHINGS + (attempt->blueprint == NULL ? furthest / RIVALS_FOR_A_FURNISHING : 0) &&
       i < MAX_FURNISHINGS;
       i++) {
    guint rival;

    alg_site_rewind (site, n_changes);
    if (self->brief->has_trap && alg_site_has_corridors (site))
      carve_detour (self, attempt->idea);
    alg_site_furnish (site);
    rival = finish_furnishing (self, attempt);
    furthest = MAX (furthest, rival);
  }
  attempt->rival = furthest;
}
