/* A depth-first search in random order, with a small budget: a fresh start gets further than long
 * backtracking does. */

#include "design/generate/carving.h"

#define STEPS_FOR_A_CELL 30
#define DETOUR_STEPS_FOR_A_CELL 8
#define MAX_IDLE_STEPS 24 /* In a row, without a new cell. */

/* In percent. */
#define ROCK_CHANCE 24
#define SLIDE_ON_CHANCE 85
#define PATCH_CHANCE 3
#define EARLY_BEND_CHANCE 4
#define CROSSING_CHANCE 25

typedef struct {
  AlgSite *site;
  const AlgMachine *machine;
  const AlgRoutePlan *plan; /* NULL for a detour. */
  guint mark;               /* For the cells that the run enters. */
  int budget;

  int bend_chance, slide_chance;
  gboolean joins;
} Carver;

typedef enum {
  PHASE_THINKING,
  PHASE_STEPPING,
  PHASE_SLIDING,
} Phase;

typedef struct {
  int spot;
  AlgDirection facing;
  guint state;
  Phase phase;

  guint n_cells, n_idle_steps;
  guint straight, n_slid; /* Cells since the last turn, and the last of those that are ice. */
  gboolean is_on_new_cell;
  AlgBlockSet blocks;
  AlgWaySet ways;

  int left_route_at;
  gboolean has_rejoined;
} Walk;

/* What a part of a step has come to. */
typedef enum {
  GOES_ON,
  FAILED,
  ARRIVED,
} Progress;

static gboolean carve (Carver *carver, Walk walk);

/* Tries both kinds for @spot, and the first with @chance. */
static Progress
choose (Carver *carver, const Walk *walk, int spot, int chance,
        gboolean (*decide) (Carver *, const Walk *, int, gboolean))
{
  AlgSite *site = carver->site;
  guint n_changes = site->changes->len;
  gboolean first = alg_site_chance (site, chance);

  for (int i = 0; i < 2 && carver->budget > 0; i++) {
    if (decide (carver, walk, spot, first == (i == 0)) && carve (carver, *walk))
      return ARRIVED;
    alg_site_rewind (site, n_changes);
  }
  return FAILED;
}

static gboolean
decide_opening (Carver *carver, const Walk *walk, int spot, gboolean opens)
{
  if (opens ? !alg_site_can_open (carver->site, spot, carver->joins)
            : walk->phase == PHASE_STEPPING || !alg_site_can_close (carver->site, spot, TRUE))
    return FALSE;
  if (opens)
    alg_site_open (carver->site, spot);
  else
    alg_site_close (carver->site, spot);
  return TRUE;
}

static Progress
choose_opening (Carver *carver, const Walk *walk, int spot, gboolean is_ahead)
{
  int bend = walk->straight < 2                      ? EARLY_BEND_CHANCE
             : alg_site_has_corridors (carver->site) ? carver->bend_chance
                                                     : ROCK_CHANCE;

  return choose (carver, walk, spot,
                 is_ahead || !alg_site_has_corridors (carver->site) ? 100 - bend : bend,
                 decide_opening);
}

static gboolean
decide_floor (Carver *carver, const Walk *walk, int spot, gboolean is_ice)
{
  /* A single cell of ice looks like a stain. */
  if (!is_ice && walk->n_slid == 1 && alg_site_has_corridors (carver->site))
    return FALSE;
  alg_site_set (carver->site, spot, is_ice ? ALG_CELL_ICE : ALG_CELL_GROUND, ALG_SITE_FLOORED);
  return TRUE;
}

static Progress
choose_floor (Carver *carver, const Walk *walk, int spot)
{
  AlgSite *site = carver->site;

  if (site->landscape == ALG_LANDSCAPE_RINK && carver->plan != NULL &&
      alg_site_chance (site, PATCH_CHANCE))
    return choose (carver, walk, spot, 0, decide_floor);
  if (site->has_ice && alg_site_has_corridors (site))
    return choose (carver, walk, spot, walk->n_slid > 0 ? SLIDE_ON_CHANCE : carver->slide_chance,
                   decide_floor);
  alg_site_set (site, spot, site->grid->cells[spot], ALG_SITE_FLOORED);
  return GOES_ON;
}

static gboolean
is_complete (const Carver *carver, const Walk *walk, guint n_cells)
{
  return walk->n_cells >= n_cells && walk->blocks == carver->machine->all_blocks &&
         (carver->plan->ways & ~walk->ways) == 0;
}

static Progress
put_cheese (Carver *carver, const Walk *walk)
{
  AlgSite *site = carver->site;

  if (site->marks[walk->spot] & ALG_SITE_KEPT)
    return GOES_ON;
  alg_site_set (site, walk->spot, ALG_CELL_GROUND, 0);
  site->grid->cheese = walk->spot;
  return ARRIVED;
}

static Progress
enter (Carver *carver, Walk *walk, int spot)
{
  AlgSite *site = carver->site;
  const AlgRoutePlan *plan = carver->plan;
  gboolean was_on_route = (site->marks[walk->spot] & ALG_SITE_ON_ROUTE) != 0;
  gboolean is_on_route = (site->marks[spot] & ALG_SITE_ON_ROUTE) != 0;
  gboolean is_ice = site->grid->cells[spot] == ALG_CELL_ICE;

  if (was_on_route && !is_on_route)
    walk->left_route_at = walk->spot;
  walk->has_rejoined |= !was_on_route && is_on_route && spot != walk->left_route_at;
  walk->spot = spot;
  walk->straight++;
  walk->n_slid = is_ice ? walk->n_slid + 1 : 0;
  walk->phase = is_ice ? PHASE_SLIDING : PHASE_THINKING;
  walk->is_on_new_cell = !(site->marks[spot] & carver->mark);
  if (walk->is_on_new_cell) {
    alg_site_set (site, spot, site->grid->cells[spot], carver->mark);
    walk->n_cells++;
    walk->n_idle_steps = 0;
  }

  if (spot == site->grid->cheese)
    return (plan != NULL ? is_complete (carver, walk, plan->least) : walk->has_rejoined) ? ARRIVED
                                                                                         : FAILED;
  if (plan == NULL)
    return GOES_ON;
  if (alg_cell_is_trap (site->grid->cells[spot]))
    return FAILED;
  return site->grid->cheese == ALG_NOWHERE && !plan->has_end && walk->is_on_new_cell &&
                 is_complete (carver, walk, plan->wanted)
             ? put_cheese (carver, walk)
             : GOES_ON;
}

static Progress
move (Carver *carver, Walk *walk)
{
  AlgSite *site = carver->site;
  int ahead = walk->spot + site->grid->offsets[walk->facing];

  if (!(site->marks[ahead] & ALG_SITE_DECIDED))
    return choose_opening (carver, walk, ahead, TRUE);
  if (site->grid->cells[ahead] != ALG_CELL_WALL)
    return site->marks[ahead] & ALG_SITE_FLOORED ? enter (carver, walk, ahead)
                                                 : choose_floor (carver, walk, ahead);
  if (walk->phase == PHASE_STEPPING)
    return FAILED;
  walk->phase = PHASE_THINKING;
  return GOES_ON;
}

static Progress
end_program (Carver *carver, const Walk *walk)
{
  return carver->plan != NULL && carver->plan->has_end &&
                 carver->site->grid->cheese == ALG_NOWHERE && walk->is_on_new_cell &&
                 is_complete (carver, walk, carver->plan->least) &&
                 put_cheese (carver, walk) == ARRIVED
             ? ARRIVED
             : FAILED;
}

static Progress
think (Carver *carver, Walk *walk)
{
  const AlgGrid *grid = carver->site->grid;
  guint index = walk->state + alg_sides_get_pattern (grid->sides[walk->spot], walk->facing);
  const AlgTransition *step = &carver->machine->transitions[index];

  for (guint asked = step->asked; asked != 0; asked &= asked - 1) {
    AlgDirection side =
        alg_condition_direction (__builtin_ctz (asked), (AlgPose){ .direction = walk->facing });

    if (!(carver->site->marks[walk->spot + grid->offsets[side]] & ALG_SITE_DECIDED))
      return choose_opening (carver, walk, walk->spot + grid->offsets[side], side == walk->facing);
  }
  if (step->leaf == ALG_NO_LEAF)
    return end_program (carver, walk);

  walk->state = step->next;
  walk->blocks |= step->blocks;
  walk->ways |= carver->machine->ways[index];
  if (step->leaf == ALG_ACTION_MOVE_FORWARD) {
    walk->phase = PHASE_STEPPING;
  } else {
    walk->facing = alg_direction_turn (walk->facing, step->leaf == ALG_ACTION_TURN_RIGHT ? 1 : -1);
    walk->straight = walk->n_slid = 0;
  }
  return ++walk->n_idle_steps < MAX_IDLE_STEPS ? GOES_ON : FAILED;
}

static gboolean
carve (Carver *carver, Walk walk)
{
  Progress progress = GOES_ON;

  while (progress == GOES_ON && --carver->budget > 0)
    progress = walk.phase == PHASE_THINKING ? think (carver, &walk) : move (carver, &walk);
  return progress == ARRIVED;
}

static gboolean
carve_from_mouse (Carver *carver)
{
  AlgSite *site = carver->site;
  int start = alg_stance_get_spot (site->grid->mouse);
  guint n_changes = site->changes->len;

  carver->bend_chance = alg_site_draw (site, 20, 50);
  carver->slide_chance = alg_site_draw (site, 10, 45);
  alg_site_set (site, start, site->grid->cells[start], carver->mark);
  if (carve (carver, (Walk){ start, alg_stance_get_facing (site->grid->mouse), .n_cells = 1 }))
    return TRUE;
  alg_site_rewind (site, n_changes);
  return FALSE;
}

gboolean
alg_site_carve_route (AlgSite *site, const AlgRoutePlan *plan)
{
  return carve_from_mouse (&(Carver){
      site, plan->machine, plan, ALG_SITE_ON_ROUTE, (int) plan->wanted * STEPS_FOR_A_CELL,
      .joins = site->grid->cheese != ALG_NOWHERE || alg_site_chance (site, CROSSING_CHANCE) });
}

gboolean
alg_site_carve_detour (AlgSite *site, const AlgMachine *player)
{
  return carve_from_mouse (&(Carver){ site, player, NULL, ALG_SITE_ON_DETOUR,
                                      site->box.width * site->box.height * DETOUR_STEPS_FOR_A_CELL,
                                      .joins = TRUE });
}
